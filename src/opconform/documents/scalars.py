"""What an unquoted scalar means under YAML 1.2's core schema. PyYAML follows 1.1, where `1e-6` is text."""

from __future__ import annotations

import math
import re

Scalar = str | int | float | bool | None

_WORDS: dict[str, Scalar] = {
    "": None,
    "~": None,
    "-0": -0.0,  # an int would lose the sign
    **dict.fromkeys(("null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys((".nan", ".NaN", ".NAN"), math.nan),
    **{sign + word: float(sign + "inf") for sign in ("", "+", "-") for word in (".inf", ".Inf", ".INF")},
}
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?[0-9]+)|(?P<based>0o[0-7]+|0x[0-9a-fA-F]+)|[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
)
_LONGEST_NUMBER = 300  # characters; so every integer also fits a float
_TAGGED: dict[str, tuple[type, ...]] = {"int": (int,), "float": (int, float), "bool": (bool,), "null": (type(None),)}


def plain(text: str) -> Scalar:
    """A number too large to hold stays text, so that whatever wants a number refuses it."""
    if text in _WORDS:
        return _WORDS[text]
    if len(text) > _LONGEST_NUMBER or not (number := _NUMBER.fullmatch(text)):
        return text
    if number.lastgroup == "decimal":
        return int(text)
    if number.lastgroup == "based":
        return int(text, 0) if len(text) <= _LONGEST_NUMBER // 2 else text
    return float(text) if math.isfinite(float(text)) else text


def tagged(tag: str, text: str) -> Scalar:
    """Raises ValueError for every tag but the core schema's: no file makes objects or runs code."""
    name = tag.removeprefix("tag:yaml.org,2002:")
    if name in ("str", "!"):
        return text
    if name not in _TAGGED:
        raise ValueError(f"the tag '{tag}' is not allowed")
    if type(value := plain(text)) not in _TAGGED[name]:
        raise ValueError(f"'{text[:40]}' is not a valid !!{name}")
    return float(value) if name == "float" and isinstance(value, int) else value
