"""`take` and `scatter_total`, which the families that move elements are built on."""

import numpy as np
import pytest

from opconform.dtypes import narrow, widen
from opconform.reference.autodiff import vjp
from opconform.reference.bounds.setting import Setting, precision_of, under
from opconform.reference.bounds.value import OPEN, Value
from opconform.reference.primitives.gathering import NOWHERE, places, rearranged, scatter_total, take
from opconform.suite import draws

INDEX = np.array([[2, NOWHERE], [0, 2]])
KINDS = {
    "float": np.array([1.5, -2, 4]),
    "complex": np.array([1.5j, -2, 4 + 1j]),
    "integer": np.array([2**70, -2, 4], object),
    "bool": np.array([True, False, True]),
}


def computing_in(dtype):
    return under(Setting(dtype, precision_of(dtype)))


def tracked(values):
    value = Value(np.array(values, float))
    value.tracked = True
    return value


@pytest.fixture(autouse=True)
def _float32():
    with computing_in("float32"):
        yield


@pytest.mark.parametrize("kind", KINDS)
def test_take_keeps_the_kind_of_number_at_any_rank(kind):
    x = KINDS[kind]
    for index, due in [(INDEX, [[x[2], 0], [x[0], x[2]]]), (np.array(1), x[1]), (np.zeros((0, 2), int), [])]:
        taken = take(Value(x), index)
        assert (taken.v.tolist(), taken.v.dtype, taken.shape) == (due, x.dtype, index.shape)
        assert not taken.e.any()


def test_take_moves_bounds_and_special_values_with_their_elements():
    taken = take(Value(np.array([-0.0, np.nan, np.inf]), [0.25, OPEN, 0]), np.array([0, 2, NOWHERE, 1]))
    np.testing.assert_equal(taken.v, [-0.0, np.inf, 0.0, np.nan])
    np.testing.assert_equal(taken.e, [0.25, 0, 0, OPEN])


def test_an_empty_tensor_can_be_padded_and_a_scalar_repeated():
    assert take(Value(np.zeros((0, 3))), np.full(2, NOWHERE)).v.tolist() == [0, 0]
    assert rearranged(Value(2.5), lambda at: np.tile(at, 2)).v.tolist() == [2.5, 2.5]
    assert rearranged(Value(KINDS["float"]), lambda at: at[1]).v.tolist() == -2


@pytest.mark.parametrize("kind", ["float", "complex", "integer"])
def test_scatter_total_adds_repeats_and_drops_what_goes_nowhere(kind):
    x = KINDS[kind]
    assert scatter_total(Value(x), np.array([3, NOWHERE, 3]), (2, 2)).v.tolist() == [[0, 0], [0, x[0] + x[2]]]
    assert scatter_total(Value(x), np.array(0), ()).v.tolist() == x[0] + x[1] + x[2]
    assert scatter_total(Value(x[:0]), np.zeros(0, int), (2,)).v.tolist() == [0, 0]


def test_only_a_sum_of_several_terms_is_rounded():
    summed = scatter_total(Value(np.array([1, 2, 3, np.nan]), [0, 0, 0, OPEN]), np.array([0, 0, 1, NOWHERE]), (3,))
    assert summed.v.tolist() == [3, 3, 0]
    assert summed.e.tolist() == pytest.approx([3 * 2.0**-24, 0, 0])


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_the_bound_holds_for_a_sum_in_the_working_dtype(dtype):
    terms, index = narrow(draws.uniform(0, (600,), 0, 1), dtype), np.arange(600) % 50
    sums = np.zeros(50, terms.dtype)
    for at, term in zip(index, terms, strict=True):
        sums[at] += term
    with computing_in(dtype):
        summed = scatter_total(Value(widen(terms)), index, (50,))
    assert 0.05 < (np.abs(widen(sums) - summed.v) / summed.e).max() <= 1


def test_a_sum_that_overflows_in_some_order_is_open():
    with computing_in("float16"):
        summed = scatter_total(Value(np.array([6e4, 6e4, -6e4, 6e4])), np.array([0, 0, 0, 1]), (2,))
    np.testing.assert_equal(summed.e, [OPEN, 0])


def test_each_is_the_derivative_of_the_other():
    x, cotangent = tracked([1, 2, 3]), tracked([[10, 20], [30, 40]])
    [gradient] = vjp([take(x, INDEX)], [cotangent], [x])
    [second] = vjp([gradient], [Value(np.array([5.0, 6, 7]))], [cotangent])
    assert gradient.v.tolist() == [30, 0, 50]
    assert second.v.tolist() == [[7, 0], [5, 7]]


def test_the_derivative_of_a_broadcast_index():
    x = tracked([[1, 2], [3, 4]])
    [gradient] = vjp([scatter_total(x, places((2,)), (3,))], [Value(np.array([5.0, 6, 7]))], [x])
    assert gradient.v.tolist() == [[5, 6], [5, 6]]
