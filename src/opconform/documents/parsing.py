"""Build documents from libyaml's events.

PyYAML's own composer recurses in C, expands nothing that could be counted, and lets a repeated key win silently.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from opconform.documents import scalars
from opconform.documents.document import Document, Mark, Marks
from opconform.documents.text import read_text
from opconform.errors import InputError, Location

MAX_DEPTH = 64
MAX_NODES = 1_000_000  # in a file, counting an alias as all that it stands for

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONTAINER_TAGS = (None, "!", "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq")


def read_yaml(path: Path) -> list[Document]:
    """The file's documents, empty ones left out."""
    return parse_yaml(read_text(path), path)


def with_plain_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces."""
    return text.replace("\u00a0", " ")


def parse_yaml(text: str, path: Path) -> list[Document]:
    text = with_plain_spaces(text)
    builder = _Builder(path)
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, path, text) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(max(0, error.character))))) + 1
        raise InputError(f"the control character U+{error.character:04X} is not text", Location(path, line)) from None
    except UnicodeError:
        raise InputError("an escape names no Unicode character", Location(path)) from None
    return builder.documents


@dataclass
class _Open:
    """A list or mapping that is being filled."""

    value: Any
    mark: Mark
    anchor: str | None
    nodes_before: int
    marks: dict[Any, Mark] = field(default_factory=dict)
    key: tuple[Any, Mark] | None = None  # read, and waiting for its value
    merged: list[dict[Any, Any]] = field(default_factory=list)
    height: int = 0


class _Builder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.documents: list[Document] = []
        self.marks: Marks = {}
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Any, str | None, int, int]] = {}  # value, spelling, nodes, height
        self.nodes = 0
        self.last_end = 0

    def take(self, event: Any) -> None:
        kind, line = type(event), event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            self._scalar(event, line)
        elif kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                hint = "quote a pattern that begins with *; an anchor must be complete before it is used"
                raise self._error(f"no anchor is named '{event.anchor}'", line, hint)
            value, spelling, nodes, height = self.anchors[event.anchor]
            self._count(nodes, height, line)
            self._add(value, Mark(line, spelling), height)
        elif kind in (yaml.SequenceStartEvent, yaml.MappingStartEvent):
            if event.tag not in _CONTAINER_TAGS:
                raise self._error(f"the tag '{event.tag}' is not allowed", line)
            self.open.append(_Open([] if kind is yaml.SequenceStartEvent else {}, Mark(line), event.anchor, self.nodes))
            self._count(1, 0, line)
        elif kind in (yaml.SequenceEndEvent, yaml.MappingEndEvent):
            self._close(self.open.pop())

    def _scalar(self, event: Any, line: int) -> None:
        value = event.value
        if event.tag is not None:
            try:
                value = scalars.tagged(event.tag, value)
            except ValueError as error:
                raise self._error(str(error), line) from None
        elif not event.style:
            value = scalars.plain(value)
        if event.anchor:
            self.anchors[event.anchor] = (value, event.value, 1, 0)
        joined = event.start_mark.index == self.last_end + 1
        self.last_end = event.end_mark.index
        self._count(1, 0, line)
        self._add(value, Mark(line, event.value, joined, line + 1 if event.style == "|" else None), 0)

    def _count(self, nodes: int, height: int, line: int) -> None:
        self.nodes += nodes
        if self.nodes > MAX_NODES:
            cause = f"the file holds more than the limit of {MAX_NODES:,} values, with its aliases expanded"
            raise self._error(cause, line)
        if len(self.open) + height > MAX_DEPTH:
            raise self._error(f"lists and mappings are nested deeper than the limit of {MAX_DEPTH}", line)

    def _add(self, value: Any, mark: Mark, height: int) -> None:
        if not self.open:
            if value is not None:
                self.documents.append(Document(self.path, value, mark.line, self.marks))
            return
        parent = self.open[-1]
        parent.height = max(parent.height, height)
        if type(parent.value) is list:
            parent.marks[len(parent.value)] = mark
            parent.value.append(value)
        elif parent.key is None:
            if isinstance(value, list | dict):
                raise self._error("a key must be a word, not a list or a mapping", mark.line, "is a bracket doubled?")
            parent.key = (value, mark)
        else:
            (key, key_mark), parent.key = parent.key, None
            self._enter(parent, key, key_mark, value, mark)

    def _enter(self, parent: _Open, key: Any, key_mark: Mark, value: Any, mark: Mark) -> None:
        if key == "<<":
            sources = value if isinstance(value, list) else [value]
            if not all(isinstance(source, dict) for source in sources):
                raise self._error("'<<' merges a mapping, or a list of mappings", key_mark.line)
            parent.merged += sources
        elif key in parent.value:
            first = parent.marks[key].line
            raise self._error(f"duplicate key '{key}'", key_mark.line, f"it is also on line {first}; keep one")
        elif key_mark.joined and isinstance(key, int | float) and mark.spelling == "":
            raise self._error(f"',{key_mark.spelling}' looks like a decimal comma", key_mark.line, "write a point")
        else:
            parent.value[key], parent.marks[key] = value, Mark(key_mark.line, mark.spelling, block=mark.block)

    def _close(self, done: _Open) -> None:
        for source in done.merged:
            for key, value in source.items():
                if key not in done.value:
                    done.value[key], done.marks[key] = value, self.marks[id(source)][1][key]
        self.marks[id(done.value)] = (done.value, done.marks)
        if done.anchor:
            self.anchors[done.anchor] = (done.value, None, self.nodes - done.nodes_before, done.height + 1)
        self._add(done.value, done.mark, done.height + 1)

    def _error(self, cause: str, line: int, hint: str | None = None) -> InputError:
        return InputError(cause, Location(self.path, line), hint)


def _syntax_error(error: yaml.MarkedYAMLError, path: Path, text: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    context, hint = error.context or "", None
    if "\t" in lines[at][: len(lines[at]) - len(lines[at].lstrip()) + 1]:
        hint = "indent with spaces, not tabs"
    elif lines[at].startswith(("<<<<<<<", "=======", ">>>>>>>")) or "\n<<<<<<< " in text:
        hint = "resolve the merge conflict"
    elif lines[at].startswith("```"):
        hint = "remove the Markdown fence"
    elif "nesting" in (error.problem or ""):  # libyaml looks ahead, and may reach its own limit first
        hint = f"the limit is {MAX_DEPTH} levels"
    elif "alias" in context:
        hint = "quote a pattern that begins with *"
    elif "flow" in context or "quoted" in context:
        hint = f"look for a missing comma, or a bracket or quote left open on line {began + 1}"
    elif "block" in context or "mapping values" in (error.problem or ""):
        hint = "check the indentation, and quote text that holds ': '"
    return InputError(f"invalid YAML: {error.problem} {context}".rstrip(), Location(path, at + 1), hint)
