"""Numbers, dtypes and switches as people type them. Each reader raises ValueError(cause, hint)."""

from __future__ import annotations

import cmath
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from opconform import dtypes
from opconform.errors import suggest
from opconform.suite.kinds import CheckKind
from opconform.worker.dtype_table import DTYPES

Scalar = bool | int | float | complex

_ALIASES = {alias: name for name, row in DTYPES.items() for alias in row.aliases.split()}
# numpy reads `float` as 64 bits and `i8` as eight bytes; PyTorch and MLIR do not.
_AMBIGUOUS = {"float": "float32 or float64", "int": "int32 or int64", "complex": "complex64 or complex128"}
_KIND_ALIASES = {"fwd": "forward", **dict.fromkeys(("gradient", "backward", "bwd", "vjp"), "grad")}
_FRAMEWORK = re.compile(r"^(?:np|numpy|torch|tf|jnp|ms|mindspore)\.")
_SWITCHES = {**dict.fromkeys(("true", "yes", "on"), True), **dict.fromkeys(("false", "no", "off"), False)}


def describe(given: Any) -> str:
    return {dict: "a mapping", list: "a list", type(None): "nothing"}.get(type(given)) or f"{given!r:.60}"


def folded(text: str) -> str:
    """In lower case, and with the full-width forms of East Asian keyboards made plain."""
    wide = (unicodedata.normalize("NFKC", it) if unicodedata.east_asian_width(it) == "F" else it for it in text)
    return "".join(wide).strip().lower()


def read_dtype(given: Any) -> str:
    if not isinstance(given, str):
        raise ValueError(f"expected a dtype, not {describe(given)}")
    word = _FRAMEWORK.sub("", folded(given))
    if word in _AMBIGUOUS:
        raise ValueError(
            f"the dtype '{given}' means different widths in different frameworks", f"say {_AMBIGUOUS[word]}"
        )
    if (dtype := _ALIASES.get(word, word)) not in dtypes.KNOWN:
        raise ValueError(f"unknown dtype {describe(given)}", suggest(word[:60], dtypes.KNOWN))
    return dtype


def read_kind(given: Any) -> str:
    word, kinds = re.sub("[-_]", "", folded(str(given))), [kind.value for kind in CheckKind]
    if (kind := _KIND_ALIASES.get(word, word)) not in kinds:
        raise ValueError(f"unknown check {describe(given)}", suggest(word[:60], kinds))
    return kind


def read_each(read: Callable[[str], str], given: Iterable[str]) -> tuple[str, ...]:
    """Of a flag that is repeated, or that lists its values with commas or spaces."""
    words = (word for text in given for word in re.findall(r"[^\s,，]+", text) or [text])
    return tuple(dict.fromkeys(map(read, words)))


def read_switch(given: Any) -> bool:
    if str(given).lower() not in _SWITCHES:
        raise ValueError(f"expected true or false, not {describe(given)}")
    return _SWITCHES[str(given).lower()]


def read_scalar(given: Any) -> Scalar:
    """An element of a tensor. YAML leaves `NaN`, `-inf`, `1-2i` and whatever is quoted as text."""
    if isinstance(given, bool | int | float):
        return given
    if not isinstance(given, str):
        raise ValueError(f"expected a number, not {describe(given)}", "is a comma doubled?" if given is None else None)
    text = folded(given).replace("−", "-").replace("∞", "inf").replace(".inf", "inf").replace(".nan", "nan")
    if text in ("true", "false"):
        return text == "true"
    if re.fullmatch(r"[-+]?[0-9]+,[0-9]+(e[-+]?[0-9]+)?", text):
        raise ValueError(f"{describe(given)} has a decimal comma", "write a point, and no thousands separator")
    if (number := _parse(text)) is None:
        hint = "put commas between numbers, inside [ ]" if re.search(r"[0-9.][ ;,\t]+[-+.0-9]", text) else None
        raise ValueError(f"{describe(given)} is not a number", hint)
    if cmath.isinf(number) and "inf" not in text:
        raise ValueError(f"{describe(given)} is too large for any dtype", "write .inf if that is meant")
    return number


def read_real(given: Any) -> int | float:
    number = read_scalar(given)
    if isinstance(number, bool | complex):
        raise ValueError(f"expected a real number, not {describe(given)}")
    return number


def read_whole(given: Any) -> int:
    number = read_real(given)
    if isinstance(number, float) and not number.is_integer():
        raise ValueError(f"expected a whole number, not {describe(given)}")
    return int(number)


def _parse(text: str) -> int | float | complex | None:
    if re.fullmatch(r"[-+]?[0-9_]{1,300}", text) and text != "-0":
        with suppress(ValueError):
            return int(text)
    with suppress(ValueError, OverflowError):
        return float.fromhex(text) if "0x" in text else float(text)
    with suppress(ValueError):
        return complex(re.sub(r"i(?=\)?$)", "j", re.sub(r" ?([-+]) ?", r"\1", text)))
    return None
