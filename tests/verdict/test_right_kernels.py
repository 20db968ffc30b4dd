"""Answers that NumPy, PyTorch or JAX give, and that are right."""

import numpy as np
import pytest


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
