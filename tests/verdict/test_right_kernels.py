"""Answers that NumPy, PyTorch or JAX give, and that are right."""

from math import nan

import numpy as np
import pytest

from opconform.dtypes import narrow
from opconform.results.records import Grade
from opconform.worker.messages import Reply


@pytest.mark.parametrize(
    ("x", "y", "axis", "right"),
    [
        ([[1]], [[1, 1, 1, 1]], -1, [1]),
        ([[1, 2, 2, 4]], [[-2]], -1, [-0.9]),
        ([3, -4], [[1, 1]] * 4, 0, [1, -1]),  # the axis is one that x lacks
    ],
)
def test_cosine_similarity_broadcasts_before_it_takes_lengths(bench, x, y, axis, right):
    cosine = bench("cosine_similarity", attrs={"axis": axis}, x=x, y=y)
    assert cosine.outcome(right) == "pass"
    assert cosine.outcome(np.float32(2) * np.float32(right)) == "wrong"


@pytest.mark.parametrize(
    ("low", "high", "got", "outcome"),
    [
        (nan, 2, [nan, nan], "pass"),
        (nan, 2, [1, 2], "pass"),
        (nan, 2, [2, 2], "pass"),
        (nan, 2, [1, 3], "wrong"),
        (2, nan, [nan, nan], "pass"),
        (2, nan, [2, 3], "pass"),
        (2, nan, [1, 3], "wrong"),
        (2, nan, [nan, 3], "inconsistent"),
    ],
)
def test_nan_as_a_bound_of_clip_is_a_convention(bench, low, high, got, outcome):
    assert bench("clip", x=[1, 3], min=low, max=high).outcome(got) == outcome


@pytest.mark.parametrize(("label", "outcome"), [(nan, "survived"), (0.5, "error")])
def test_binary_cross_entropy_may_refuse_a_label_that_is_no_probability(bench, label, outcome):
    refusal = Reply("error", message="RuntimeError: all elements of target should be between 0 and 1")
    assert bench("binary_cross_entropy", x=[0.5], labels=[label]).replied(refusal).status.value == outcome


def admits(trial, gradient, value):
    expected = trial.expected[gradient]
    return bool(np.all(np.abs(value - expected.value) <= expected.allowance(Grade.CONFORMANT)))


@pytest.mark.parametrize("spoilt", ["key", "value"])
def test_a_nan_may_reach_the_gradient_of_a_hidden_key(bench, spoilt):
    """A mask that is added hides the key with a weight of 0, and 0 times NaN is NaN."""
    inputs = {"query": np.ones((2, 1, 1, 1)), "key": np.ones((2, 1, 2, 1)), "value": np.ones((2, 1, 2, 1))}
    inputs[spoilt][0, 0, 0] = nan
    inputs = {name: it.tolist() for name, it in inputs.items()}
    attention = bench("scaled_dot_product_attention", kind="grad", **inputs, mask=np.array([True, False]))
    assert attention.expected[1].open[:, 0, 1, 0].tolist() == [True, False]
