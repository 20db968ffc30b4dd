"""Change the data of a YAML document and keep the rest of its text: comments, order, quoting and layout.

A round trip through ruamel.yaml will not do: it lays the whole file out anew, which changes about a sixth of the lines
of a shipped baseline even if the data stay the same, and it loses comments where items are removed or merged.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import Any

import yaml

from opconform.documents import Document
from opconform.documents.parsing import with_plain_spaces
from opconform.gate.yamltext import item_lines, key_lines

_ITEM = re.compile(r" *(?=- )")
_KEY = re.compile(r" *(?=[\w\"'][^:]*:)")
_OTHER_BREAKS = ("\x85", "\u2028", "\u2029")  # the parser counts lines at these too


class Revised(dict[str, Any]):
    """A copy of one of the document's mappings, which takes its place, and its comments, in a list."""

    def __init__(self, origin: dict[str, Any]) -> None:
        super().__init__(origin)
        self.origin = origin


def rewritings(document: Document, text: str, data: dict[str, Any]) -> Iterator[str]:
    """Texts for the new data, the least changed first. The caller takes the first that reads back right.

    Editing in place fails where one value is an alias of another. Then each value is spelt anew where it stands, and
    as a last resort the whole file.
    """
    for respell in (False, True):
        editor = _Editor(document, text, respell)
        if (lines := editor.mapping(document.data, data, range(len(editor.lines)))) is not None:
            yield _joined(lines)
    fresh = [line for key, value in data.items() for line in key_lines(key, value, 0)]
    yield _joined(editor.comments_in(range(len(editor.lines)), 0) + fresh)


def _lines(text: str) -> list[str]:
    """As the parser numbers them. A line keeps its break, unless that is a line feed."""
    breaks = "".join(_OTHER_BREAKS)
    return [found[0].removesuffix("\n") for found in re.finditer(f"[^\n{breaks}]*[\n{breaks}]|.+", text)]


def _joined(lines: list[str]) -> str:
    return "".join(line if line.endswith(_OTHER_BREAKS) else line + "\n" for line in lines)


def _comment_columns(text: str, lines: list[str]) -> dict[int, int]:
    """By line. A `#` inside a scalar begins no comment."""
    code_ends: dict[int, int] = {}
    for token in yaml.scan(with_plain_spaces(text), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark, token.end_mark
            assert start is not None
            assert end is not None
            for number in range(start.line, min(end.line, len(lines))):
                code_ends[number] = len(lines[number])
            if token.style in ("|", ">"):  # its first line holds only the sign
                code_ends[start.line] = start.column
            code_ends[end.line] = end.column
    columns = {number: line.find("#", code_ends.get(number, 0)) for number, line in enumerate(lines)}
    return {number: column for number, column in columns.items() if column >= 0}


class _Editor:
    """Each method returns the lines that replace a span, or None if the value there is not laid out as a block."""

    def __init__(self, document: Document, text: str, respell: bool) -> None:
        self.document, self.respell = document, respell
        self.lines = _lines(text)
        self.comments = _comment_columns(text, self.lines)

    def comments_in(self, span: range, indent: int) -> list[str]:
        return [" " * indent + self.lines[at][self.comments[at] :] for at in span if at in self.comments]

    def _text(self, start: int, stop: int) -> list[str]:
        return self.lines[start:stop]

    def _children(self, old: Any, span: range, form: re.Pattern[str]) -> tuple[list[range], int] | None:
        """The lines of each child, without the comments and blank lines that follow it, and their indentation."""
        marks = self.document.marks_of(old)
        starts = [marks[key].line - 1 for key in (old if isinstance(old, dict) else range(len(old)))]
        if not starts or starts != sorted(set(starts)) or starts[0] not in span or starts[-1] not in span:
            return None
        indents = {
            found.end() if (found := form.match(with_plain_spaces(self.lines[start]))) else -1 for start in starts
        }
        if len(indents) > 1 or -1 in indents:
            return None
        spans = []
        for start, stop in itertools.pairwise([*starts, span.stop]):
            while not self.lines[stop - 1][: self.comments.get(stop - 1)].strip():
                stop -= 1
            spans.append(range(start, stop))
        return spans, indents.pop()

    def mapping(self, old: dict[str, Any], new: dict[str, Any], span: range) -> list[str] | None:
        if not new or not (found := self._children(old, span, _KEY)):
            return None
        spans, indent = found
        added_before: dict[str, list[str]] = {}
        added: list[str] = []
        for key, value in new.items():
            if key in old:
                added_before[key], added = added, []
            else:
                added += key_lines(key, value, indent)
        out, done = [], span.start
        for key, child in zip(old, spans, strict=True):
            out += self._text(done, child.start) + added_before.get(key, [])
            out += (
                self._value(key, old[key], new[key], child, indent) if key in new else self.comments_in(child, indent)
            )
            done = child.stop
        return out + added + self._text(done, span.stop)

    def _value(self, key: str, old: Any, new: Any, span: range, indent: int) -> list[str]:
        if old == new and not self.respell:
            return self._text(span.start, span.stop)
        below, edited = span[1:], None
        if isinstance(old, dict) and isinstance(new, dict):
            edited = self.mapping(old, new, below)
        elif isinstance(old, list) and isinstance(new, list):
            edited = self._list(key, old, new, below)
        if edited is not None:
            return [self.lines[span.start], *edited]
        first, *rest = key_lines(key, new, indent)
        if len(span) == 1 and span.start in self.comments:
            return [f"{first}  {self.comments_in(span, 0)[0]}", *rest]
        return [*self.comments_in(span, indent), first, *rest]

    def _list(self, key: str, old: list[Any], new: list[Any], span: range) -> list[str] | None:
        if not new or not (found := self._children(old, span, _ITEM)):
            return None
        spans, indent = found
        successors: dict[int, list[Any]] = {-1: []}  # by old position: what stands there, then what is added after it
        at = -1
        for item in new:
            origin = item.origin if isinstance(item, Revised) else item
            later = (
                n for n in range(at + 1, len(old)) if old[n] is origin or (isinstance(item, str) and old[n] == item)
            )
            at = next(later, at)
            successors.setdefault(at, []).append(item)
        out, done = [], span.start
        for position, child in enumerate(spans):
            gap = self._text(done, child.start)
            if position in successors:
                item, *added = successors[position]
                out += gap + self._item(key, old[position], item, child, indent)
                out += [line for item in added for line in item_lines(key, item, indent)]
            elif any(gap):
                out += gap
            done = child.stop
        first = [line for item in successors[-1] for line in item_lines(key, item, indent)]
        return (first + out if successors.keys() - {-1} else out + first) + self._text(done, span.stop)

    def _item(self, key: str, old: Any, new: Any, span: range, indent: int) -> list[str]:
        if old == new and not self.respell:
            return self._text(span.start, span.stop)
        if isinstance(old, dict) and isinstance(new, dict):
            # Without its dash the item is a plain mapping, whose first key may then come or go.
            line = self.lines[span.start]
            self.lines[span.start] = line.replace("-", " ", 1)
            edited = self.mapping(old, new, span)
            self.lines[span.start] = line
            if edited is not None:
                at = next(n for n, text in enumerate(edited) if text.strip() and not text.lstrip().startswith("#"))
                edited[at] = f"{' ' * indent}-{edited[at][indent + 1 :]}"
                return edited
        return self.comments_in(span, indent) + list(filter(None, item_lines(key, new, indent)))
