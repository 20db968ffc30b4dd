"""The sorting ops against Python's own sort, and the orders that they accept."""

import numpy as np
import pytest

from opconform.suite import draws

NAN = np.nan


def three_smallest(x):
    ranked = [sorted(range(len(row)), key=row.__getitem__)[:3] for row in x]
    return np.array([row[at] for row, at in zip(x, ranked, strict=True)]), np.array(ranked)


OPS = {
    "sort": (lambda x: np.array([sorted(column, reverse=True) for column in x.T]).T, {"axis": 0, "descending": True}),
    "top_k": (three_smallest, {"k": 3, "largest": False}),
}
X = draws.uniform(0, (2, 4), -3, 3)


def test_sort_against_flint(audit):
    formula, attrs = OPS["sort"]
    audit("sort", "float64", formula, [X], attrs)


def test_top_k_and_its_derivatives(bench):
    """Not by `audit`, whose formulas have a cotangent for every output."""
    formula, attrs = OPS["top_k"]
    assert bench("top_k", "float64", attrs=attrs, x=X).outcome(*formula(X)) == "pass"
    for order, kind in enumerate(("grad", "gradgrad"), 1):
        trial = bench("top_k", "float64", kind, attrs=attrs, x=X)
        *_, cotangent = (tensor.data for tensor in trial.trial.calls[0].tensors)
        rows, chosen = np.arange(2)[:, None], formula(X)[1]
        gradient = np.zeros_like(X)
        if order == 1:
            gradient[rows, chosen] = cotangent
        assert trial.outcome(gradient, *([cotangent[rows, chosen]] if order == 2 else [])) == "pass"


@pytest.mark.parametrize(
    ("result", "passes"),
    [
        ([1, 2, 3, NAN], True),
        ([NAN, 1, 2, 3], True),
        ([1, NAN, 2, 3], True),  # it stays in place
        ([1, 2, NAN, 3], False),
        ([3, NAN, 1, 2], False),
        ([1, 2, 3, 3], False),
    ],
)
def test_where_nan_may_go(bench, result, passes):
    assert (bench("sort", x=[3, NAN, 2, 1]).outcome(result) == "pass") == passes


def test_nan_goes_to_the_same_end_of_every_row(bench):
    assert bench("sort", x=[[2, NAN, 1]] * 2).outcome([[1, 2, NAN], [NAN, 1, 2]]) != "pass"


@pytest.mark.parametrize(("stable", "reversed_ties"), [(True, "wrong"), (False, "pass")])
def test_ties_keep_their_order_only_if_asked(bench, stable, reversed_ties):
    trial = bench("argsort", attrs={"descending": True, "stable": stable}, x=[5, 7, 5, 1])
    outcomes = [trial.outcome(np.array(order)) for order in ([1, 0, 2, 3], [1, 2, 0, 3], [3, 0, 2, 1])]
    assert outcomes == ["pass", reversed_ties, "wrong"]


def test_negative_zero_may_tie_or_be_less(bench):
    trial = bench("argsort", x=[0.0, -0.0, 0.0])
    outcomes = [trial.outcome(np.array(order)) for order in ([0, 1, 2], [1, 0, 2], [0, 2, 1])]
    assert outcomes == ["pass", "pass", "wrong"]


def test_a_tie_across_the_last_place_is_open_and_one_beyond_it_is_not(bench):
    x, attrs = [1, 5, 9, 5, 1], {"k": 2}
    assert bench("top_k", attrs=attrs, x=x).outcome([9, 5], np.array([2, 3])) == "pass"
    assert bench("top_k", kind="grad", attrs=attrs, x=x).expected[0].open.tolist() == [False, True, False, True, False]


@pytest.mark.parametrize("indices", [[1, 1], [1, 2], [3, -1], [1, 4]])
def test_tied_indices_must_still_name_distinct_tied_elements(bench, indices):
    assert bench("top_k", attrs={"k": 2}, x=[5, 5, 1, 5]).outcome([5, 5], np.array(indices)) == "wrong"


def test_integers_that_no_float_tells_apart(bench):
    x = np.array([2**64 - 1, 2**64 - 3, 2**64 - 2], np.uint64)
    assert bench("argsort", "uint64", x=x).expected[0].value.tolist() == [1, 2, 0]


@pytest.mark.parametrize(
    ("values", "inverse", "passes"),
    [
        ([0, 4, NAN, NAN], [1, 3, 0, 2, 0], True),
        ([0, 4, NAN], [1, 2, 0, 2, 0], True),
        ([4, NAN, 0, NAN], [0, 1, 2, 3, 2], True),
        ([4, NAN, 0], [1, 2, 0, 2, 0], False),  # the indices are those of another order
        ([-0.0, 0, 4, NAN], [2, 3, 1, 3, 0], False),
    ],
)
def test_what_unique_may_give(bench, values, inverse, passes):
    assert (bench("unique", x=[4, NAN, 0.0, NAN, -0.0]).outcome(values, np.array(inverse)) == "pass") == passes


def test_nan_is_found_at_either_end(bench):
    trial = bench("searchsorted", sequence=[1, 2], values=[NAN, 2])
    assert [trial.outcome(np.array([at, 1])) for at in range(3)] == ["pass", "wrong", "pass"]
