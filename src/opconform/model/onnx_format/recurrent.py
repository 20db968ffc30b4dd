"""The entries for ONNX's recurrent layers, unrolled into cells."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from opconform.model.formulas import cut, select
from opconform.model.tracing import Wire, constant, require, step, steps

_BACKWARDS = {"forward": [False], "reverse": [True], "bidirectional": [False, True]}


def lstm(
    x: Wire,
    w: Wire,
    r: Wire,
    bias: Wire | None = None,
    lengths: Wire | None = None,
    h: Wire | None = None,
    c: Wire | None = None,
    peepholes: Wire | None = None,
    *,
    hidden_size: int = 0,
    direction: str = "forward",
    input_forget: int = 0,
    layout: int = 0,
) -> list[Wire]:
    require(not input_forget, "without input_forget")
    return _unrolled("lstm_cell", [0, 2, 3, 1], x, w, r, bias, lengths, [h, c], direction, layout, peepholes)


def _peeping(
    peepholes: Wire, x: Wire, h: Wire, c: Wire, w: Wire, r: Wire, x_bias: Wire | None = None, h_bias: Wire | None = None
) -> list[Wire]:
    """An LSTM cell whose gates see c too."""
    i, f, g, o = steps("split", step("linear", x, w, x_bias) + step("linear", h, r, h_bias), parts=4, axis=1)
    to_i, to_o, to_f = steps("split", peepholes, parts=3, axis=0)
    kept = step("sigmoid", f + to_f * c) * c + step("sigmoid", i + to_i * c) * step("tanh", g)
    return [step("sigmoid", o + to_o * kept) * step("tanh", kept), kept]


def gru(
    x: Wire,
    w: Wire,
    r: Wire,
    bias: Wire | None = None,
    lengths: Wire | None = None,
    h: Wire | None = None,
    *,
    hidden_size: int = 0,
    direction: str = "forward",
    linear_before_reset: int = 0,
    layout: int = 0,
) -> list[Wire]:
    return _unrolled(
        "gru_cell", [1, 0, 2], x, w, r, bias, lengths, [h], direction, layout, reset_after=bool(linear_before_reset)
    )


def rnn(
    x: Wire,
    w: Wire,
    r: Wire,
    bias: Wire | None = None,
    lengths: Wire | None = None,
    h: Wire | None = None,
    *,
    hidden_size: int = 0,
    direction: str = "forward",
    activations: Sequence[str] = ("Tanh",),
    layout: int = 0,
) -> list[Wire]:
    used = {it.lower() for it in activations[: len(_BACKWARDS[direction])]}
    require(used in ({"tanh"}, {"relu"}), "with Tanh or Relu throughout")
    return _unrolled("rnn_cell", [0], x, w, r, bias, lengths, [h], direction, layout, activation=used.pop())


def _unrolled(
    cell: str,
    gates: Sequence[int],
    x: Wire,
    w: Wire,
    r: Wire,
    bias: Wire | None,
    lengths: Wire | None,
    initial: Sequence[Wire | None],
    direction: str,
    batch_first: int = 0,
    peepholes: Wire | None = None,
    **attrs: Any,
) -> list[Wire]:
    """`gates` has ONNX's position for each of ours. Gives every h, and then the last states."""
    if batch_first:
        x, initial = _swapped(x), [it and _swapped(it) for it in initial]
    (length, batch, _), (_, width, hidden) = x.shape, r.shape
    require(not lengths or (lengths.array == length).all(), "for sequences of one length")
    rows = constant(np.arange(width).reshape(-1, hidden)[gates].ravel(), "int64")
    inputs, by_direction = [select(x, 0, at) for at in range(length)], []
    for side, backwards in enumerate(_BACKWARDS[direction]):
        biases = [cut(select(bias, 0, side), 0, start, start + width) for start in (0, width)] if bias else []
        parameters = [step("gather", it, rows, axis=0) for it in (select(w, 0, side), select(r, 0, side), *biases)]
        state = [select(it, 0, side) if it else constant(0, x.dtype, (batch, hidden)) for it in initial]
        advance = partial(_peeping, select(peepholes, 0, side)) if peepholes else partial(steps, cell, **attrs)
        outputs = []
        for given in inputs[::-1] if backwards else inputs:
            state = advance(given, *state, *parameters)
            outputs.append(state[0])
        by_direction.append([step("stack", outputs[::-1] if backwards else outputs), *state])
    y, *last = (step("stack", list(it), axis=int(at == 0)) for at, it in enumerate(zip(*by_direction, strict=True)))
    return [step("transpose", y, axes=(2, 0, 1, 3)), *map(_swapped, last)] if batch_first else [y, *last]


def _swapped(x: Wire) -> Wire:
    return step("transpose", x, axes=(1, 0, 2))
