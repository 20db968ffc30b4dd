"""The entries for ONNX's products, windows and normalisations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.model.formulas import scaled, spread
from opconform.model.onnx_format.moves import ints
from opconform.model.tracing import NoReference, Wire, constant, require, step, steps

EPSILON = float(np.float32(1e-5))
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
    if (alpha, beta, transA, transB) == (1, 1, 0, 1) and (not bias or bias.shape == y.shape[:1]):
        return step("linear", x, y, bias)
    if bias:
        return step("addmm", x, y, bias, alpha=alpha, beta=beta, transpose_x=bool(transA), transpose_y=bool(transB))
    return scaled((step("transpose", x) if transA else x) @ (step("transpose", y) if transB else y), alpha)


def _sliding(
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
    return step(f"conv{x.ndim - 2}d", x, w, bias, groups=group, **_sliding(x.shape[2:], w.shape[2:], **way))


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
    sliding, rank = _sliding(x.shape[2:], w.shape[2:], **way), x.ndim - 2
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
    sliding = _sliding(ints(size), ints(kernel), **way)
    return step("col2im", x, output_size=ints(size), kernel_size=ints(kernel), **sliding)


def max_pool(x: Wire, *, kernel_shape: Any, ceil_mode: int = 0, storage_order: int = 0, **way: Any) -> Wire:
    sliding = _sliding(x.shape[2:], kernel_shape, **way)
    return step(f"max_pool{x.ndim - 2}d", x, kernel_size=kernel_shape, ceil_mode=bool(ceil_mode), **sliding)


def average_pool(x: Wire, *, kernel_shape: Any, ceil_mode: int = 0, count_include_pad: int = 0, **way: Any) -> Wire:
    sliding = _sliding(x.shape[2:], kernel_shape, **way)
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
    x: Wire,
    w: Wire,
    bias: Wire | None = None,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    stash_type: int = 1,
) -> Wire:
    _require_stash(x, stash_type)
    return step("layer_norm", x, _for_rows(w, x, axis), bias and _for_rows(bias, x, axis), axis=axis, eps=epsilon)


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
    return layer_norm(total, w, shift, epsilon=epsilon), None, None, total


def rms_norm(x: Wire, w: Wire, *, axis: int = -1, epsilon: float = EPSILON, stash_type: int = 1) -> Wire:
    _require_stash(x, stash_type)
    return step("rms_norm", x, _for_rows(w, x, axis), axis=axis, eps=epsilon)


def batch_norm(
    x: Wire,
    w: Wire,
    bias: Wire,
    mean: Wire,
    variance: Wire,
    *,
    epsilon: float = EPSILON,
    momentum: float = 0.9,
    training_mode: int = 0,
) -> Wire:
    if training_mode:
        return step("batch_norm_training", x, w, bias, eps=epsilon)
    return step("batch_norm", x, mean, variance, w, bias, eps=epsilon)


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


def _by_head(x: Wire, heads: int) -> Wire:
    return x if x.ndim == 4 else step("transpose", x.reshape((*x.shape[:2], heads, -1)), axes=(0, 2, 1, 3))


def _with_heads_as_in(given: Wire, y: Wire) -> Wire:
    return y if given.ndim == 4 else step("transpose", y, axes=(0, 2, 1, 3)).reshape((*given.shape[:2], -1))


def attention(
    query: Wire,
    key: Wire,
    value: Wire,
    mask: Wire | None = None,
    past_key: Wire | None = None,
    past_value: Wire | None = None,
    lengths: Wire | None = None,
    *,
    is_causal: int = 0,
    scale: float | None = None,
    q_num_heads: int = 0,
    kv_num_heads: int = 0,
    softcap: float = 0.0,
    qk_matmul_output_mode: int = 0,
    left_window_size: int = -1,
    right_window_size: int = -1,
) -> tuple[Wire, ...]:
    heads = [_by_head(query, q_num_heads), _by_head(key, kv_num_heads), _by_head(value, kv_num_heads)]
    back, ahead = (None if it < 0 else it for it in (left_window_size, right_window_size))
    if past_key and past_value:
        is_placed = is_causal or (back, ahead) != (None, None)
        require(not is_placed or heads[0].shape[2] == heads[1].shape[2], "for as many new keys as queries")
        heads[1:] = [step("concat", list(pair), axis=2) for pair in zip((past_key, past_value), heads[1:], strict=True)]
        lengths = constant(heads[1].shape[2], "int64", query.shape[:1])
    masks = (mask, None) if mask and mask.dtype == "bool" else (None, mask)
    attrs = {"causal": bool(is_causal), "scale": scale, "look_back": back, "look_ahead": ahead, "softcap": softcap}
    y = _with_heads_as_in(query, step("scaled_dot_product_attention", *heads, *masks, lengths, **attrs))
    return (y, *heads[1:]) if past_key else (y,)


def group_query_attention(
    query: Wire,
    key: Wire | None,
    value: Wire | None,
    past_key: Wire | None,
    past_value: Wire | None,
    last: Wire,
    total: Wire,
    *,
    num_heads: int,
    kv_num_heads: int,
    scale: float = 0.0,
    softcap: float = 0.0,
    local_window_size: int = -1,
    do_rotary: int = 0,
    rotary_interleaved: int = 0,
) -> tuple[Wire, ...]:
    if not (key and value and past_key and past_value) or do_rotary:
        raise NoReference("it has a reference only for separate keys and values, with a cache and no rotation")
    require((last.array + 1 == past_key.shape[2] + query.shape[1]).all(), "for a cache with no padding")
    heads = _by_head(query, num_heads), _by_head(key, kv_num_heads), _by_head(value, kv_num_heads)
    back = None if local_window_size < 0 else local_window_size - 1
    y, *cache = steps(
        "cached_attention", *heads, past_key, past_value, scale=scale or None, look_back=back, softcap=softcap
    )
    return (_with_heads_as_in(query, y), *cache)


def rotary_embedding(
    x: Wire,
    cos: Wire,
    sin: Wire,
    positions: Wire | None = None,
    *,
    interleaved: int = 0,
    rotary_embedding_dim: int = 0,
    num_heads: int = 0,
) -> Wire:
    heads = _by_head(x, num_heads)
    require(2 * cos.shape[-1] == (rotary_embedding_dim or heads.shape[-1]), "with an angle for each pair that it turns")
    return _with_heads_as_in(x, step("rotary_embedding", heads, cos, sin, positions, interleaved=bool(interleaved)))


def grid_sample(
    x: Wire, grid: Wire, *, mode: str = "linear", padding_mode: str = "zeros", align_corners: int = 0
) -> Wire:
    mode = _SAMPLINGS.get(mode, mode)
    return step("grid_sample", x, grid, mode=mode, padding=padding_mode, align_corners=bool(align_corners))
