"""What an optimiser may do across the steps of a graph, as it bears on their bounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opconform.arithmetic import Arithmetic
from opconform.dtypes import FLOATS, Array, float_format, is_exact, narrow, widen
from opconform.reference.bounds.setting import precision_of
from opconform.reference.bounds.value import OPEN, magnitude
from opconform.reference.evaluate import Bounded
from opconform.reference.graphs.sampled import Sampled
from opconform.reference.op import Op

ADDITIONS = ("add", "subtract")
_SUMS = (*ADDITIONS, "sum", "mean", "cumsum")
_PRODUCTS = ("matmul", "linear", "addmm", "einsum")
_SEE_SIGNS = ("divide", "reciprocal", "rsqrt", "pow", "copysign", "atan2", "floor_divide", "trunc_divide")
_TAKE_MASKS = ("softmax", "log_softmax", "logsumexp")


def is_sum(op: Op) -> bool:
    return op.name in _SUMS or is_product(op)


def is_product(op: Op) -> bool:
    return op.name in _PRODUCTS or op.family == "convolution"


def operand_rounding(op: Op, operand: Bounded, arithmetic: Arithmetic) -> Array:
    """A scale or a term may be folded into an operand of a sum, so even an exact one is granted a rounding."""
    if not is_sum(op) or op.name == "im2col" or is_exact(operand.dtype):
        return np.zeros(operand.value.shape)
    return np.where(
        operand.error == 0, precision_of(operand.dtype, arithmetic=arithmetic).unit * magnitude(operand.value), 0.0
    )


def with_signs_lost(op: Op, computed: Sampled) -> Sampled:
    """A zero or a NaN that a step has computed may have either sign."""
    if op.name not in _SEE_SIGNS or computed.dtype not in FLOATS:
        return computed
    error = computed.bounded.error
    error = np.where((computed.value == 0) & (error == 0), float_format(computed.dtype).smallest_subnormal, error)
    error = np.where(np.isnan(computed.value) & (op.name == "copysign"), OPEN, error)
    return replace(computed, bounded=replace(computed.bounded, error=error))


def stays_exact(op: Op, operands: Sequence[Bounded], result: Bounded) -> Array:
    """Where no rewrite rounds: on zeros and powers of two, as in `(1 - mask) * -1e38`."""
    if op.name not in (*ADDITIONS, "multiply") or is_exact(result.dtype) or result.value.dtype.kind == "c":
        return np.asarray(False)
    x, y = operands
    plain_x, plain_y = (np.isin(np.abs(np.frexp(it.value)[0]), (0, 0.5)) for it in operands)
    plain = plain_x | plain_y if op.name == "multiply" else plain_x & plain_y
    size, form = np.abs(result.value), float_format(result.dtype)
    held = (widen(narrow(result.value, result.dtype)) == result.value) & ((size == 0) | (size >= form.smallest_normal))
    exact = (x.error == 0) & (y.error == 0)
    if op.name == "multiply":
        exact = exact | ((x.value == 0) & (x.error == 0)) | ((y.value == 0) & (y.error == 0))
    return np.asarray(plain & held & exact & ~np.isnan(result.error))


def with_mask_noted(op: Op, operands: Sequence[Sampled], result: Sampled) -> Sampled:
    """Adding the lowest number to a score may overflow. That leaves the sum open, but not a softmax of it."""
    if op.name not in ADDITIONS or result.dtype not in FLOATS or not np.isnan(result.bounded.error).any():
        return result
    largest = float_format(result.dtype).largest
    masked = result.value < -largest / 2
    for it in operands:
        masked = masked & ((it.bounded.error < largest / 64) | (False if it.masked is None else it.masked))
    return replace(result, masked=masked) if masked.any() else result


def as_read_by(op: Op, operand: Sampled) -> Sampled:
    """For softmax and its kin, the operand with -inf where a mask has made it nearly the lowest number."""
    if op.name not in _TAKE_MASKS or operand.masked is None:
        return operand
    if (~operand.masked & (operand.value < -float_format(operand.dtype).largest / 4)).any():
        return operand
    value, error = np.where(operand.masked, -np.inf, operand.value), np.where(operand.masked, 0, operand.bounded.error)
    return Sampled(Bounded(operand.dtype, value, error), operand.shifts, operand.masked)
