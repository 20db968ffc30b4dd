"""A target's declared arithmetic: the `arithmetic` table, as docs/arithmetic.md has it."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from opconform.dtypes import FLOATS, KNOWN, component, float_format
from opconform.errors import suggest

Table = dict[str, dict[str, str] | list[str]]
Pairs = tuple[tuple[str, str], ...]
_FORMATS = {  # the most exact first
    "products": ("bfloat16x3", "tf32", "float16", "bfloat16"),
    "accumulate": ("float64", "float32", "float16", "bfloat16"),
    "compute": ("float32", "float16", "bfloat16"),
}
_DTYPES = {"flush": FLOATS, "without": KNOWN}


class BadArithmetic(ValueError):
    """`keys` lead to the mistake. Whoever read the table adds the file and the line."""

    def __init__(self, cause: str, keys: tuple[str, ...] = (), hint: str | None = None) -> None:
        super().__init__(cause)
        self.cause, self.keys, self.hint = cause, keys, hint


@dataclass(frozen=True)
class Arithmetic:
    """Sorted throughout, so that two tables which say the same are equal. False if it declares nothing."""

    products: Pairs = ()
    accumulate: Pairs = ()
    compute: Pairs = ()
    flush: tuple[str, ...] = ()
    without: tuple[str, ...] = ()

    @classmethod
    def read(cls, table: Any) -> Arithmetic:
        if not isinstance(table, Mapping):
            raise BadArithmetic("'arithmetic' must be a table", hint='write it like products = { float32 = "tf32" }')
        known = [it.name for it in fields(cls)]
        for key in table:
            if key not in known:
                raise BadArithmetic(f"unknown key '{key!s:.40}' in 'arithmetic'", (str(key),), suggest(str(key), known))
        read: dict[str, Any] = {key: (_pairs if key in _FORMATS else _names)(key, it) for key, it in table.items()}
        return cls(**read)

    def table(self) -> Table:
        return {key: dict(it) if key in _FORMATS else list(it) for key, it in vars(self).items() if it}

    def by_target(self, target: str) -> dict[str, Table]:
        """As results record it for a backend with this one target."""
        return {target: self.table()} if self else {}

    def overridden(self, table: Mapping[str, Any]) -> Arithmetic:
        """A copy in which each key of `table` replaces this arithmetic's value for it."""
        return Arithmetic.read({**self.table(), **table})

    def widened_to(self, other: Arithmetic) -> Arithmetic:
        """The arithmetic that allows whatever either of the two allows."""
        table: dict[str, Any] = {**self.table(), "flush": [*self.flush, *other.flush]}
        for key, formats in _FORMATS.items():
            own = table[key] = dict(getattr(self, key))
            for dtype, to in getattr(other, key):
                own[dtype] = max(own.get(dtype, to), to, key=formats.index)
        table["products"] = {name: to for name, to in table["products"].items() if to != table["compute"].get(name)}
        table["products"] |= {name: to for name, to in self.products if name not in table["products"]}
        return Arithmetic.read(table)

    def concerning(self, dtypes: Collection[str]) -> Arithmetic:
        """The part that bears on allowances in these dtypes."""
        names = set(map(component, dtypes))
        names |= {to for name, to in self.compute if name in names}
        names |= {to for name, to in (*self.products, *self.accumulate) if name in names}
        kept = {key: tuple(pair for pair in getattr(self, key) if pair[0] in names) for key in _FORMATS}
        return replace(self, **kept, flush=tuple(it for it in self.flush if it in names), without=())

    def lines(self) -> Iterator[str]:
        """As TOML."""
        for key, value in self.table().items():
            if isinstance(value, dict):
                yield f"{key} = {{ " + ", ".join(f'{name} = "{to}"' for name, to in value.items()) + " }"
            else:
                yield f"{key} = {json.dumps(value)}"

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __str__(self) -> str:
        """For reports."""
        words = {"products": "{} products in {}", "accumulate": "{} sums in {}", "compute": "{} computed in {}"}
        parts = [form.format(*pair) for key, form in words.items() for pair in getattr(self, key)]
        parts += [f"{name} flushed" for name in self.flush] + [f"no {name}" for name in self.without]
        return ", ".join(parts) or "standard"


STANDARD = Arithmetic()


def _pairs(key: str, given: Any) -> Pairs:
    if not isinstance(given, Mapping):
        example = {"products": 'float32 = "tf32"', "accumulate": 'float16 = "float16"'}.get(key, 'float32 = "float16"')
        raise BadArithmetic(f"'{key}' must be a table by dtype, such as {{ {example} }}", (key,))
    for dtype, to in given.items():
        _require(dtype, FLOATS, f"'{key}' takes no dtype", (key, str(dtype)))
        _require(to, _FORMATS[key], f"'{key}' has no format", (key, dtype))
        if key == "compute" and _holds(to, dtype):
            cause = f"{to} holds every {dtype} number, so computing in it needs no declaration"
            raise BadArithmetic(cause, (key, dtype), 'write the tensor\'s dtype first, as in { float32 = "float16" }')
    return tuple(sorted(given.items()))


def _names(key: str, given: Any) -> tuple[str, ...]:
    if not isinstance(given, list | tuple):
        raise BadArithmetic(f"'{key}' must be a list of dtypes, such as [\"float16\"]", (key,))
    for dtype in given:
        _require(dtype, _DTYPES[key], f"'{key}' takes no dtype", (key,))
    return tuple(sorted(set(given)))


def _require(given: Any, choices: tuple[str, ...], cause: str, keys: tuple[str, ...]) -> None:
    if given not in choices:
        # The hint does not guess by spelling, since `bf16` is as close to float16 as to bfloat16.
        raise BadArithmetic(f"{cause} '{given!s:.40}'", keys, "choose from " + ", ".join(choices))


def _holds(wide: str, narrow: str) -> bool:
    outer, inner = float_format(wide), float_format(narrow)
    return outer.precision >= inner.precision and outer.largest >= inner.largest
