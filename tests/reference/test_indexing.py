"""The indexing ops against formulas written as loops, and what they leave open or refuse."""

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.suite import draws


def built(shape, element):
    result = np.zeros(shape, object)
    for at in np.ndindex(shape):
        result[at] = element(*at)
    return result


def scattered(x, pairs, combine):
    result = x.copy()
    for at, update in pairs:
        result[at] = combine(result[at], update)
    return result


def down_columns(combine):
    return lambda x, indices, updates: scattered(
        x, [((indices[i, j], j), updates[i, j]) for i, j in np.ndindex(indices.shape)], combine
    )


def segments(combine):
    return lambda x, ids: built((2, 2), lambda s, j: combine([x[i, j] for i in range(len(ids)) if ids[i] == s]))


NEGATIVE = {"allow_negative": True}
SEGMENTED = [(5, 2), np.array([1, 0, -1, 1, 1])], {"num_segments": 2, "drop_negative": True}
OPS = {
    "gather": (
        lambda x, at: built((2, 2, 2), lambda i, j, k: x[i, at[j, k]]),
        [(2, 3), np.array([[2, -1], [0, 2]])],
        {"axis": 1, **NEGATIVE},
    ),
    "gather_elements": (
        lambda x, at: built((3, 2), lambda i, j: x[at[i, j], j]),
        [(2, 2), np.array([[1, 0], [-1, 1], [0, -2]])],
        {"axis": 0, **NEGATIVE},
    ),
    "gather_nd": (
        lambda x, at: built((2, 2), lambda b, i: x[b, at[b, i, 0], at[b, i, 1]]),
        [(2, 2, 3), np.array([[[1, 2], [-1, -1]], [[0, 1], [1, -3]]])],
        {"batch_dims": 1, **NEGATIVE},
    ),
    "scatter_elements": (
        down_columns(lambda old, new: new),
        [(3, 2), np.array([[2, 0], [0, -2]]), (2, 2)],
        {"axis": 0, **NEGATIVE},
    ),
    "scatter_add": (
        down_columns(lambda old, new: old + new),
        [(3, 2), np.array([[2, 0], [-1, 1]]), (2, 2)],
        {"axis": 0, **NEGATIVE},
    ),
    "scatter_nd": (
        lambda x, at, updates: scattered(x, zip(at[:, 0], updates, strict=True), lambda old, new: old + new),
        [(3, 2), np.array([[2], [0], [-1]]), (3, 2)],
        {"reduction": "add", **NEGATIVE},
    ),
    "embedding": (lambda weight, at: built((3, 2), lambda i, j: weight[at[i], j]), [(3, 2), np.array([2, 0, 2])], {}),
    "segment_sum": (segments(sum), *SEGMENTED),
    "segment_mean": (segments(lambda terms: sum(terms) / len(terms)), *SEGMENTED),
    "segment_max": (segments(max), *SEGMENTED),
}


@pytest.mark.parametrize("op", OPS)
def test_against_flint(audit, op):
    formula, forms, attrs = OPS[op]
    inputs = [draws.uniform(at, form, -3, 3) if isinstance(form, tuple) else form for at, form in enumerate(forms)]
    audit(op, "float64", formula, inputs, attrs)


def test_either_of_two_writes_may_stay(bench):
    trial = bench("scatter_elements", x=[1, 2, 3], indices=np.array([0, 2, 0]), updates=[7, 8, 9])
    assert [trial.outcome(y) for y in ([7, 2, 8], [9, 2, 8], [9, 2, 3])] == ["pass", "pass", "wrong"]
    assert [trial.outcome([first, 2, 8]) for first in (1, 16)] == ["wrong", "wrong"]


def test_slices_that_are_written_twice_may_mix(bench):
    trial = bench("scatter_nd", x=[[1, 2]], indices=np.array([[0], [0]]), updates=[[3, 4], [5, 6]])
    assert [trial.outcome([row]) for row in ([3, 4], [3, 6], [4, 3])] == ["pass", "pass", "wrong"]


def test_only_contested_updates_have_open_gradients(bench):
    trial = bench("scatter_elements", kind="grad", x=[1, 2, 3], indices=np.array([0, 2, 0]), updates=[7, 8, 9])
    assert [gradient.open.tolist() for gradient in trial.expected] == [[False] * 3, [True, False, True]]


@pytest.mark.parametrize(
    ("op", "accepted"), [("segment_sum", [0]), ("segment_mean", [0, np.nan]), ("segment_max", [0, -np.inf, -65504])]
)
def test_empty_segments_all_follow_one_convention(bench, op, accepted):
    trial = bench(op, "float16", attrs={"num_segments": 3}, x=[-2], segment_ids=np.array([1]))
    for first in (0, np.nan, -np.inf, -65504, -2):
        assert (trial.outcome([first, -2, first]) == "pass") == (first in accepted)
    assert trial.outcome([0, -2, accepted[-1] or 1]) != "pass"


def test_a_segment_of_nothing_but_nan_is_nan_even_where_nan_is_skipped(bench):
    trial = bench("segment_max", attrs={"num_segments": 2}, x=[np.nan, np.nan, 1], segment_ids=np.array([0, 1, 1]))
    assert [trial.outcome(y) for y in ([np.nan, np.nan], [np.nan, 1], [-np.inf, 1])] == ["pass", "pass", "special"]


@pytest.mark.parametrize(
    ("op", "attrs", "indices", "message"),
    [
        ("gather", {}, [2], "out of range"),
        ("gather", {}, [-1], "negative"),
        ("gather", NEGATIVE, [-3], "out of range"),
        ("gather", {}, [0.5], "must be integers"),
        ("gather_elements", {}, [[0]], "may differ only along axis 1"),
        ("gather_nd", {}, [[2, 0]], "out of range"),
        ("gather_nd", {"batch_dims": 1}, [[0]], "batch axes"),
        ("embedding", {"padding_index": 2}, [0], "out of range"),
    ],
)
def test_invalid_indices(bench, op, attrs, indices, message):
    first = "weight" if op == "embedding" else "x"
    with pytest.raises(InputError, match=message):
        bench(op, attrs=attrs, **{first: [[1, 2, 3], [4, 5, 6]]}, indices=np.array(indices))
