"""Read a text file however an editor saved it."""

from __future__ import annotations

import json
from pathlib import Path

from opconform.errors import InputError, Location

MAX_BYTES = 16 * 2**20


def read_text(path: Path) -> str:
    """The file's text, with no byte-order mark and with every line ending in a line feed."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Location(path)) from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_BYTES // 2**20} MiB", Location(path))
    encoding = json.detect_encoding(raw).removesuffix("-sig")  # YAML has the encodings of JSON
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"the file is not {encoding.upper()} text (byte 0x{raw[error.start]:02x})"
        raise InputError(cause, Location(path, line), "save it as UTF-8") from None
    # Files that were joined with `cat` have a mark at the start of each part.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
