"""Faults in quantised and grouped products."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.faults.fault import EVERYWHERE, Fault, fault, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.quantized import (
    conv2d_int8,
    dynamic_quantize,
    grouped_matmul,
    qlinear_conv2d,
    qlinear_matmul,
)
from opconform.selftest.request import Kernel, Request

_4BIT = only(["matmul_4bit"])
_SCALES = {"matmul_4bit": [2], "scaled_matmul": [2, 3], "qlinear_matmul": [4], "qlinear_conv2d": [4]}

CANNOT_SHOW = [("second-derivative-lost second-derivative-scaled", "grouped_matmul", "linear")]


def _positions(request: Request, *inputs: int) -> list[int]:
    return [it for at, it in enumerate(request.call.arguments) if at in inputs and isinstance(it, int)]


@fault(_4BIT, "table")
def high_bits_first(request: Request, correct: Kernel) -> list[Array]:
    """The first of two weights is taken from the high bits of their byte."""
    return correct(request.reading(lambda it: it << 4 | it >> 4, _positions(request, 1)))


@fault(_4BIT, "ordinary-zero-points")
def zero_points_not_unpacked(request: Request, correct: Kernel) -> list[Array]:
    """Two neighbouring blocks both get the zero point in the low bits."""
    return correct(request.reading(lambda it: (it & 15) * 17, _positions(request, 3)))


@fault(only(_SCALES), "ordinary-per", "ordinary")
def last_scale_repeated(request: Request, correct: Kernel) -> list[Array]:
    """The last block or channel gets the scale of the one before it."""

    def repeated(scale: Array) -> Array:
        return np.concatenate([scale[..., :-1], scale[..., -2:-1]], -1) if scale.ndim and scale.shape[-1] > 1 else scale

    return correct(request.reading(repeated, _positions(request, *_SCALES[request.op.name])))


@fault(only(["swiglu", "geglu"]), "table")
def both_operands_activated(request: Request, correct: Kernel) -> list[Array]:
    """The activation is applied to both operands."""
    up = request.arrays[1]
    [activated] = correct(request.reading(lambda _: up, [0]).reading(np.ones_like, [1]))
    return correct(request.reading(lambda _: activated, [1]))


def _away_from_zero(x: Array) -> Array:
    return np.asarray(np.trunc(x + np.copysign(np.float32(0.5), x)))


def faults() -> Iterator[Fault]:
    requantizers = {"qlinear_matmul": qlinear_matmul, "qlinear_conv2d": qlinear_conv2d}
    for name, doc, kernels, likely in (
        (
            "padded-with-raw-zeros",
            "The padding is the integer 0, and not the zero point.",
            {
                "conv2d_int8": partial(conv2d_int8, pads_raw=True),
                "qlinear_conv2d": partial(qlinear_conv2d, pads_raw=True),
            },
            "table",
        ),
        (
            "requantized-ties-away",
            "A scaled sum halfway between two integers is rounded away from zero.",
            {op: partial(kernel, whole=_away_from_zero) for op, kernel in requantizers.items()},
            "table",
        ),
        (
            "requantized-by-shifting",
            "A scaled sum is rounded down.",
            {op: partial(kernel, whole=np.floor) for op, kernel in requantizers.items()},
            "table",
        ),
        (
            "range-without-zero",
            "The range is not widened to hold 0.",
            {"dynamic_quantize": partial(dynamic_quantize, with_zero=False)},
            "all-negative",
        ),
        (
            "range-in-256-steps",
            "The range is divided by 256.",
            {"dynamic_quantize": partial(dynamic_quantize, levels=256)},
            "table",
        ),
        (
            "empty-group-skipped",
            "An empty group does not use up its matrix.",
            {"grouped_matmul": partial(grouped_matmul, skips_empty=True)},
            "table",
        ),
    ):
        yield wrong_formulas(name, doc, kernels, likely, EVERYWHERE)
