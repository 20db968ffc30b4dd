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
        (2, nan, [2, 2], "pass"),
        (2, nan, [1, 3], "wrong"),
        (2, nan, [nan, 3], "inconsistent"),
    ],
)
def test_nan_as_a_bound_of_clip_is_a_convention(bench, low, high, got, outcome):
    assert bench("clip", x=[1, 3], min=low, max=high).outcome(got) == outcome


def test_each_bound_of_clip_has_its_own_convention(bench):
    assert bench("clip", x=[1, 1], min=[nan, 0], max=[2, nan]).outcome([nan, 1]) == "pass"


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


@pytest.mark.parametrize(("dtype", "lost"), [("bfloat16", 2.0**-8), ("float16", 2.0**-11)])
@pytest.mark.parametrize(
    ("op", "attrs", "weight", "may_round"),
    [
        ("instance_norm", {}, [1], True),
        ("group_norm", {"groups": 1}, [1], True),
        ("conv1d", {}, [[[1]]], True),
        ("conv_transpose1d", {}, [[[1]]], True),
        ("batch_norm_training", {}, [1], False),  # its sums run over the whole batch
    ],
)
def test_the_gradient_of_a_bias_may_round_the_sum_of_each_sample(bench, op, attrs, weight, may_round, dtype, lost):
    sample = {"cotangents": (np.array([[[1, lost]], [[-1, 0]]]),)}
    trial = bench(op, dtype, "grad", attrs=attrs, sample=sample, x=[[[1, 2]], [[1, 2]]], weight=weight, bias=[0])
    assert admits(trial, 2, lost)
    assert admits(trial, 2, 0) == may_round
    assert not admits(trial, 2, 8 * lost)


def test_the_sum_within_a_sample_must_still_be_kept_in_float32(bench):
    sample = {"cotangents": (np.array([[[1, 2.0**-8, -1]], [[0, 0, 0]]]),)}
    conv = bench("conv1d", "bfloat16", "grad", sample=sample, x=[[[1, 2, 3]]] * 2, weight=[[[1]]], bias=[0])
    assert admits(conv, 2, 2.0**-8)
    assert not admits(conv, 2, 0)


def test_an_einsum_that_sums_nothing_may_round_the_terms_of_its_gradient(bench):
    near_one = 1 + 2.0**-10  # its square is no float16
    xs = narrow([1], "float16"), narrow([near_one, -1 - 2.0**-9], "float16")
    sample = {"cotangents": (np.array([[near_one, 1]]),)}
    outer = bench("einsum", "float16", "grad", attrs={"equation": "i,j->ij"}, sample=sample, xs=xs)
    assert admits(outer, 0, 2.0**-20)
    assert admits(outer, 0, 0)
    assert not admits(outer, 0, 0.02)


def test_a_complex_convolution_may_round_the_gradient_of_its_bias(bench):
    """Three real convolutions give its real part as (re - im) + im."""
    sample = {"cotangents": (np.array([[[2.0**-25 + 1j]]]),)}
    conv = bench("conv1d", "complex64", "grad", sample=sample, x=[[[1]]], weight=[[[1]]], bias=[0])
    assert admits(conv, 2, 2.0**-23 + 1j)
    assert not admits(conv, 2, 1e-5 + 1j)


@pytest.mark.parametrize(("equation", "outcome"), [("ij,j->j", "pass"), ("ij,i->j", "dtype")])
def test_an_einsum_may_widen_the_integers_that_it_sums_within_one_operand(bench, equation, outcome):
    xs = np.array([[1, 2], [3, 4]], np.int32), np.array([1, 1], np.int32)
    einsum = bench("einsum", "int32", attrs={"equation": equation}, xs=xs)
    assert einsum.outcome(np.array([4, 6], np.int32)) == "pass"
    assert einsum.outcome(np.array([4, 6], np.int64)) == outcome


def test_the_gradient_of_cumprod_may_divide_although_another_row_has_a_zero(bench):
    sample = {"cotangents": (np.array([[1.5 * 2.0**-17], [1]]),)}
    cumprod = bench("cumprod", "float16", "grad", sample=sample, x=[[2.0**-7], [0]])
    assert admits(cumprod, 0, np.array([[2.0**-16], [1]]))  # the cotangent times the result is subnormal
    assert not admits(cumprod, 0, np.array([[2.0**-13], [1]]))
