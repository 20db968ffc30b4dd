"""Field types that cases and probes share: forgiving about spelling, strict about meaning."""

from __future__ import annotations

import unicodedata
from collections import Counter
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from opconform import dtypes
from opconform.suite.check import CheckKind, Tier
from opconform.suite.spellings import folded, read_dtype, read_real, read_switch, read_whole

_LONGEST_NAME = 120  # bytes, because a name is also a folder in an exported corpus


def listed(given: Any) -> Any:
    """One item stands for a list of one."""
    return given if isinstance(given, list | tuple) else [given]


def _words(given: Any) -> Any:
    return [word.strip() for word in given.split(",")] if isinstance(given, str) else listed(given)


def _lowered(given: Any) -> Any:
    return folded(given) if type(given) is str else given


def distinct(items: tuple[Any, ...]) -> tuple[Any, ...]:
    if not items:
        raise ValueError("the list is empty")
    item, count = Counter(items).most_common(1)[0]
    if count > 1:
        raise ValueError(f"'{getattr(item, 'value', item)}' is listed twice")
    return items


def _name(text: str) -> str:
    """Ids need no shell quoting, so of ASCII only letters, digits and `_.+-` are allowed."""
    name = unicodedata.normalize("NFC", text.strip())
    for letter in name:
        if not (letter.isalnum() or letter in "_.+-" or (not letter.isascii() and letter.isprintable())):
            raise ValueError(f"a name cannot hold {letter!r}", "use letters, digits and _ . + -")
    if not name.strip(".") or len(name.encode()) > _LONGEST_NAME:
        raise ValueError(f"a name needs a letter or a digit, and at most {_LONGEST_NAME} bytes")
    return name


def one_or_more(item: dict[str, Any]) -> WithJsonSchema:
    return WithJsonSchema({"anyOf": [item, {"type": "array", "items": item}]})


# An editor offers the usual spellings and accepts the others.
_DTYPE_SCHEMA = {"anyOf": [{"enum": list(dtypes.KNOWN)}, {"type": "string"}]}

Number = Annotated[float, BeforeValidator(read_real), WithJsonSchema({"type": ["number", "string"]})]
Whole = Annotated[int, BeforeValidator(read_whole)]
Switch = Annotated[bool, BeforeValidator(read_switch)]
CaseName = Annotated[str, Field(strict=True), AfterValidator(_name)]
TierName = Annotated[Tier, BeforeValidator(_lowered)]
DType = Annotated[str, BeforeValidator(read_dtype), WithJsonSchema(_DTYPE_SCHEMA)]
Names = Annotated[tuple[str, ...], BeforeValidator(_words), AfterValidator(distinct), one_or_more({"type": "string"})]
Patterns = Annotated[tuple[str, ...], BeforeValidator(listed), one_or_more({"type": "string"})]
DTypes = Annotated[tuple[DType, ...], BeforeValidator(_words), AfterValidator(distinct), one_or_more(_DTYPE_SCHEMA)]
CheckKinds = Annotated[
    tuple[Annotated[CheckKind, BeforeValidator(_lowered)], ...],
    BeforeValidator(_words),
    AfterValidator(distinct),
    one_or_more({"enum": [kind.value for kind in CheckKind]}),
]
