"""Nested lists of numbers: their shape, and whether their values fit a dtype."""

from __future__ import annotations

import cmath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from opconform.documents import Document
from opconform.dtypes import COMPLEX, SCALE, float_format, integer_range, is_exact, narrow
from opconform.suite.draws import Shape
from opconform.suite.spellings import Scalar, read_scalar


@dataclass(frozen=True, eq=False)
class Table:
    source: Document
    shape: Shape
    values: list[Scalar]  # row-major

    def element(self, position: int) -> Document:
        return self.source.at(*map(int, np.unravel_index(position, self.shape)))


def read_table(source: Document) -> Table:
    shape, first = [], source.data
    while isinstance(first, list):
        shape.append(len(first))
        first = first[0] if first else None
    values: list[Scalar] = []

    def walk(item: Any, index: tuple[int, ...]) -> None:
        inside = len(index) < len(shape)
        if inside != isinstance(item, list) or (inside and len(item) != shape[len(index)]):
            found = f"a list of {len(item)}" if isinstance(item, list) else "no list"
            wanted = f"a list of {shape[len(index)]}" if inside else "a number"
            cause = f"ragged table: at {list(index)} there is {found}, but at {[0] * len(index)} {wanted}"
            raise source.at(*index).error(cause, "every row needs the same length and depth")
        if not inside:
            try:
                values.append(read_scalar(item))
            except ValueError as error:
                raise source.at(*index).error(*error.args) from None
            return
        for position, member in enumerate(item):
            walk(member, (*index, position))

    _refuse_decimal_commas(source)
    walk(source.data, ())
    return Table(source, tuple(shape), values)


def _refuse_decimal_commas(source: Document) -> None:
    """YAML reads `[0,5, 1,25]` as four numbers. Only the spacing shows that two were meant."""
    if not isinstance(source.data, list):
        return
    for position, item in enumerate(source.data):
        if isinstance(item, list):
            _refuse_decimal_commas(source.at(position))
    gaps = list(pairwise(source.marks_of(source.data).values()))
    pairs = [(f"{left.spelling},{right.spelling}", right.line) for left, right in gaps if right.joined]
    if not pairs or not all(re.fullmatch(r"[-+]?[0-9]+,[0-9]+([eE][-+]?[0-9]+)?", text) for text, _ in pairs):
        return
    spaced = any(not right.joined and left.line == right.line for left, right in gaps)
    in_threes = any(left.joined and right.joined for left, right in gaps[1:])
    if (spaced and not in_threes) or any(re.search(r",0[0-9]", text) for text, _ in pairs):
        hint = "write a point for a decimal; between two numbers, put a space after the comma"
        raise source.error(f"'{pairs[0][0]}' may be one number with a decimal comma, or two", hint)


def first_misfit(values: Sequence[Scalar], dtype: str, *, rounded: bool) -> tuple[int, str, str] | None:
    """The position of a value that the dtype cannot hold, the cause and a hint.

    A float is `rounded` if it is an input. An expected one may lie beyond its dtype's range.
    """
    low, high = integer_range(dtype) if is_exact(dtype) else (0, 0)
    largest = 0.0 if is_exact(dtype) else float_format(dtype).largest
    for position, value in enumerate(values):
        hint = None
        if isinstance(value, complex) and dtype not in COMPLEX:
            hint = "use a complex dtype"
        elif isinstance(value, bool):
            hint = None if dtype == "bool" else "write 0 or 1, or give the tensor `dtype: bool`"
        elif is_exact(dtype):
            if not (cmath.isfinite(value) and low <= value.real <= high and value == int(value.real)):
                hint = f"{dtype} holds whole numbers from {low} to {high}"
            elif isinstance(value, float) and abs(value) > 2**53:
                hint = "write an integer this large in full, with no point or exponent"
        elif rounded and dtype == SCALE and value.real < float_format(dtype).smallest_normal:
            hint = "it holds the powers of two from 2^-127 to 2^127, and NaN"
        elif rounded and cmath.isnan(value) and not cmath.isnan(complex(narrow(cmath.nan, dtype))):
            hint = "it has no NaN"
        elif rounded and any(abs(part) > largest and _overflows(part, dtype) for part in (value.real, value.imag)):
            hint = f"its largest finite number is {largest:g}"
        if hint:
            return position, f"{str(value).lower():.40} does not fit {dtype}", hint
    return None


def _overflows(part: float, dtype: str) -> bool:
    held = complex(narrow(float(part), dtype))
    saturates = cmath.isfinite(held) and abs(held - part) > float_format(dtype).ulp(np.asarray(held.real)) / 2
    return bool(saturates) or (not cmath.isfinite(held) and held != part)
