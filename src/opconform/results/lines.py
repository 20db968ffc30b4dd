"""One line of a results file, to and from the records. A field at its default is left out."""

from __future__ import annotations

import json
import sys
from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from opconform.results.records import FORMAT, Footer, Header, Incident, Record


@dataclass(frozen=True, kw_only=True)
class RunLine(Header):
    merged: tuple[Header, ...] = ()  # where there are several runs; the other fields then sum them up


@dataclass(frozen=True, kw_only=True)
class EndLine(Footer):
    merged: tuple[Footer, ...] = ()
    missing_shards: tuple[str, ...] = ()


Line = RunLine | Record | EndLine


class BadLine(Exception):
    """Says what is wrong with a line; the reader adds where."""


class NotJson(BadLine):
    """At the very end of a file, this is a line that was cut off."""

    def __init__(self) -> None:
        super().__init__("the line is not valid JSON")


def _schema(shape: Any) -> TypeAdapter[Any]:
    # A plain dataclass takes no configuration of its own, but inherits that of a type around it.
    return TypeAdapter(shape | None, config=ConfigDict(strict=True, allow_inf_nan=False))


_SCHEMAS = {"run": _schema(RunLine), "check": _schema(Record), "incident": _schema(Incident), "end": _schema(EndLine)}
_CHECK_START = b'{"type":"check",'


def encode(line: Line) -> bytes:
    lead: dict[str, Any]
    if isinstance(line, Record):
        kind = "incident" if isinstance(line, Incident) else "check"
        lead = {"type": kind, "id": line.id, "backend": line.backend, "mode": line.mode, "device": line.device}
    elif isinstance(line, RunLine):
        lead = {"type": "run", "format": line.format, "profile": line.profile}
    else:
        lead = {"type": "end", "complete": line.complete}
    fields = lead | _SCHEMAS[lead["type"]].dump_python(line, exclude_defaults=True, warnings=False)
    for name in ("error", "ulp"):
        if name in fields and not float(fields[name]) <= sys.float_info.max:  # JSON has no infinity
            fields[name] = sys.float_info.max
    if "seconds" in fields:
        fields["seconds"] = round(fields["seconds"], 6)
    text = json.dumps(fields, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_numpy_scalar)
    # Some readers split lines at these three, and a framework's message may hold a lone surrogate.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode(errors="replace") + b"\n"


def _numpy_scalar(value: Any) -> Any:
    return value.item()


def decode(text: bytes) -> Line | None:
    """None for a type of line that a later release added."""
    schema = _SCHEMAS.get("check" if text.startswith(_CHECK_START) else _type_of(text))
    if schema is None:
        return None
    try:
        line: Line = schema.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            raise NotJson from None
        raise BadLine(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    if isinstance(line, Record) and line.id.count("/") != 3:
        raise BadLine(f"id: '{line.id}' is not of the form op/case/dtype/check")
    return line


def _type_of(text: bytes) -> str:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise NotJson from None
    if not isinstance(fields, dict) or not isinstance(fields.get("type"), str):
        raise BadLine("the line is not an object with a 'type'")
    if fields["type"] == "run" and (found := fields.get("format")) != FORMAT:
        if isinstance(found, int) and found > FORMAT:
            raise BadLine(f"the file has format {found} and this release reads format {FORMAT}; upgrade opconform")
        raise BadLine(f"format: should be {FORMAT}")
    return str(fields["type"])
