"""The entries for ONNX's attention and rotary embeddings."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.tracing import NoReference, Wire, constant, require, step, steps
from opconform.reference.bounds.limits import require_room


def _by_head(x: Wire, heads: int) -> Wire:
    return x if x.ndim == 4 else step("transpose", x.reshape((*x.shape[:2], heads, -1)), axes=(0, 2, 1, 3))


def _with_heads_as_in(given: Wire, y: Wire) -> Wire:
    return y if given.ndim == 4 else step("transpose", y, axes=(0, 2, 1, 3)).reshape((*given.shape[:2], -1))


def attention(
    outputs: int,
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
    softmax_precision: int = 0,
    qk_matmul_output_mode: int = 0,
    left_window_size: int = -1,
    right_window_size: int = -1,
) -> list[Wire]:
    wide_enough = (query.dtype, "float64", "float32")[: 2 if query.dtype == "float64" else 3]
    require(not softmax_precision or dtype_name(softmax_precision) in wide_enough, "if its softmax is not narrowed")
    q, k, v = _by_head(query, q_num_heads), _by_head(key, kv_num_heads), _by_head(value, kv_num_heads)
    back, ahead = (None if it < 0 else it for it in (left_window_size, right_window_size))
    sight: dict[str, Any] = {"causal": bool(is_causal), "look_back": back, "look_ahead": ahead}
    new, first = k.shape[2], lengths.array - q.shape[2] if lengths else 0
    if past_key and past_value:
        k, v, first = step("concat", [past_key, k], axis=2), step("concat", [past_value, v], axis=2), past_key.shape[2]
    keys = k.shape[2]
    seen = partial(_seen, q.shape[2], keys, first, lengths.array if lengths else keys, **sight)
    if mask and mask.shape[-1] < keys:
        widths = [*[(0, 0)] * (mask.ndim - 1), (0, keys - mask.shape[-1])]
        mask = step("pad", mask, widths=widths, value=0 if mask.dtype == "bool" else -math.inf)
    mask, bias = (mask, None) if mask and mask.dtype == "bool" else (None, mask and mask.cast(q.dtype))
    if past_key and new != q.shape[2]:  # our op places the last query at the last key
        mask, sight = _both(mask, seen()), {}
    elif past_key:
        lengths = constant(keys, "int64", query.shape[:1])
    y = step("scaled_dot_product_attention", q, k, v, mask, bias, lengths, scale=scale, softcap=softcap, **sight)
    results = [_with_heads_as_in(query, y), k, v]
    if outputs > 3:
        results.append(_scores(qk_matmul_output_mode, q, k, _both(mask, seen()), bias, scale, softcap))
    return results


def _seen(
    queries: int, keys: int, first: Any, filled: Any, *, causal: bool, look_back: int | None, look_ahead: int | None
) -> Array:
    """Which keys each query sees, given the first query's position and the number of keys, perhaps for each sample."""
    require_room((np.size(first), queries, keys))
    at = np.arange(keys)
    distance = at - np.reshape(first, (-1, 1, 1, 1)) - np.arange(queries)[:, None]
    lowest, highest = -math.inf if look_back is None else -look_back, math.inf if look_ahead is None else look_ahead
    return np.asarray(
        (at < np.reshape(filled, (-1, 1, 1, 1))) & (distance >= lowest) & (distance <= (0 if causal else highest))
    )


def _both(mask: Wire | None, seen: Array) -> Wire | None:
    if seen.all():
        return mask
    return step("logical_and", mask, constant(seen, "bool")) if mask else constant(seen, "bool")


def _scores(
    stage: int, q: Wire, k: Wire, mask: Wire | None, bias: Wire | None, scale: float | None, softcap: float
) -> Wire:
    """Plain, capped, masked, or after the softmax."""
    if (group := q.shape[1] // k.shape[1]) > 1:
        k = step("gather", k, constant(np.arange(q.shape[1]) // group, "int64"), axis=1)
    scores = (q * (q.shape[-1] ** -0.5 if scale is None else scale)) @ step("transpose", k, axes=(0, 1, 3, 2))
    if stage >= 1 and softcap:
        scores = step("tanh", scores / softcap) * softcap
    if stage >= 2:
        scores = scores + bias if bias else scores
        scores = step("where", mask, scores, -math.inf) if mask else scores
    if stage < 3:
        return scores
    blind = (scores.array == -math.inf).all(-1, keepdims=True)
    weights = step("softmax", scores, axis=-1)
    return step("where", constant(blind, "bool"), 0, weights) if blind.any() else weights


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
