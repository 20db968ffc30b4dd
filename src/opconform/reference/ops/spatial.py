"""Pooling by a norm or over whole planes, and undoing a max pool. Tensors are [batch, channels, *spatial axes]."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np

from opconform.dtypes import FLOATS
from opconform.reference.bounds.jumps import reach
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.value import Index, Value, differentiated_as, left_open
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.reduction import max_
from opconform.reference.primitives.gathering import NOWHERE, places, take
from opconform.reference.primitives.norms import p_norm
from opconform.reference.primitives.shaping import reshape
from opconform.reference.primitives.windows import Padding, PerAxis, per_axis, slides_into, slides_over, window_index


@op(FLOATS)
def lp_pool(
    x: Value,
    *,
    kernel_size: PerAxis,
    p: int = 2,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    ceil_mode: bool = False,
) -> Value:
    """The p-th root of the sum of |x| ** p in each window. The windows are those of max_pool2d, at any rank."""
    step = kernel_size if stride is None else stride
    slides = slides_over(_lengths(x), kernel_size, step, padding, dilation, ceil_mode)
    index = window_index(x.shape, [slide.positions for slide in slides])
    return reshape(
        p_norm(x, p, 2, lambda terms: take(terms, index)), (*x.shape[:2], *(slide.stops for slide in slides))
    )


@op(FLOATS)
def global_lp_pool(x: Value, *, p: int = 2) -> Value:
    """lp_pool with one window for each plane."""
    return p_norm(x, p, tuple(range(-len(_lengths(x)), 0)))


@op(FLOATS)
def global_max_pool(x: Value) -> Value:
    """The largest element of each plane, with the conventions of max. The spatial axes stay, at size 1."""
    return max_(x, axis=tuple(range(-len(_lengths(x)), 0)), keepdims=True)


@op(FLOATS)
def max_unpool(
    x: Value,
    indices: Index,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    size: PerAxis | None = None,
    counted: Literal["in_plane", "in_tensor"] = "in_plane",
) -> Value:
    """Zeros, with each element of x at its index, which counts through its own plane or through the whole result.

    The spatial `size` is by default the least that a max pool with these attributes takes to the shape of x. Where
    indices repeat, their gradients are open, and so is the result unless the elements are equal.
    """
    slides = slides_into(_lengths(x), kernel_size, kernel_size if stride is None else stride, padding, 1, 0)
    lengths = [slide.length for slide in slides] if size is None else per_axis(size, len(slides))
    if indices.shape != x.shape or indices.dtype.kind not in "iu" or min(lengths) < 1:
        raise InvalidInput(f"it needs a whole index for each element of {x.shape}, and a positive size")
    require_room(shape := (*x.shape[:2], *lengths))
    bound = math.prod(lengths if counted == "in_plane" else shape)
    if ((indices < 0) | (indices >= bound)).any():
        raise Undefined("not every kernel checks its indices")
    starts = places((*x.shape[:2], *[1] * len(slides))) * bound if counted == "in_plane" else 0
    targets, writer = indices.astype(np.int64) + starts, np.full(math.prod(shape), NOWHERE)
    writer[targets] = places(x.shape)
    repeats = np.bincount(targets.ravel(), minlength=writer.size)[targets] > 1
    differs = repeats & ((x.v != x.v.ravel()[writer[targets]]) | (reach(x) != 0))
    y = take(differentiated_as(x, (x, lambda g: left_open(g, repeats))), writer.reshape(shape))
    return left_open(y, np.isin(places(shape), targets[differs]))


def _lengths(x: Value) -> tuple[int, ...]:
    if x.ndim < 3:
        raise InvalidInput(f"the shape {x.shape} is not a batch, channels and spatial axes")
    return x.shape[2:]
