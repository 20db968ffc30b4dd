"""The entries for ONNX's products, windows and normalisations."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.model.formulas import scaled, spread
from opconform.model.onnx_format.moves import ints
from opconform.model.tracing import Wire, constant, require, step
from opconform.reference.bounds.limits import require_room

EPSILON, _MOMENTUM = np.array([1e-5, 0.9], "f4").tolist()
_SAMPLINGS = {"bilinear": "linear", "bicubic": "cubic"}  # as they were called before opset 20


def gemm(
    x: Wire,
    y: Wire,
    bias: Wire | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Wire:
    if x.ndim != 2:
        x = step("transpose", x, axes=(*range(x.ndim - 2), x.ndim - 1, x.ndim - 2)) if transA and x.ndim > 1 else x
        product = scaled(x @ (step("transpose", y) if transB else y), alpha)
        return product + scaled(bias, beta) if bias and beta else product
    if (alpha, beta, transA, transB) == (1, 1, 0, 1) and (not bias or bias.shape == y.shape[:1]):
        return step("linear", x, y, bias)
    if bias:
        return step("addmm", x, y, bias, alpha=alpha, beta=beta, transpose_x=bool(transA), transpose_y=bool(transB))
    return scaled((step("transpose", x) if transA else x) @ (step("transpose", y) if transB else y), alpha)


def grouped_matmul(x: Wire, w: Wire, groups: Wire, bias: Wire | None = None, *, transB: int = 0) -> Wire:
    """Our op takes the rows of each group together."""
    chosen, count = groups.array.ravel(), w.shape[0]
    require(((chosen >= 0) & (chosen < count)).all(), "for groups that exist")
    w, order = step("transpose", w, axes=(0, 2, 1)) if transB else w, np.argsort(chosen, kind="stable")
    rows = step("gather", x, constant(order // max(groups.shape[1], 1), "int64"))
    y = step("grouped_matmul", rows, w, constant(np.searchsorted(chosen[order], range(1, count)), "int64"))
    y = step("gather", y, constant(np.argsort(order).reshape(groups.shape), "int64"))
    return y + step("gather", bias, constant(groups.array, "int64")) if bias else y


def sliding_attrs(
    lengths: Sequence[int],
    kernel: Sequence[int],
    auto_pad: str = "NOTSET",
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
    dilations: Sequence[int] = (),
) -> dict[str, Any]:
    rank = len(kernel)
    strides, dilations, pads = strides or (1,) * rank, dilations or (1,) * rank, pads or (0,) * 2 * rank
    padding: Any = "same" if auto_pad == "SAME_UPPER" else list(zip(pads[:rank], pads[rank:], strict=True))
    if auto_pad == "SAME_LOWER":
        axes = zip(lengths, kernel, strides, dilations, strict=True)
        needed = [max((n - 1) // stride * stride + (taps - 1) * gap + 1 - n, 0) for n, taps, stride, gap in axes]
        padding = [(total - total // 2, total // 2) for total in needed]
    return {"stride": strides, "padding": padding, "dilation": dilations}


def conv(x: Wire, w: Wire, bias: Wire | None = None, *, group: int = 1, kernel_shape: Any = None, **way: Any) -> Wire:
    return step(f"conv{x.ndim - 2}d", x, w, bias, groups=group, **sliding_attrs(x.shape[2:], w.shape[2:], **way))


def conv_transpose(
    x: Wire,
    w: Wire,
    bias: Wire | None = None,
    *,
    group: int = 1,
    kernel_shape: Any = None,
    output_padding: Any = 0,
    output_shape: Any = None,
    **way: Any,
) -> Wire:
    sliding, rank = sliding_attrs(x.shape[2:], w.shape[2:], **way), x.ndim - 2
    if output_shape or way.get("auto_pad") == "SAME_LOWER":
        lengths, strides, extra = x.shape[2:], sliding["stride"], output_padding or (0,) * rank
        wanted = output_shape[-rank:] if output_shape else np.multiply(lengths, strides)
        reached = np.subtract(lengths, 1) * strides + np.subtract(w.shape[2:], 1) * sliding["dilation"] + 1 + extra
        cut = np.maximum(reached - wanted, 0)
        before = cut // 2 if way.get("auto_pad") == "SAME_UPPER" else cut - cut // 2
        sliding["padding"] = np.stack([before, cut - before], 1).tolist()
        output_padding = (extra + np.maximum(wanted - reached, 0)).tolist()
    return step(f"conv_transpose{x.ndim - 2}d", x, w, bias, groups=group, output_padding=output_padding, **sliding)


def col2im(x: Wire, size: Wire, kernel: Wire, **way: Any) -> Wire:
    lengths, sliding = ints(size), sliding_attrs(ints(size), ints(kernel), **way)
    if len(lengths) == 2:
        return step("col2im", x, output_size=lengths, kernel_size=ints(kernel), **sliding)
    axes = zip(lengths, ints(kernel), sliding["stride"], sliding["padding"], sliding["dilation"], strict=True)
    stops = [(n + sum(ends) - (taps - 1) * gap - 1) // stride + 1 for n, taps, stride, ends, gap in axes]
    places = _places(lengths, ints(kernel), stops, **sliding).T.ravel()
    terms = step("transpose", x.reshape((-1, places.size)))
    total = step("segment_sum", terms, constant(places, "int64"), num_segments=math.prod(lengths), drop_negative=True)
    return step("transpose", total).reshape((x.shape[0], -1, *lengths))


def _places(
    lengths: Sequence[int], kernel: Sequence[int], stops: Sequence[int], *, stride: Any, padding: Any, dilation: Any
) -> Array:
    """For each stop of a window and each of its taps, the place in a flattened image; -1 in the padding."""
    require_room((*stops, *kernel, len(kernel)))
    starts = np.indices(stops).reshape(len(stops), -1).T * stride
    taps = np.indices(kernel).reshape(len(kernel), -1).T * dilation
    before = np.maximum(starts[-1] + taps[-1] + 1 - lengths, 0) // 2 if padding == "same" else np.array(padding)[:, 0]
    at = starts[:, None] + taps - before
    flat = np.ravel_multi_index(tuple(np.moveaxis(at, -1, 0)), lengths, mode="clip")
    return np.where(((at >= 0) & (at < lengths)).all(-1), flat, -1)


def max_pool(
    outputs: int, x: Wire, *, kernel_shape: Any, ceil_mode: int = 0, storage_order: int = 0, **way: Any
) -> list[Wire]:
    lengths, sliding = x.shape[2:], sliding_attrs(x.shape[2:], kernel_shape, **way)
    y = step(f"max_pool{x.ndim - 2}d", x, kernel_size=kernel_shape, ceil_mode=bool(ceil_mode), **sliding)
    if outputs < 2:
        return [y]
    places, area = _places(lengths, kernel_shape, y.shape[2:], **sliding), math.prod(lengths)
    places = np.where(places < 0, places.max(1, keepdims=True), places)  # a tap in the padding repeats another
    tap = step("argmax", step("gather", x.reshape((-1, area)), constant(places, "int64"), axis=1), axis=-1)
    if storage_order:
        places = np.ravel_multi_index(np.unravel_index(places, lengths), lengths, order="F")
    rows = constant(np.arange(0, places.size, places.shape[1]), "int64")
    found = step("gather", constant(places.ravel(), "int64"), tap + rows, axis=0)
    return [y, (found + constant(np.arange(0, x.array.size, area)[:, None], "int64")).reshape(y.shape)]


def average_pool(x: Wire, *, kernel_shape: Any, ceil_mode: int = 0, count_include_pad: int = 0, **way: Any) -> Wire:
    sliding = sliding_attrs(x.shape[2:], kernel_shape, **way)
    if set(sliding["dilation"]) == {1}:  # fewer backends take the attribute at all
        del sliding["dilation"]
    edges = {"ceil_mode": bool(ceil_mode), "count_include_pad": bool(count_include_pad)}
    return step(f"avg_pool{x.ndim - 2}d", x, kernel_size=kernel_shape, **edges, **sliding)


def _for_rows(parameter: Wire, x: Wire, axis: int) -> Wire:
    """A scale or a bias, in the shape of the axes that are normalised."""
    shape = x.shape[axis:]
    return spread(parameter.reshape(parameter.shape[-len(shape) :]), shape)


def _require_stash(x: Wire, stash_type: int) -> None:
    require(stash_type == 11 or (stash_type == 1 and x.dtype != "float64"), "if its statistics are not narrowed")


def layer_norm(
    outputs: int,
    x: Wire,
    w: Wire,
    bias: Wire | None = None,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    stash_type: int = 1,
) -> list[Wire]:
    _require_stash(x, stash_type)
    y = step("layer_norm", x, _for_rows(w, x, axis), bias and _for_rows(bias, x, axis), axis=axis, eps=epsilon)
    if outputs < 2:
        return [y]
    wide, rows = x.cast("float32" if stash_type == 1 else "float64"), range(axis % x.ndim, x.ndim)
    mean, variance = (step(op, wide, axis=rows, keepdims=True) for op in ("mean", "var"))
    return [y, mean, step("rsqrt", variance + epsilon)]


def skip_layer_norm(
    x: Wire,
    skip: Wire,
    w: Wire,
    shift: Wire | None = None,
    bias: Wire | None = None,
    *,
    epsilon: float = 1e-12,
) -> tuple[Wire, None, None, Wire]:
    total = x + skip + bias if bias else x + skip
    return layer_norm(1, total, w, shift, epsilon=epsilon)[0], None, None, total


def rms_norm(x: Wire, w: Wire, *, axis: int = -1, epsilon: float = EPSILON, stash_type: int = 1) -> Wire:
    _require_stash(x, stash_type)
    return step("rms_norm", x, _for_rows(w, x, axis), axis=axis, eps=epsilon)


def batch_norm(
    outputs: int,
    x: Wire,
    w: Wire,
    bias: Wire,
    mean: Wire,
    variance: Wire,
    *,
    epsilon: float = EPSILON,
    momentum: float = _MOMENTUM,
    training_mode: int = 0,
) -> list[Wire]:
    if not training_mode:
        return [step("batch_norm", x, mean, variance, w, bias, eps=epsilon)]
    results = [step("batch_norm_training", x, w, bias, eps=epsilon)]
    for op, running in (("mean", mean), ("var", variance))[: outputs - 1]:
        current = step(op, x, axis=(0, *range(2, x.ndim))).cast(running.dtype)
        results.append(running * momentum + current * (1 - momentum))
    return results


def group_norm(x: Wire, w: Wire, bias: Wire, *, num_groups: int, epsilon: float = EPSILON, stash_type: int = 1) -> Wire:
    _require_stash(x, stash_type)
    return step("group_norm", x, w, bias, groups=num_groups, eps=epsilon)


def group_norm_by_group(x: Wire, w: Wire, bias: Wire, *, num_groups: int, epsilon: float = EPSILON) -> Wire:
    shape = (num_groups, x.shape[1] // num_groups)
    w, bias = (spread(it.reshape((num_groups, 1)), shape).reshape(x.shape[1:2]) for it in (w, bias))
    return group_norm(x, w, bias, num_groups=num_groups, epsilon=epsilon)


def local_response_norm(
    x: Wire, *, size: int, alpha: float = float(np.float32(1e-4)), beta: float = 0.75, bias: float = 1.0
) -> Wire:
    return step("local_response_norm", x, size=size, alpha=alpha, beta=beta, bias=bias)


def grid_sample(
    x: Wire, grid: Wire, *, mode: str = "linear", padding_mode: str = "zeros", align_corners: int = 0
) -> Wire:
    mode = _SAMPLINGS.get(mode, mode)
    return step("grid_sample", x, grid, mode=mode, padding=padding_mode, align_corners=bool(align_corners))
