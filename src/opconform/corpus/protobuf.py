"""Protocol Buffers' wire format. A message is read in place, so a file's large fields need never be in memory."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from mmap import mmap
from typing import NamedTuple

_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5


class Span(NamedTuple):
    key: int  # where the field begins
    start: int  # and its payload
    end: int


class Message:
    """Fields are asked for by number. Raises ValueError for what is no message."""

    def __init__(self, content: bytes | mmap, start: int = 0, end: int | None = None) -> None:
        self._content, self._start, self._end = content, start, len(content) if end is None else end
        self.spans: defaultdict[int, list[Span]] = defaultdict(list)
        while start < self._end:
            key, at = _read_varint(content, start)
            if key & 7 == _VARINT:
                length = _read_varint(content, at)[1] - at
            elif key & 7 == _DELIMITED:
                length, at = _read_varint(content, at)
            elif key & 7 in (_FIXED32, _FIXED64):
                length = 4 if key & 7 == _FIXED32 else 8
            else:
                raise ValueError("it is not in ONNX's format")
            if at + length > self._end:
                raise ValueError("the file is cut off")
            self.spans[key >> 3].append(Span(start, at, at + length))
            start = at + length

    def __bytes__(self) -> bytes:
        return self._content[self._start : self._end]

    def only(self, *fields: int) -> bytes:
        """The message without its other fields."""
        return b"".join(self._content[span.key : span.end] for field in fields for span in self.spans[field])

    def payload(self, field: int) -> bytes:
        """All of a field's, joined. That is the packed form of a repeated field, however it was written."""
        return b"".join(self._content[span.start : span.end] for span in self.spans[field])

    def texts(self, field: int) -> list[str]:
        return [self._content[span.start : span.end].decode(errors="replace") for span in self.spans[field]]

    def text(self, field: int) -> str:
        return "".join(self.texts(field)[-1:])

    def numbers(self, field: int) -> Iterator[int]:
        """As int64."""
        packed, at = self.payload(field), 0
        while at < len(packed):
            number, at = _read_varint(packed, at)
            yield number - (number >> 63 << 64)

    def number(self, field: int) -> int:
        return [0, *self.numbers(field)][-1]

    def messages(self, field: int) -> list[Message]:
        return [Message(self._content, span.start, span.end) for span in self.spans[field]]

    def message(self, field: int) -> Message:
        return [Message(b""), *self.messages(field)][-1]


def encoded(field: int, value: int | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(field << 3 | _VARINT) + _varint(value)
    return _varint(field << 3 | _DELIMITED) + _varint(len(value)) + value


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _read_varint(content: bytes | mmap, at: int) -> tuple[int, int]:
    number = 0
    for count, byte in enumerate(content[at : at + 10]):
        number |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return number % 2**64, at + count + 1
    raise ValueError("the file is cut off")
