"""Files that people write: text in any usual encoding, YAML 1.2, and errors that name the line."""

from opconform.documents.document import Document, KeyPath, explain
from opconform.documents.parsing import read_yaml
from opconform.documents.text import read_text

__all__ = ["Document", "KeyPath", "explain", "read_text", "read_yaml"]
