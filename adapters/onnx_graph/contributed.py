"""Bindings to ONNX Runtime's own ops, in the domain com.microsoft, for the runtimes that read them."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
from onnx import helper

from opconform.worker import Binding

from ..symbolic import fixed
from .graph import Value, node
from .ops.recurrence import packed_attention

_DOMAIN = "com.microsoft"


def _node(op_type: str, inputs: Sequence[Value | None], shapes: Sequence[Any], **attributes: Any) -> list[Value]:
    """ONNX has no schema for it, so the caller gives the results' shapes. They have the first input's dtype."""
    first = inputs[0]
    assert first is not None
    graph, name = first.graph, f"{op_type}_{len(first.graph.nodes)}"
    if first.dtype == "float64" and op_type != "CDist":
        raise NotImplementedError(f"{op_type} takes no float64")
    taken, results = ["" if it is None else it.name for it in inputs], [f"{name}_{at}" for at in range(len(shapes))]
    graph.nodes.append(helper.make_node(op_type, taken, results, name, domain=_DOMAIN, **attributes))
    declared = [tuple(getattr(size, "name", size) for size in shape) for shape in shapes]
    return [Value(graph, result, first.dtype, shape) for result, shape in zip(results, declared)]


def _matmul_4bit(
    x: Value,
    weight: Value,
    scale: Value,
    zero_point: Value | None = None,
    bias: Value | None = None,
    *,
    block_size: int,
) -> Value:
    rows, blocks = scale.shape
    shape = (rows, blocks, block_size // 2)
    known = x.graph.constants.get(weight.name)
    # The kernel repacks a weight beforehand only if that is an initializer itself.
    blobs = (
        weight.reshape(shape) if known is None else weight.constant(np.frombuffer(known.raw_data, "u1").reshape(shape))
    )
    inputs = [
        x,
        blobs,
        scale,
        *([zero_point, None, bias] if bias is not None else [zero_point][: zero_point is not None]),
    ]
    sizes = {"K": blocks * block_size, "N": rows, "bits": 4, "block_size": block_size}
    return _node("MatMulNBits", inputs, [(*x.shape[:-1], rows)], **sizes)[0]


def _cached_attention(
    query: Value,
    key: Value,
    value: Value,
    past_key: Value,
    past_value: Value,
    *,
    scale: float | None,
    look_back: int | None,
    softcap: float,
) -> list[Value]:
    """It takes the new positions before the heads. Its window counts the query's own key."""
    (batch, heads, new, width), shared = query.shape, key.shape[1]
    [total] = fixed([past_key.shape[2] + new])
    merged = [
        node("Transpose", x, perm=(0, 2, 1, 3)).reshape((batch, new, x.shape[1] * x.shape[3]))
        for x in (query, key, value)
    ]
    lengths = [query.constant(total - 1, "int32").expand((batch,)), query.constant(total, "int32")]
    y, *cache = _node(
        "GroupQueryAttention",
        [*merged, past_key, past_value, *lengths],
        [(batch, new, heads * width), *[(batch, shared, total, width)] * 2],
        num_heads=heads,
        kv_num_heads=shared,
        scale=None if scale is None else float(scale),
        local_window_size=None if look_back is None else look_back + 1,
        softcap=float(softcap) or None,
    )
    return [node("Transpose", y.reshape((batch, new, heads, width)), perm=(0, 2, 1, 3)), *cache]


def _causal_conv1d(x: Value, weight: Value, *optional: Any, dilation: int, activation: str) -> list[Value]:
    shapes = [x.shape, (*x.shape[:2], (weight.shape[2] - 1) * dilation)]
    gaps = None if dilation == 1 else dilation
    return _node("CausalConvWithState", [x, weight, *optional], shapes, dilation=gaps, activation=activation)


def _linear_attention(query: Value, key: Value, value: Value, *optional: Any, scale: float | None) -> list[Value]:
    inputs, attributes = packed_attention(query, key, value, *optional, scale=scale)
    if "v_num_heads" in attributes:
        raise NotImplementedError("the contributed LinearAttention has no v_num_heads")
    (batch, length, heads, width), (shared, features) = query.shape, value.shape[2:]
    shapes = [(batch, length, heads * features), (batch, shared, width, features)]
    y, state = _node("LinearAttention", inputs, shapes, **attributes)
    return [y.reshape((batch, length, heads, features)), state]


def _cdist(x: Value, y: Value, *, p: float) -> Value:
    if p != 2 or (len(x.shape), len(y.shape)) != (2, 2):
        raise NotImplementedError("CDist has only Euclidean distances, between the rows of two matrices")
    return _node("CDist", [x, y], [(x.shape[0], y.shape[0])], metric="euclidean")[0]


OPS: dict[str, Binding] = {
    "matmul_4bit": _matmul_4bit,
    "cached_attention": _cached_attention,
    "causal_conv1d": _causal_conv1d,
    "linear_attention": _linear_attention,
    "cdist": _cdist,
}
