"""Faults in the layers that carry a state, and in the backward pass that takes one."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.faults.fault import Fault, fault, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.stateful import causal_conv1d, group_norm_grad, linear_attention
from opconform.selftest.request import Kernel, Request


@fault(only(["causal_conv1d", "linear_attention"]))
def state_ignored(request: Request, correct: Kernel) -> list[Array]:
    """Every call starts from zeros."""
    return correct(request.reading(np.zeros_like, [it for it in request.call.arguments[3:4] if isinstance(it, int)]))


@fault(only(["rnn_cell"]))
def recurrence_transposed(request: Request, correct: Kernel) -> list[Array]:
    """The square matrix for the state is read by columns."""
    return correct(request.reading(np.transpose, [3]))


@fault(only(["batch_norm_with_state"]))
def momentum_reversed(request: Request, correct: Kernel) -> list[Array]:
    """The momentum is taken for the share that stays, as in ONNX."""
    return correct(request.with_attrs(momentum=1 - request.call.attrs["momentum"]))


def faults() -> Iterator[Fault]:
    yield wrong_formulas(
        "short-call-forgets",
        "The new state is cut from the new elements alone.",
        {"causal_conv1d": partial(causal_conv1d, keeps_past=False)},
        "ordinary-token",
    )
    yield wrong_formulas(
        "recalled-before-decay",
        "The delta rule reads the state before it has decayed.",
        {"linear_attention": partial(linear_attention, recalls_decayed=False)},
    )
    yield wrong_formulas(
        "states-dealt-in-turn",
        "Shared heads serve the others in turn, not in groups.",
        {"linear_attention": partial(linear_attention, groups=lambda heads, shared: np.arange(heads) % shared)},
    )
    yield wrong_formulas(
        "mean-taken-for-a-constant",
        "No gradient flows through the mean.",
        {"group_norm_grad": partial(group_norm_grad, centres=False)},
    )
