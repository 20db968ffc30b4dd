"""Kernels of convolution and pooling, which walk along one axis at a time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.dtypes import Array, is_exact
from opconform.selftest.kernels.traced import Formula, Operand, as_rows, joined, running_total, term, total


def each(given: Any, rank: int) -> Sequence[Any]:
    return given if isinstance(given, tuple | list) else [given] * rank


def picked(x: Operand, axis: int, positions: Array) -> Operand:
    """One axis becomes those of `positions`. Outside the axis there are zeros."""
    length = x.shape[axis]
    index = (*[slice(None)] * axis, np.where((positions >= 0) & (positions < length), positions, length))
    extended = np.insert(x.array, length, 0, axis)
    return x.derived(extended[index], lambda g: added(g, axis, positions, length))


def added(x: Operand, axis: int, positions: Array, length: int) -> Operand:
    """The transpose of `picked`."""
    index: Any = (*[slice(None)] * axis, np.where((positions >= 0) & (positions < length), positions, length))
    sums = np.zeros((*x.shape[:axis], length + 1, *x.shape[axis + positions.ndim :]), x.array.dtype)
    np.add.at(sums, index, x.array)
    return x.derived(x.arithmetic.stored(np.delete(sums, length, axis)), lambda g: picked(g, axis, positions))


def windows(x: Operand, ways: Sequence[Array]) -> Operand:
    """[batch, channels, *stops, taps], from positions of [stops, taps] for each spatial axis."""
    rank = len(ways)
    for at, positions in enumerate(ways):
        x = picked(x, 2 + 2 * at, positions)
    x = x.transpose([0, 1, *range(2, 2 + 2 * rank, 2), *range(3, 2 + 2 * rank, 2)])
    return x.reshape((*x.shape[: 2 + rank], math.prod(x.shape[2 + rank :])))


def overlaid(x: Operand, ways: Sequence[Array], lengths: Sequence[int]) -> Operand:
    """The transpose of `windows`."""
    rank = len(ways)
    x = x.reshape((*x.shape[:2], *(len(way) for way in ways), *(way.shape[1] for way in ways)))
    x = x.transpose([0, 1, *(2 + at + half for at in range(rank) for half in (0, rank))])
    for at, (positions, length) in enumerate(zip(ways, lengths, strict=True)):
        x = added(x, 2 + at, positions, length)
    return x


def within(ways: Sequence[Array], bounds: Sequence[tuple[int, int]]) -> Array:
    """[*stops, taps]: which taps lie from the first bound of each axis up to the second."""
    rank, mask = len(ways), np.ones((), bool)
    for way, (low, high) in zip(ways, bounds, strict=True):
        mask = np.multiply.outer(mask, (way >= low) & (way < high))
    mask = mask.transpose([*range(0, 2 * rank, 2), *range(1, 2 * rank, 2)])
    return mask.reshape(*mask.shape[:rank], -1)


@dataclass(frozen=True)
class Axis:
    length: int
    taps: int
    stride: int
    dilation: int
    padding: Any


class Windowed:
    """The kernels, by their ops' names. A fault overrides one of the decisions that they share."""

    def ends(self, axis: Axis) -> tuple[int, int]:
        if axis.padding != "same":
            before, after = each(axis.padding, 2)
            return before, after
        reach = (math.ceil(axis.length / axis.stride) - 1) * axis.stride + (axis.taps - 1) * axis.dilation + 1
        missing = max(reach - axis.length, 0)
        return missing // 2, (missing + 1) // 2

    def may_hang_over(self, axis: Axis, start: int) -> bool:
        return start < axis.length

    def way(self, axis: Axis, ceil_mode: bool = False) -> Array:
        before, after = self.ends(axis)
        offsets = np.arange(axis.taps) * axis.dilation
        last = axis.length + after - 1 - offsets[-1]
        starts = list(range(-before, last + (axis.stride if ceil_mode else 1), axis.stride))
        if not starts:
            raise ValueError("no window fits")
        if ceil_mode and not self.may_hang_over(axis, starts[-1]):
            starts.pop()
        return np.add.outer(starts, offsets)

    def counted(self, axis: Axis, count_include_pad: bool) -> tuple[int, int]:
        before, after = self.ends(axis) if count_include_pad else (0, 0)
        return -before, axis.length + after

    def candidates(self, inside: Array) -> Array:
        """The taps that may be a window's maximum."""
        return inside

    def share(self, length: int, count: int, at: int) -> range:
        """An adaptive window."""
        return range(at * length // count, ((at + 1) * length + count - 1) // count)

    def summed(self, terms: Operand, bias: Operand) -> Operand:
        return (total(terms, -1) if bias is None else total(terms, -1) + bias)[..., 0]

    def axes(self, lengths: Sequence[int], kernel: Any, stride: Any, padding: Any, dilation: Any = 1) -> list[Axis]:
        return list(map(Axis, lengths, *(each(one, len(lengths)) for one in (kernel, stride, dilation, padding))))

    def stuffed(self, length: int, gap: int) -> Array:
        """The positions that a dilated axis is read from."""
        positions = np.full((length - 1) * gap + 1, -1)
        positions[::gap] = range(length)
        return positions

    def convolve(
        self, x: Operand, weight: Operand, bias: Operand = None, *, groups: int, input_dilation: Any = 1, **placing: Any
    ) -> Operand:
        if x.ndim != weight.ndim or x.shape[1] != weight.shape[1] * groups:
            raise ValueError("the channels differ")
        for axis, gap in enumerate(each(input_dilation, x.ndim - 2), 2):
            x = picked(x, axis, self.stuffed(x.shape[axis], gap)) if gap > 1 else x
        ways = list(map(self.way, self.axes(x.shape[2:], weight.shape[2:], **placing)))
        batch, outputs, stops, taps = x.shape[0], weight.shape[0], list(map(len, ways)), math.prod(weight.shape[2:])
        patches = windows(x.accumulator(), ways).reshape((batch, groups, 1, weight.shape[1], math.prod(stops), taps))
        filters = weight.accumulator().reshape((groups, outputs // groups, weight.shape[1], 1, taps))
        terms = as_rows(term(patches, filters), (3, 5)).reshape((batch, outputs, *stops, weight.shape[1] * taps))
        start = None if bias is None else bias.accumulator().reshape((outputs, *[1] * len(stops), 1))
        return self.summed(terms, start).astype(x.dtype)

    def depthwise(self, x: Operand, weight: Operand, bias: Operand = None, **placing: Any) -> Operand:
        filters = weight.reshape((weight.shape[0] * weight.shape[1], 1, *weight.shape[2:]))
        return self.convolve(x, filters, bias, groups=weight.shape[0], **placing)

    def transposed(
        self, x: Operand, weight: Operand, bias: Operand = None, *, groups: int, output_padding: Any, **placing: Any
    ) -> Operand:
        if x.ndim != weight.ndim or x.shape[1] != weight.shape[0]:
            raise ValueError("the channels differ")
        batch, channels, *stops = x.shape
        given = zip(self.axes(stops, weight.shape[2:], **placing), each(output_padding, len(stops)), strict=True)
        lengths = [_stretched(axis, more) for axis, more in given]
        axes = self.axes(lengths, weight.shape[2:], **placing)
        ways = [self.way(axis)[:count] for axis, count in zip(axes, stops, strict=True)]
        filters = weight.accumulator().reshape((groups, channels // groups, weight.shape[1], 1, -1))
        products = term(x.accumulator().reshape((batch, groups, channels // groups, 1, math.prod(stops), 1)), filters)
        columns = total(products, 2).reshape((batch, groups * weight.shape[1], *products.shape[-2:]))
        y = overlaid(columns, ways, lengths)
        return (y if bias is None else y + bias.accumulator().reshape((y.shape[1], *[1] * len(stops)))).astype(x.dtype)

    def im2col(self, x: Operand, kernel_size: Any, **placing: Any) -> Operand:
        patches = windows(x, list(map(self.way, self.axes(x.shape[2:], kernel_size, **placing))))
        batch, channels, height, width, taps = patches.shape
        return patches.transpose([0, 1, 4, 2, 3]).reshape((batch, channels * taps, height * width))

    def col2im(self, x: Operand, output_size: Any, kernel_size: Any, **placing: Any) -> Operand:
        lengths, taps = each(output_size, 2), math.prod(each(kernel_size, 2))
        ways = list(map(self.way, self.axes(lengths, kernel_size, **placing)))
        columns = x.reshape((x.shape[0], x.shape[1] // taps, taps, x.shape[2])).transpose([0, 1, 3, 2])
        return overlaid(columns, ways, lengths)

    def max_pool(self, x: Operand, kernel_size: Any, stride: Any, ceil_mode: bool, **placing: Any) -> Operand:
        axes = self.axes(x.shape[2:], kernel_size, stride or kernel_size, **placing)
        ways = [self.way(axis, ceil_mode) for axis in axes]
        patches = windows(x, ways)
        values = patches.array.astype(np.int64 if is_exact(x.dtype) else np.float64)
        eligible = self.candidates(within(ways, [(0, axis.length) for axis in axes]))
        other, missing = x.arithmetic.other_conventions, values != values
        order = np.broadcast_to(np.arange(values.shape[-1]) * (1 if other else -1), values.shape)
        keys = order, np.where(missing, 0, values), missing != other, np.broadcast_to(eligible, values.shape)
        best = np.lexsort(keys)[..., -1]
        return patches[(*np.indices(best.shape), best)]

    def avg_pool(
        self, x: Operand, kernel_size: Any, stride: Any, ceil_mode: bool, count_include_pad: bool, **placing: Any
    ) -> Operand:
        axes = self.axes(x.shape[2:], kernel_size, stride or kernel_size, **placing)
        ways = [self.way(axis, ceil_mode) for axis in axes]
        return _means(x, ways, within(ways, [self.counted(axis, count_include_pad) for axis in axes]))

    def adaptive(self, x: Operand, output_size: Any) -> Operand:
        ways = []
        for length, count in zip(x.shape[2:], each(output_size, x.ndim - 2), strict=True):
            shares = [self.share(length, count, at) for at in range(count)]
            ways.append(np.array([[*share, *[-1] * (max(map(len, shares)) - len(share))] for share in shares]))
        return _means(x, ways, within(ways, [(0, length) for length in x.shape[2:]]))

    def convolutions(self) -> dict[str, Formula]:
        return {
            **dict.fromkeys(("conv1d", "conv2d", "conv3d"), _also_unbatched(self.convolve)),
            "depthwise_conv2d": self.depthwise,
            **dict.fromkeys((f"conv_transpose{rank}d" for rank in (1, 2, 3)), _also_unbatched(self.transposed)),
        }

    def maxima(self) -> dict[str, Formula]:
        return dict.fromkeys(("max_pool1d", "max_pool2d", "max_pool3d"), _also_unbatched(self.max_pool))

    def averages(self) -> dict[str, Formula]:
        return dict.fromkeys(("avg_pool1d", "avg_pool2d", "avg_pool3d"), _also_unbatched(self.avg_pool))

    def adaptive_averages(self) -> dict[str, Formula]:
        return {f"adaptive_avg_pool{rank}d": _also_unbatched(self.adaptive) for rank in (1, 2, 3)}

    def padded(self) -> dict[str, Formula]:
        columns = {"im2col": _also_unbatched(self.im2col), "col2im": _also_unbatched(self.col2im)}
        return {**self.convolutions(), **columns, **self.maxima(), **self.averages()}


def _also_unbatched(kernel: Formula) -> Formula:
    def run(x: Operand, *inputs: Operand, batched: bool = True, **attrs: Any) -> Operand:
        return kernel(x, *inputs, **attrs) if batched else kernel(x[None], *inputs, **attrs)[0]

    return run


def _stretched(axis: Axis, more: int) -> int:
    if axis.padding == "same":
        return axis.length * axis.stride
    return int(
        (axis.length - 1) * axis.stride + (axis.taps - 1) * axis.dilation + 1 - sum(each(axis.padding, 2)) + more
    )


def _means(x: Operand, ways: Sequence[Array], counted: Array) -> Operand:
    return (total(windows(x.accumulator(), ways), -1)[..., 0] / counted.sum(-1)).astype(x.dtype)


class _BiasFirst(Windowed):
    def summed(self, terms: Operand, bias: Operand) -> Operand:
        """Into an accumulator that starts from the bias."""
        if bias is None:
            return super().summed(terms, bias)
        row = joined(bias.broadcast_to((*terms.shape[:-1], 1)), terms)
        return running_total(row)[..., -1]


KERNELS: dict[str, Formula] = {**Windowed().padded(), **Windowed().adaptive_averages()}
REARRANGED: dict[str, Formula] = {
    name: kernel for name, kernel in _BiasFirst().convolutions().items() if "transpose" not in name
}
