"""The same numbers in another dtype, the same bits as other numbers, and codes that are packed into words."""

from __future__ import annotations

import math
from typing import Literal, TypeAlias

import numpy as np

from opconform.dtypes import FLOAT8S, FLOATS, REALS, USUAL, Array, is_exact, narrow, numpy_dtype, widen
from opconform.reference.bounds.jumps import is_open, reach
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Data, Value, typed
from opconform.reference.op import InvalidInput, op
from opconform.reference.ops.quantization import cast
from opconform.reference.ops.shape import Sizes
from opconform.reference.primitives import ggml
from opconform.reference.primitives.converting import flushable
from opconform.reference.primitives.shaping import normal_axis

RealDType: TypeAlias = Literal[REALS + FLOAT8S]  # type: ignore[valid-type]
FloatDType: TypeAlias = Literal[FLOATS]  # type: ignore[valid-type]
BlockFormat: TypeAlias = Literal[tuple(ggml.FORMATS)]  # type: ignore[valid-type]


@op(USUAL)
def cast_like(x: Value, like: Data) -> Value:
    """cast, to the dtype of `like`, whose shape and elements do not matter."""
    return cast(x, to=like.dtype or current().dtype)


@op((*REALS, *FLOAT8S, "bool"), copies=True, differentiable=False)
def bitcast(x: Data, *, to: RealDType) -> Value:
    """The bits of x, read as the dtype `to` of the same width. Those of a NaN are open."""
    own = current().dtype
    if numpy_dtype(own).itemsize != numpy_dtype(to).itemsize:
        raise InvalidInput(f"{own} and {to} differ in width")
    unknown = reach(x) != 0
    if not x.is_exact and to != own:  # an earlier step may have given a zero either sign
        unknown = unknown | np.isnan(x.v) | ((x.v == 0) & current().is_step)
    read = widen(narrow(x.v, own).view(numpy_dtype(to)))
    return typed(Value(read.astype(object) if is_exact(to) else read, np.where(unknown, OPEN, 0.0)), to)


@op(("uint8",), differentiable=False)
def pack_codes(
    x: Data, *, radix: int = 2, group: int = 1, axis: int = -1, to: Literal["uint8", "uint32"] = "uint8"
) -> Value:
    """Codes below `radix`, packed along an axis into words of the dtype `to`. The default packs single bits.

    Each `group` codes are the digits of a number, the lowest first. These numbers, in as few bits as hold them all,
    follow each other from the lowest bit of the first word. Zeros complete the last group and the last word.
    """
    at, width, word = normal_axis(axis, x.ndim), _width(radix, group), 8 * numpy_dtype(to).itemsize
    codes = np.moveaxis(np.where(is_open(x), 0, x.v).astype(np.int64), at, -1)
    if (codes >= radix).any():
        raise InvalidInput(f"a code is not below the radix {radix}")
    words = _numbers(_digits(_numbers(codes, radix, group), 2, width), 2, word)
    return _in_rows_of(x, words, at, to)


@op(("uint8", "uint32"), differentiable=False)
def unpack_codes(x: Data, *, count: int, radix: int = 2, group: int = 1, axis: int = -1) -> Value:
    """The `count` codes of each row that pack_codes was given, as uint8. Spare bits and digits are ignored."""
    at, width = normal_axis(axis, x.ndim), _width(radix, group)
    bits, word = -(-count // group) * width, 8 * numpy_dtype(current().dtype).itemsize
    if count < 0 or x.shape[at] != -(-bits // word):
        raise InvalidInput(f"{count} codes do not make {x.shape[at]} words")
    words = np.moveaxis(np.where(is_open(x), 0, x.v).astype(np.int64), at, -1)
    numbers = _numbers(_digits(words, 2, word)[..., :bits], 2, width)
    if (numbers >= radix**group).any():
        raise InvalidInput(f"a number has more than {group} digits in the radix {radix}")
    return _in_rows_of(x, _digits(numbers, radix, group)[..., :count], at, "uint8")


@op(("uint8",), differentiable=False)
def dequantize_packed(x: Data, *, format: BlockFormat, shape: Sizes, to: FloatDType = "float32") -> Value:
    """A vector of bytes, read as blocks in one of GGML's formats, as GGUF files hold them. No block spans two rows.

    Each element is rounded to float32, and then to the dtype `to`.
    """
    layout = ggml.FORMATS[format]
    if not shape or min(shape) < 0 or shape[-1] % layout.elements:
        raise InvalidInput(f"the rows of the shape {shape} are not whole blocks of {layout.elements}")
    blocks = math.prod(shape) // layout.elements
    if x.shape != (blocks * layout.fields.itemsize,):
        raise InvalidInput(
            f"the shape {shape} takes a vector of {blocks * layout.fields.itemsize} bytes, not {x.shape}"
        )
    require_room(shape)
    single = widen(narrow(layout.decode(x.v.astype(np.uint8).view(layout.fields)), "float32"))
    v = widen(narrow(single, to))
    unknown = is_open(x).reshape(blocks, layout.fields.itemsize).any(1, keepdims=True)
    error = np.where(unknown, OPEN, np.maximum(flushable(single, "float32"), flushable(v, to)))
    return typed(Value(v.reshape(shape), error.reshape(shape)), to)


def _width(radix: int, group: int) -> int:
    """The bits that a group takes."""
    if not (2 <= radix <= 256 and 1 <= group < 63 and radix**group < 2**63):
        raise InvalidInput("the radix must be from 2 to 256, and a group of at least one code must fit int64")
    return int(radix**group - 1).bit_length()


def _digits(numbers: Array, radix: int, count: int) -> Array:
    """So many of each number in turn, the lowest first, along the last axis."""
    require_room((*numbers.shape, count))
    digits = numbers[..., None] // radix ** np.arange(count) % radix
    return np.asarray(digits.reshape(*numbers.shape[:-1], numbers.shape[-1] * count))


def _numbers(digits: Array, radix: int, count: int) -> Array:
    """The inverse of `_digits`. Zeros complete the last number."""
    rows, length = digits.shape[:-1], -(-digits.shape[-1] // count)
    require_room((*rows, length, count))
    whole = np.zeros((*rows, length * count), np.int64)
    whole[..., : digits.shape[-1]] = digits
    return np.asarray(whole.reshape(*rows, length, count) @ radix ** np.arange(count))


def _in_rows_of(x: Value, rows: Array, axis: int, dtype: str) -> Value:
    error = np.where(is_open(x).any(axis, keepdims=True), OPEN, 0.0)
    return typed(Value(np.moveaxis(rows, -1, axis).astype(object), error), dtype)
