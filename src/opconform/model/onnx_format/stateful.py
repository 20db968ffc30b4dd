"""The entries for the layers that stand in for attention in hybrid language models."""

from __future__ import annotations

from typing import Any

from opconform.model.formulas import cut
from opconform.model.tracing import Wire, constant, require, step, steps


def causal_conv(*inputs: Wire | None, activation: str = "none", dilation: int = 1, ndim: int = 1) -> list[Wire]:
    require(ndim == 1, "along one axis")
    return steps("causal_conv1d", *inputs, dilation=dilation, activation="none" if activation == "none" else "silu")


def linear_attention(
    outputs: int,
    query: Wire,
    key: Wire,
    value: Wire,
    state: Wire | None = None,
    decay: Wire | None = None,
    beta: Wire | None = None,
    *,
    q_num_heads: int,
    kv_num_heads: int,
    v_num_heads: int = 0,
    update_rule: str = "gated_delta",
    scale: float = 0.0,
    chunk_size: int = 64,
) -> list[Wire]:
    """A third output has the state after each position."""
    require(("gated" in update_rule, "delta" in update_rule) == (bool(decay), bool(beta)), "with its rule's inputs")
    (batch, length, _), heads = query.shape, v_num_heads or kv_num_heads
    is_mixed = state and state.dtype != query.dtype
    working, kept = "float32" if is_mixed else query.dtype, (state or query).dtype

    def unpacked(x: Wire | None, count: int) -> Any:
        return x and x.cast(working).reshape((batch, length, count, x.shape[2] // count))

    q, k, v, decay = map(unpacked, (query, key, value, decay), (q_num_heads, kv_num_heads, heads, heads))
    whole, state = [q, k, v, decay, beta and beta.cast(working)], state and state.cast(working)
    is_stepwise = outputs > 2 and length > 0
    parts = [[it and cut(it, 1, at, at + 1) for it in whole] for at in range(length)] if is_stepwise else [whole]
    results, states = [], []
    for part in parts:
        y, state = steps("linear_attention", *part[:3], state, *part[3:], scale=scale or None)
        results.append(y)
        states.append(state.cast(kept))
    y = step("concat", results, axis=1) if is_stepwise else results[0]
    found = [y.reshape((batch, length, y.shape[2] * y.shape[3])).cast(query.dtype), states[-1]]
    if is_stepwise:
        return [*found, step("stack", states, axis=1)]
    return [*found, constant(0, kept, (batch, 0, *states[0].shape[1:]))][: max(outputs, 2)]
