"""Spell a baseline's data as YAML: one rule a line, and everything else in blocks."""

from __future__ import annotations

import json
import re
import textwrap
from typing import Any

WIDTH = 120

_PLAIN = re.compile(r"[A-Za-z][\w./+-]*")
_PLAIN_IN_BLOCK = re.compile(r"[A-Za-z](?:[^:#]|:(?=\S)|(?<=\S)#)*(?<!\s)")
_NOT_TEXT = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}  # the last six, to readers of YAML 1.1


def _scalar(value: Any, plain: re.Pattern[str] = _PLAIN) -> str:
    if isinstance(value, float):
        text = f"{value:g}" if float(f"{value:g}") == value else repr(value)
        return text if "." in text else text.replace("e", ".0e")  # YAML 1.1 wants the point
    if not isinstance(value, str):
        return json.dumps(value)
    if plain.fullmatch(value) and value.isprintable() and value.lower() not in _NOT_TEXT:
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(sign if sign.isprintable() else f"\\U{ord(sign):08x}" for sign in quoted)


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(key)}: {_flow(inner)}" for key, inner in value.items()) + "}"
    return "[" + ", ".join(map(_flow, value)) + "]" if isinstance(value, list) else _scalar(value)


def key_lines(key: str, value: Any, indent: int) -> list[str]:
    lead, inner = f"{' ' * indent}{_scalar(key)}:", " " * (indent + 2)
    if value and isinstance(value, dict):
        return [lead, *(line for name, item in value.items() for line in key_lines(name, item, indent + 2))]
    if value and isinstance(value, list) and (isinstance(value[0], dict) or key == "pattern"):
        return [lead, *(line for item in value for line in item_lines(key, item, indent + 2))]
    line = f"{lead} {_scalar(value, _PLAIN_IN_BLOCK) if isinstance(value, str) else _flow(value)}"
    if len(line) <= WIDTH or " " not in str(value):
        return [line]
    if isinstance(value, list) and not any(" " in str(item) for item in value):
        return _wrap(line, "", inner)
    if isinstance(value, str) and value.isprintable() and value == " ".join(value.split()):
        return [f"{lead} >-", *_wrap(value, inner, inner)]
    return [line]


def _wrap(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
    )


def item_lines(key: str, item: Any, indent: int) -> list[str]:
    """An item of the list under `key`. An entry begins with a blank line."""
    dash = " " * indent + "- "
    if key != "entries":
        return [dash + _flow(item)]
    first, *rest = (line for name, value in item.items() for line in key_lines(name, value, indent + 2))
    return ["", dash + first.lstrip(), *rest]
