"""Faults in attention, rotary embeddings and recurrent cells."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.faults.fault import Fault, fault, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.sequence import attention, blockwise_attention, cached_attention, gru_cell, lstm_cell
from opconform.selftest.kernels.traced import Operand
from opconform.selftest.request import Kernel, Request

_ATTENTION = "scaled_dot_product_attention"

CANNOT_SHOW = [("second-derivative-lost second-derivative-scaled", "rotary_embedding", "linear")]


def _unmasked(request: Request, correct: Kernel) -> list[Array]:
    masks = [at for at, array in enumerate(request.arrays) if array.dtype == bool]
    return correct(request.reading(np.ones_like, masks))


@fault(only([_ATTENTION]), "ordinary-masked")
def mask_ignored(request: Request, correct: Kernel) -> list[Array]:
    """Every query sees every key, whatever the mask."""
    return _unmasked(request, correct)


@fault(only([_ATTENTION]), "ordinary-masked", orders=(1,))
def mask_ignored_backward(request: Request, correct: Kernel) -> list[Array]:
    """The backward kernel works the weights out again, without the mask."""
    return _unmasked(request, correct)


@fault(only([_ATTENTION, "cached_attention"]), "ordinary-window")
def window_off_by_one(request: Request, correct: Kernel) -> list[Array]:
    """The window is taken to count the query's own key."""
    back = request.call.attrs.get("look_back")
    return correct(request.with_attrs(look_back=back - 1) if back else request)


@fault(only([_ATTENTION]), "ordinary-lengths")
def first_length_for_all(request: Request, correct: Kernel) -> list[Array]:
    """Every sequence of a batch gets the first one's length."""
    lengths = [at for at, array in enumerate(request.arrays) if array.dtype.kind == "i"]
    return correct(request.reading(lambda given: np.resize(given[:1], given.shape), lengths))


@fault(only(["rotary_embedding"]), "table")
def rotated_backwards(request: Request, correct: Kernel) -> list[Array]:
    """Each pair is turned by the opposite angle."""
    return correct(request.reading(np.negative, [2]))


@fault(only(["rotary_embedding"]), "ordinary-positions")
def positions_ignored(request: Request, correct: Kernel) -> list[Array]:
    """The tables' rows are taken in order, whatever the positions."""
    return correct(request.reading(lambda at: np.indices(at.shape)[-1], [3]))


@fault(only(["lstm_cell", "gru_cell"]), "table")
def second_bias_lost(request: Request, correct: Kernel) -> list[Array]:
    """Only the input's bias is added."""
    has_both = len(request.call.arguments) == len(request.op.inputs)
    return correct(request.reading(np.zeros_like, request.operands[-1:] if has_both else []))


def _causal_from_the_end(query: Operand, key: Operand, *others: Operand, **attrs: Any) -> Operand:
    return attention(query, key, *others, **attrs, ahead=key.shape[2] - query.shape[2])


def faults() -> Iterator[Fault]:
    for name, doc, kernel, likely in (
        ("causality-off-by-one", "A query sees the key after its own.", partial(attention, ahead=1), "causal"),
        (
            "causal-from-the-end",
            "The last query is aligned with the last key.",
            _causal_from_the_end,
            "ordinary-causal",
        ),
        (
            "heads-dealt-in-turn",
            "Shared heads serve the query's heads in turn, not in groups.",
            partial(attention, groups=lambda heads, shared: np.arange(heads) % shared),
            "ordinary-grouped",
        ),
        (
            "blocks-not-rescaled",
            "The sum over earlier blocks of keys is not rescaled when the maximum grows.",
            partial(blockwise_attention, rescales=False),
            "ordinary",
        ),
        (
            "hidden-block-gives-nan",
            "A first block of keys that are all hidden gives exp(-inf + inf).",
            partial(blockwise_attention, guards=False),
            "masked",
        ),
    ):
        yield wrong_formulas(name, doc, {_ATTENTION: kernel}, likely)
    yield wrong_formulas(
        "capped-after-masking",
        "The soft cap comes last, and so makes the -inf of a hidden key finite.",
        {_ATTENTION: partial(attention, caps_last=True), "cached_attention": partial(cached_attention, caps_last=True)},
        "ordinary-capped",
    )
    yield wrong_formulas(
        "past-not-counted",
        "The first new query has the position of the first key in the cache.",
        {"cached_attention": partial(cached_attention, counts_past=False)},
    )
    yield wrong_formulas(
        "gates-in-wrong-order",
        "The weights are read in ONNX's order of the gates.",
        {"lstm_cell": partial(lstm_cell, order=(0, 2, 3, 1)), "gru_cell": partial(gru_cell, order=(1, 0, 2))},
        "table",
    )
