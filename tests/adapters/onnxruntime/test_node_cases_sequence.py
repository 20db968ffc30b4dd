"""Attention, rotary embeddings and recurrent layers, as ONNX's node cases have them."""

import numpy as np
import pytest

from opconform.suite import draws


def attention(query, key, value, mask=None, *caches, is_causal=0, scale=None, **attrs):
    past, _, lengths = (*caches, None, None, None)[:3]
    back, ahead = (None if (size := attrs.pop(f"{side}_window_size", -1)) < 0 else size for side in ("left", "right"))
    ours = {"causal": bool(is_causal), "scale": scale, "look_back": back, "look_ahead": ahead}
    ours["softcap"] = attrs.pop("softcap", 0.0)
    if query.ndim != 4 or past is not None or attrs or (mask is not None and mask.shape[-1] != key.shape[2]):
        return None
    masks = [mask, None] if mask is None or mask.dtype == bool else [None, mask]
    return "scaled_dot_product_attention", [query, key, value, *masks, lengths], ours


def rotary_embedding(x, *angles, interleaved=0, rotary_embedding_dim=0, num_heads=0):
    return ("rotary_embedding", [x, *angles], {"interleaved": bool(interleaved)}) if x.ndim == 4 else None


def in_our_order(gates, weight, recurrence, bias=None):
    """`gates` says where ONNX has each of ours."""
    parameters = [weight[0], recurrence[0], *([] if bias is None else np.split(bias[0], 2))]
    return [np.concatenate([np.split(parameter, len(gates))[gate] for gate in gates]) for parameter in parameters]


def gru(x, *parameters, hidden_size, **attrs):
    """Only one step, forward and from zero, is a cell."""
    if attrs or len(parameters) > 3 or len(x) > 1:
        return None
    inputs = [x[0], np.zeros((x.shape[1], hidden_size), x.dtype), *in_our_order((1, 0, 2), *parameters)]
    return "gru_cell", inputs, {"reset_after": False}, lambda h: [h[0]]


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check({"Attention": attention, "RotaryEmbedding": rotary_embedding, "GRU": gru})
    assert len(agreed) >= 25
    assert {check.op for check in agreed} == {"scaled_dot_product_attention", "rotary_embedding", "gru_cell"}


def test_the_helper_behind_the_lstm_cases_agrees(bench):
    """The cases themselves state no c after one step, and give every gate the same weights."""
    helper = pytest.importorskip("onnx.backend.test.case.node.lstm").LSTMHelper
    shapes = [(1, 2, 5), (1, 2, 3), (1, 2, 3), (1, 12, 5), (1, 12, 3), (1, 24)]
    x, h, c, *parameters = (draws.uniform(seed, shape, -1, 1) for seed, shape in enumerate(shapes))
    _, new_h, new_c = helper(X=x, initial_h=h, initial_c=c, **dict(zip("WRB", parameters, strict=True))).step()
    named = zip(("x_weight", "h_weight", "x_bias", "h_bias"), in_our_order((0, 2, 3, 1), *parameters), strict=True)
    trial = bench("lstm_cell", "float64", x=x[0], h=h[0], c=c[0], **dict(named))
    assert (trial.outcome(new_h[0], new_c[0]), trial.outcome(new_c[0], new_h[0])) == ("pass", "wrong")
