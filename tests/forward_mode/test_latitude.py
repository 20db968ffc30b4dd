"""What a JVP may be at kinks, ties and open elements, and how little else."""

import math

import numpy as np
import pytest


@pytest.fixture
def along(bench):
    def trial(op, tangents, **inputs):
        stated = {name: np.asarray(it, float) for name, it in tangents.items()}
        return bench(op, kind="jvp", sample={"tangents": stated}, **inputs)

    return trial


def test_a_few_roundings_pass_and_no_more(along):
    exp = along("exp", {"x": [1, -3]}, x=[0.5, 2])
    true = np.exp([0.5, 2]) * [1, -3]
    assert exp.outcome(list(true * (1 + 2**-22))) == "pass"
    assert exp.outcome(list(true * (1 + 2**-19))) == "inaccurate"


def test_an_op_that_copies_must_copy_its_tangent(along):
    flip = along("flip", {"x": [0.1, 3]}, x=[1, 2], attrs={"axis": 0})
    assert flip.outcome([3, 0.1]) == "pass"
    assert flip.outcome([3, np.nextafter(np.float32(0.1), 1)]) == "inaccurate"


@pytest.mark.parametrize(("got", "outcome"), [(0, "pass"), (-1, "pass"), (-2, "pass"), (0.1, "wrong"), (-2.1, "wrong")])
def test_at_a_kink_it_lies_between_the_sides(along, got, outcome):
    assert along("relu", {"x": [-2]}, x=[0]).outcome([got]) == outcome


def test_a_seam_that_is_smooth_gives_no_latitude(along):
    assert [along("elu", {"x": [1]}, x=[0]).outcome([it]) for it in (1, 0.99, 2)] == ["pass", "wrong", "wrong"]


@pytest.mark.parametrize(("got", "outcome"), [(0, "pass"), (-5, "pass"), (5, "pass"), (5.1, "wrong")])
def test_each_input_takes_its_own_side_as_its_gradient_does(along, got, outcome):
    assert along("l1_loss", {"x": [2], "y": [3]}, x=[1], y=[1]).outcome(got) == outcome


@pytest.mark.parametrize(("got", "outcome"), [(3, "pass"), (7, "pass"), (7.1, "wrong")])
def test_kinks_in_one_sum_do_not_cancel(along, got, outcome):
    assert along("l1_norm", {"x": [1, -1, 5, 0]}, x=[0, 0, 1, 1]).outcome(got) == outcome


@pytest.mark.parametrize(("got", "outcome"), [(1, "pass"), (3, "pass"), (6, "pass"), (2, "wrong"), (9, "wrong")])
def test_a_tie_follows_a_convention_of_gradients(along, got, outcome):
    assert along("max", {"x": [1, 2, 100, 6]}, x=[4, 4, 0, 4]).outcome(got) == outcome


def test_only_what_has_no_finite_value_is_open(along):
    log = along("log", {"x": 1}, x=[0, -1, math.nan, 2])
    assert log.expected[0].open.tolist() == [True, True, True, False]
    rows = along("softmax", {"x": [[1, 2], [3, 5]]}, x=[[math.nan, 0], [-math.inf, 0]])
    assert rows.expected[0].open.tolist() == [[True, True], [False, False]]


def test_a_hermitian_matrix_gets_a_hermitian_tangent(bench):
    [call] = bench("cholesky", "complex64", "jvp", x=[[2, 1j], [-1j, 3]]).trial.calls
    tangent = call.tensors[1].data
    assert (tangent == tangent.conj().T).all()
    assert tangent[0, 1].imag


def test_either_triangle_of_a_stated_tangent_may_be_read(along):
    cholesky = along("cholesky", {"x": [[0, 0], [1, 0]]}, x=[[1, 0], [0, 1]])
    assert [cholesky.outcome([[0, 0], [it, 0]]) for it in (0, 0.5, 1)] == ["pass"] * 3


def test_a_padding_row_has_its_tangent_or_none(along):
    rows = along(
        "embedding", {"weight": [[3], [5]]}, weight=[[1], [2]], indices=np.int64([0, 1]), attrs={"padding_index": 0}
    )
    assert [rows.outcome([[it], [5]]) for it in (0, 3, 1)] == ["pass", "pass", "wrong"]


def test_a_cast_gives_its_tangent_the_new_dtype(along):
    cast = along("cast", {"x": [0.1]}, x=[1], attrs={"to": "float16"})
    assert (cast.outcome(np.float16([0.1])), cast.outcome([0.1])) == ("pass", "dtype")
