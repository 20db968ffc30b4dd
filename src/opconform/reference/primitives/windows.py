"""Where sliding windows lie, for convolution and pooling. Tensors are [batch, channels, *spatial axes]."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, TypeVar

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.refusals import InvalidInput, Undefined
from opconform.reference.bounds.value import Value
from opconform.reference.primitives.gathering import NOWHERE, places
from opconform.reference.primitives.shaping import reshape

PerAxis: TypeAlias = int | tuple[int, ...]
Padding: TypeAlias = int | tuple[int | tuple[int, int], ...] | Literal["same"]
_T = TypeVar("_T")


@dataclass(frozen=True)
class Slide:
    """A window's way along one axis."""

    length: int
    taps: int
    stride: int
    dilation: int
    before: int = 0
    after: int = 0
    stops: int = 0

    @property
    def span(self) -> int:
        return (self.taps - 1) * self.dilation + 1

    @property
    def positions(self) -> Array:
        """For each tap and stop. Those in the padding are negative, or not below `length`."""
        require_room((self.taps, self.stops))
        return np.arange(self.taps)[:, None] * self.dilation + np.arange(self.stops) * self.stride - self.before


def spatial_shape(x: Value, rank: int) -> tuple[int, ...]:
    if x.ndim != rank + 2:
        hint = "; one sample needs `batched: false`" * (x.ndim == rank + 1)
        raise InvalidInput(f"the shape {x.shape} is not a batch, channels and {rank} spatial axes{hint}")
    return x.shape[2:]


def in_batch(x: Value, batched: bool) -> Value:
    """One sample becomes a batch of one."""
    return x if batched else reshape(x, (1, *x.shape))


def out_of_batch(y: Value, batched: bool) -> Value:
    return y if batched else reshape(y, y.shape[1:])


def has_negative(padding: Padding) -> bool:
    given = padding if isinstance(padding, tuple) else (padding,)
    return padding != "same" and any(np.min(ends) < 0 for ends in given)


def per_axis(given: int | tuple[_T, ...], rank: int) -> tuple[int | _T, ...]:
    if isinstance(given, tuple) and len(given) != rank:
        raise InvalidInput(f"{given} is not one value for each of {rank} spatial axes")
    return given if isinstance(given, tuple) else (given,) * rank


def require_no_crop(padding: Padding) -> None:
    if has_negative(padding):
        raise InvalidInput("padding cannot be negative")


def slides_over(
    lengths: Sequence[int],
    kernel: PerAxis,
    stride: PerAxis,
    padding: Padding,
    dilation: PerAxis = 1,
    ceil_mode: bool = False,
    *,
    may_crop: bool = False,
) -> list[Slide]:
    """The windows of an input with these spatial lengths."""
    slides = []
    for slide in _padded(lengths, kernel, stride, padding, dilation, may_crop):
        room = slide.before + slide.length + slide.after - slide.span
        stops = (-(-room // slide.stride) if ceil_mode else room // slide.stride) + 1
        if ceil_mode and (stops - 1) * slide.stride >= slide.before + slide.length:
            stops -= 1
        if stops < 1 or slide.length == 0:
            raise Undefined("no window fits the padded input")  # some frameworks refuse, and some return nothing
        slides.append(replace(slide, stops=stops))
    return slides


def slides_into(
    stops: Sequence[int], kernel: PerAxis, stride: PerAxis, padding: Padding, dilation: PerAxis, extra: PerAxis
) -> list[Slide]:
    """The windows of a transposed convolution: one for each element of its input, sliding over its result."""
    rank = len(stops)
    stretched = [count * step for count, step in zip(stops, per_axis(stride, rank), strict=True)]
    padded = _padded(stretched, kernel, stride, padding, dilation)
    slides = []
    for slide, count, more in zip(padded, stops, per_axis(extra, rank), strict=True):
        if not 0 <= more < (1 if padding == "same" else max(slide.stride, slide.dilation)):
            raise InvalidInput("output_padding must be below the stride or the dilation, and 0 with 'same'")
        reached = (count - 1) * slide.stride + slide.span - slide.before - slide.after
        length = slide.length if padding == "same" else reached + more
        if min(length, count) < 1:
            raise Undefined("the padding leaves no result")
        slides.append(replace(slide, length=length, stops=count))
    return slides


def window_index(shape: Sequence[int], positions: Sequence[Array]) -> Array:
    """[batch, channels, taps, stops] of places in a tensor of this shape, from [taps, stops] for each spatial axis."""
    require_room((*shape[:2], *(along.size for along in positions)))
    index, inside = np.zeros((1, 1), np.intp), np.ones((1, 1), bool)
    for length, along in zip(shape[2:], positions, strict=True):
        index = np.kron(index * length, np.ones_like(along)) + np.tile(along, index.shape)
        inside = np.kron(inside, (along >= 0) & (along < length))
    planes = places((*shape[:2], 1, 1)) * math.prod(shape[2:])
    return np.where(inside, planes + index, NOWHERE)


def _padded(
    lengths: Sequence[int],
    kernel: PerAxis,
    stride: PerAxis,
    padding: Padding,
    dilation: PerAxis,
    may_crop: bool = False,
) -> list[Slide]:
    rank = len(lengths)
    slides = list(map(Slide, lengths, per_axis(kernel, rank), per_axis(stride, rank), per_axis(dilation, rank)))
    if any(min(slide.taps, slide.stride, slide.dilation) < 1 for slide in slides):
        raise InvalidInput("the kernel's size, the stride and the dilation must be positive")
    if isinstance(padding, str):
        pairs = list(map(_same_padding, slides))
    else:
        pairs = [(ends, ends) if isinstance(ends, int) else ends for ends in per_axis(padding, rank)]
    if not may_crop:
        require_no_crop(padding)
    return [replace(slide, before=before, after=after) for slide, (before, after) in zip(slides, pairs, strict=True)]


def _same_padding(slide: Slide) -> tuple[int, int]:
    last_start = (slide.length - 1) // slide.stride * slide.stride
    needed = max(last_start + slide.span - slide.length, 0)
    return needed // 2, needed - needed // 2
