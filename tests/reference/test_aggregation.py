"""Sums of several tensors, further reductions and gates, against flint."""

import numpy as np
import pytest
from flint import arb

from opconform.suite import draws

ROWS = (2, 3)


def standardized(x):
    centred = x - x.sum(0) / 3
    return centred / (np.sqrt((centred * centred).sum(0) / 3) + 0.25)


def extreme(pick):
    return lambda x: (np.array([pick(row) for row in x]), np.array([pick(range(3), key=row.item) for row in x]))


# For each op: its formula, its inputs' shapes and its attributes, once or more.
OPS = {
    "add_n": [(lambda a, b, c: a + b + c, [ROWS, (3,), (2, 1)], {})],
    "mean_n": [(lambda a, b, c: (a + b + c) / 3, [ROWS, (3,), (2, 1)], {})],
    "log_sum": [(lambda x: np.log(x.sum(1)), [ROWS], {"axis": -1})],
    "sum_of_squares": [(lambda x: (x * x).sum(0), [ROWS], {"axis": 0})],
    "max_with_index": [(extreme(max), [ROWS], {})],
    "min_with_index": [(extreme(min), [ROWS], {})],
    "lp_normalize": [
        (lambda x: x / np.sqrt((x * x).sum(1, keepdims=True)), [ROWS], {}),
        (lambda x: x / abs(x).sum(0), [ROWS], {"axis": 0, "p": 1}),
    ],
    "standardize": [(standardized, [(3, 2)], {"axis": 0, "eps": 0.25})],
    "thresholded_relu": [(lambda x: np.where(x > 0.5, x, arb(0)), [ROWS], {"alpha": 0.5})],
}


@pytest.mark.parametrize(("op", "row"), [(op, row) for op, rows in OPS.items() for row in rows])
def test_values_and_both_derivatives(audit, op, row):
    formula, shapes, attrs = row
    inputs = [draws.uniform(at, shape, 0.5 if op == "log_sum" else -3, 3) for at, shape in enumerate(shapes)]
    audit(op, "float64", formula, [tuple(inputs)] if op.endswith("_n") else inputs, attrs)


def test_a_row_of_zeros_stays_zero_and_is_judged(bench):
    trial = bench("lp_normalize", "float32", x=[[0, 0], [3, 4]])
    assert trial.outcome([[0, 0], [0.6, 0.8]]) == "pass"
    assert trial.outcome([[np.nan, np.nan], [0.6, 0.8]]) != "pass"


def test_hardmax_takes_the_first_of_a_tie(bench):
    trial = bench("hardmax", "float32", x=[1, 5, 5])
    assert [trial.outcome(it) for it in ([0, 1, 0], [0, 0, 1], [0, 1, 1])] == ["pass", "wrong", "wrong"]


def test_a_threshold_may_be_rounded_before_it_is_compared(bench):
    above = float(np.float32(0.1))
    trial = bench("thresholded_relu", "float32", x=[above, 0.2], attrs={"alpha": 0.1})
    assert [trial.outcome(it) for it in ([above, 0.2], [0, 0.2], [0, 0])] == ["pass", "pass", "wrong"]
