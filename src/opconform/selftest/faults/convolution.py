"""Faults of convolution and pooling."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.dtypes import HALVES, Array, float_format, narrow, widen
from opconform.selftest.faults.fault import REAL_FLOATS, Fault, FaultScope, Plant, in_dtypes, only
from opconform.selftest.faults.planting import BACKWARD, FORWARD, wrong_formulas, wrong_style
from opconform.selftest.kernels.arithmetic import KernelArithmetic
from opconform.selftest.kernels.convolution import Axis, Windowed
from opconform.selftest.request import Kernel, Request
from opconform.selftest.styles import Style

_TILE = 16
_CONVOLUTIONS, _MAXIMA, _AVERAGES = Windowed().convolutions(), Windowed().maxima(), Windowed().averages()
_ADAPTIVE = Windowed().adaptive_averages()
_POOLS = " ".join([*_MAXIMA, *_AVERAGES, *_ADAPTIVE])

CANNOT_SHOW = [
    ("second-derivative-lost second-derivative-scaled", f"{_POOLS} im2col col2im", "piecewise linear"),
    ("arguments-swapped", " ".join(_CONVOLUTIONS), "the ranks differ"),
]


class _OffByOne(Windowed):
    def way(self, axis: Axis, ceil_mode: bool = False) -> Array:
        return super().way(axis, ceil_mode) + (self.ends(axis)[0] > 0)


class _EndsSwapped(Windowed):
    def ends(self, axis: Axis) -> tuple[int, int]:
        before, after = super().ends(axis)
        return (before, after) if axis.padding == "same" else (after, before)


class _SameLower(Windowed):
    def ends(self, axis: Axis) -> tuple[int, int]:
        before, after = super().ends(axis)
        return (after, before) if axis.padding == "same" else (before, after)


class _WindowInPadding(Windowed):
    def may_hang_over(self, axis: Axis, start: int) -> bool:
        return True


class _PaddingCounted(Windowed):
    def counted(self, axis: Axis, count_include_pad: bool) -> tuple[int, int]:
        return super().counted(axis, True)


class _OverhangCounted(Windowed):
    def counted(self, axis: Axis, count_include_pad: bool) -> tuple[int, int]:
        first, end = super().counted(axis, count_include_pad)
        return first, end + axis.stride * count_include_pad


class _ZeroPadding(Windowed):
    def candidates(self, inside: Array) -> Array:
        return np.ones_like(inside)


class _NeverCrops(Windowed):
    def way(self, axis: Axis, ceil_mode: bool = False) -> Array:
        return super().way(axis, ceil_mode) + min(self.ends(axis)[0], 0)


class _Repeating(Windowed):
    def stuffed(self, length: int, gap: int) -> Array:
        return np.arange((length - 1) * gap + 1) // gap


class _RoundedRatio(Windowed):
    def share(self, length: int, count: int, at: int) -> range:
        ratio = np.float32(length) / np.float32(count)
        return range(math.floor(np.float32(at) * ratio), math.ceil(np.float32(at + 1) * ratio))


def _flipped_kernel(request: Request, correct: Kernel) -> list[Array]:
    return correct(request.reading(lambda w: np.flip(w, tuple(range(2, w.ndim))), request.operands[1:2]))


def _as_tf32(x: Array) -> Array:
    significand, exponent = np.frexp(x)
    return np.asarray(np.ldexp(np.rint(significand * 2**11) / 2**11, exponent))


def _tf32(request: Request, correct: Kernel) -> list[Array]:
    """The bias is only added, so it keeps its digits."""
    return correct(request.reading(_as_tf32, [at for at, x in enumerate(request.arrays) if x.ndim > 1]))


def _bfloat16_products(request: Request, correct: Kernel) -> list[Array]:
    return correct(request.reading(lambda x: widen(narrow(widen(x), "bfloat16")), request.operands[:2]))


def _without_last_tile(x: Array) -> Array:
    kept = x.copy()
    kept[:, max(x.shape[1] // _TILE * _TILE, _TILE) :] = 0
    return kept


def _input_tile_dropped(request: Request, correct: Kernel) -> list[Array]:
    return correct(request.reading(_without_last_tile, request.operands[:1]))


def _output_tile_dropped(request: Request, correct: Kernel) -> list[Array]:
    return list(map(_without_last_tile, correct(request)))


def _groups_interleaved(request: Request, correct: Kernel) -> list[Array]:
    def dealt(x: Array) -> Array:
        return x[:, np.arange(x.shape[1]).reshape(-1, request.call.attrs["groups"]).T.ravel()]

    return correct(request.reading(dealt, request.operands[:1]))


def _axes_confused(request: Request, correct: Kernel) -> list[Array]:
    given = {name: request.call.attrs.get(name) for name in ("stride", "dilation", "padding")}
    return correct(request.with_attrs(**{name: each[::-1] for name, each in given.items() if isinstance(each, tuple)}))


def _lowest_for_nan(request: Request, correct: Kernel) -> list[Array]:
    skipping = Style("skipping", KernelArithmetic(other_conventions=True))
    lowest = -float_format(request.dtype).largest
    return [narrow(np.where(np.isnan(y), lowest, widen(y)), request.dtype) for y in skipping(request)]


def _lowest_for_infinity(request: Request, correct: Kernel) -> list[Array]:
    return [narrow(np.maximum(widen(y), -float_format(request.dtype).largest), request.dtype) for y in correct(request)]


def _planted(name: str, doc: str, plant: Plant, scope: FaultScope, likely: str) -> Fault:
    return Fault(name, doc, plant, scope, FORWARD, tuple(likely.split()), generic=False)


def _convolution_faults() -> Iterator[Fault]:
    floats, single = only(_CONVOLUTIONS) & REAL_FLOATS, only(_CONVOLUTIONS) & in_dtypes("float32")
    yield (flipped := _planted("flipped-kernel", "The kernel is flipped.", _flipped_kernel, floats, "ordinary"))
    yield replace(flipped, name="flipped-kernel-gradient", doc="Only in the gradient.", orders=BACKWARD)
    yield (tf32 := _planted("tf32-convolution", "Factors are rounded to 11 bits.", _tf32, single, "ordinary"))
    yield replace(tf32, name="tf32-convolution-gradient", doc="Only in the gradient.", orders=BACKWARD)
    yield _planted("bfloat16-convolution", "Factors are rounded to bfloat16.", _bfloat16_products, single, "ordinary")
    grouped = floats.but("depthwise_conv2d", "a group is one channel")
    doc = "Channels are dealt to the groups in turn."
    yield _planted("groups-interleaved", doc, _groups_interleaved, grouped, "ordinary-combined")
    direct = ("conv1d", "conv2d", "conv3d")
    for name, doc, wrong in (
        ("crop-from-the-end", "Negative padding is all taken off the end.", _NeverCrops()),
        ("dilated-by-repeating", "A dilated input repeats its elements, in place of zeros.", _Repeating()),
    ):
        yield wrong_formulas(name, doc, {op: wrong.convolutions()[op] for op in direct}, "ordinary-spread")
    summing = only([*_CONVOLUTIONS, *_AVERAGES, *_ADAPTIVE]).but("depthwise_conv2d", "its sums are short")
    narrow_sums, likely = Style("narrow", KernelArithmetic(accumulates_in={})), "ordinary-deep ordinary-global"
    yield wrong_style("narrow-window-sum", "Sums run in 16 bits.", narrow_sums, summing & in_dtypes(*HALVES), likely)


def _window_faults() -> Iterator[Fault]:
    likely, every = (
        "ordinary-uneven ordinary-same ordinary-combined",
        only([*Windowed().padded(), *_ADAPTIVE]),
    )
    yield wrong_formulas("padding-off-by-one", "Padded windows lie one element too far on.", _OffByOne().padded())
    yield wrong_formulas("padding-ends-swapped", "Before and after are confused.", _EndsSwapped().padded(), likely)
    yield wrong_formulas("same-pads-before", "The odd element of `same` goes first.", _SameLower().padded(), likely)
    doc = "The channels after the last whole tile of 16 are"
    yield _planted("input-channel-tile-dropped", f"{doc} not read.", _input_tile_dropped, every & REAL_FLOATS, likely)
    yield _planted("output-channel-tile-dropped", f"{doc} zero.", _output_tile_dropped, every & REAL_FLOATS, likely)
    planar = only([name for name in Windowed().padded() if "1d" not in name]) & REAL_FLOATS
    yield _planted("spatial-axes-confused", "Strides and the like are read in reverse.", _axes_confused, planar, likely)


def _pooling_faults() -> Iterator[Fault]:
    maxima, late = only(_MAXIMA) & REAL_FLOATS, _WindowInPadding()
    doc = "Ceil mode keeps a window that starts in the padding."
    yield wrong_formulas("window-in-padding", doc, late.maxima() | late.averages(), "ordinary-last")
    yield wrong_formulas("padding-counted", "The padding always counts in a mean.", _PaddingCounted().averages())
    doc = "What hangs over the padding counts too."
    yield wrong_formulas("overhang-counted", doc, _OverhangCounted().averages(), "ordinary-combined")
    yield wrong_formulas("zero-padded-maximum", "The padding takes part, as zeros.", _ZeroPadding().maxima())
    yield _planted("nan-window-lost", "A window of NaN gives the lowest number.", _lowest_for_nan, maxima, "nan-win")
    doc = "The running maximum starts at the lowest finite number."
    yield _planted("finite-start-of-maximum", doc, _lowest_for_infinity, maxima, "lowest-windows")
    doc = "Adaptive windows come from the ratio of the sizes in float32."
    yield wrong_formulas("rounded-window-edges", doc, _RoundedRatio().adaptive_averages(), "ordinary-whole")


def faults() -> list[Fault]:
    return [*_convolution_faults(), *_window_faults(), *_pooling_faults()]
