"""Results that are judged by the identities they satisfy, and signs that a backend may choose."""

from math import nan

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.suite.check import Tolerance
from opconform.worker.messages import Reply

X = [[3, -1], [4, 7]]
Q, R = np.float32([[0.6, -0.8], [0.8, 0.6]]), np.float32([[5, 5], [0, 5]])
SIGNS = [np.float32([first, second]) for first in (1, -1) for second in (1, -1)]


@pytest.mark.parametrize("signs", SIGNS)
def test_factors_pass_with_any_signs(bench, signs):
    verdict = bench("qr", x=X).judged(Q * signs, R * signs[:, None])
    assert (verdict.status.value, verdict.conventions) == ("pass", {})


@pytest.mark.parametrize(
    ("q", "r", "broken"),
    [
        (-Q, R, "q @ r"),
        (Q * 2, R / 2, "q.H @ q"),
        (np.eye(2, dtype="float32"), np.float32(X), "out[1]"),
    ],
)
def test_the_evidence_names_the_identity_that_is_broken(bench, q, r, broken):
    verdict = bench("qr", x=X).judged(q, r)
    assert (verdict.kind.value, verdict.worst[0].output) == ("wrong", broken)
    assert [output.name for output in verdict.evidence.outputs if output.bad] == [broken]


def test_factors_may_not_be_withheld(bench):
    assert bench("eigh", x=[[2, 0], [0, 2]]).replied(Reply("error")).status.failed
    assert bench("qr", x=[[1], [2]]).replied(Reply("error")).status.failed


def test_any_basis_of_an_eigenspace_passes_if_it_is_orthonormal(bench):
    eigh = bench("eigh", x=[[2, 0], [0, 2]])
    assert eigh.outcome([2, 2], Q) == "pass"
    assert eigh.outcome([2, 2], [[1, 0.6], [0, 0.8]]) == "wrong"


def test_singular_values_descend_to_zero_even_within_rounding(bench):
    values = bench("svd", x=[[1, 0, 0], [0, 1, 0], [0, 0, 0]], attrs={"vectors": False})
    assert values.outcome([1 + 2**-23, 1, 1e-8]) == "pass"
    assert values.outcome([1, 1 + 2**-23, 0]) == "wrong"
    assert values.outcome([1, 1, -1e-8]) == "wrong"


def test_an_ill_conditioned_solution_may_be_far_off_only_if_its_residual_is_small(bench):
    solve = bench("solve", x=[[1, 1], [1, 1 + 2**-12]], y=[2, 2 + 2**-12])
    assert solve.outcome([1.001, 0.999]) == "pass"
    assert solve.judged([1.001, 1.001]).worst[0].output == "x @ out"
    assert bench("solve", x=[[1, 1], [1, -1]], y=[2, 0]).outcome([1.001, 0.999]) == "wrong"


def test_a_small_residual_on_either_side_will_do_for_an_inverse(bench):
    x = np.float32([[1, 1], [1, 1 + 2**-12]])
    true, drift = np.linalg.inv(np.float64(x)), np.outer([1, -1], [1, 1])
    assert bench("inv", x=x).outcome(np.float32(true + drift)) == "pass"
    assert bench("inv", x=x).outcome(np.float32(true + drift.T)) == "pass"
    assert bench("inv", x=x).outcome(np.float32(true + 1)) == "wrong"


def test_a_singular_matrix_may_be_refused_but_may_not_spoil_the_others(bench):
    inv = bench("inv", x=[[[1, 2], [2, 4]], [[2, 0], [0, 4]]])
    assert inv.replied(Reply("error")).status.value == "survived"
    assert inv.outcome([[[nan, 7], [0, 0]], [[0.5, 0], [0, 0.25]]]) == "pass"
    assert inv.outcome(np.full((2, 2, 2), nan, "float32")) == "special"


def test_a_nan_may_not_be_lost_in_the_factors(bench):
    qr = bench("qr", x=[[nan, -1], [4, 7]])
    assert qr.outcome(Q, R) == "special"
    assert qr.outcome(Q * nan, R * nan) == "pass"


def test_stated_factors_are_one_answer_of_many(bench):
    assert bench("qr", x=X, sample={"expected": (np.float64(Q), np.float64(R))}).outcome(-Q, -R) == "pass"
    with pytest.raises(InputError, match="the expected values give the wrong q @ r"):
        bench("qr", x=X, sample={"expected": (np.float64(-Q), np.float64(R))})


def test_a_stated_tolerance_decides(bench):
    loose = {"tolerance": Tolerance(atol=0.01)}
    assert bench("qr", x=X, check=loose).outcome(Q * np.float32(1.001), R) == "pass"
    assert bench("qr", x=X, check=loose).outcome(Q * np.float32(1.1), R) == "wrong"
    assert bench("solve", x=[[100, 0], [0, 100]], y=[100, 100], check=loose).outcome([1.005, 1]) == "pass"


def test_against_another_target_the_signs_need_not_agree(bench):
    qr = bench("qr", x=X)
    assert qr.outcome(-Q, -R, against=[qr.reply(Q, R)]) == "pass"
    assert qr.outcome(-Q, R, against=[qr.reply(Q, R)]) == "wrong"


def test_a_derivative_may_follow_either_sign_of_a_vector_but_nothing_between(bench):
    # For one column r is ±|x|, so its gradient is ±x/|x|.
    qr = bench("qr", kind="grad", x=[[3], [4]], sample={"cotangents": (np.zeros(()), np.ones(()))})
    assert [qr.outcome([[0.6 * scale], [0.8 * scale]]) for scale in (1, -1, 0.5)] == ["pass", "pass", "wrong"]
    assert qr.judged([[0.6], [0.8]]).conventions == {}
    assert qr.outcome([[0.6], [-0.8]]) == "wrong"


@pytest.mark.parametrize("sign", [1, -1])
def test_a_nan_does_not_hide_which_sign_was_followed(bench, sign):
    qr = bench("qr", kind="grad", x=[[3], [4]], sample={"cotangents": (np.zeros(()), np.ones(()))})
    verdict = qr.judged([[0.6 * sign], [np.nan]])
    assert (verdict.kind.value, verdict.bad) == ("special", 1)


def test_a_derivative_that_depends_on_too_many_signs_is_open(bench):
    x, eye = np.diag(np.float32([1, 2, 3, 4, 5, 6])), np.eye(6, dtype="float32")
    assert bench("eigh", kind="grad", x=x).outcome(eye) == "survived"
    of_values = bench("eigh", kind="grad", x=x, sample={"cotangents": (np.ones(()), np.zeros(()))})
    assert (of_values.outcome(eye), of_values.outcome(-eye)) == ("pass", "wrong")


@pytest.mark.parametrize("op", ["inv", "cholesky", "det"])
def test_a_wrong_complex_result_has_evidence(bench, op):
    trial = bench(op, "complex64", x=[[2, 1j], [-1j, 2]])
    verdict = trial.judged(np.full(trial.expected[0].value.shape, 1j, np.complex64))
    assert (verdict.kind.value, bool(verdict.evidence.outputs)) == ("wrong", True)
