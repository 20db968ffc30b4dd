"""The ladder of grades, special values, kinks and conventions."""

from math import inf, nan

import numpy as np
import pytest

from opconform.results.records import Grade
from opconform.suite.check import Tolerance

ONE = {"cotangents": (np.asarray(1.0),)}


def test_a_fast_approximation_is_inaccurate_and_not_wrong(bench):
    sigmoid = bench("sigmoid", x=[-17.9])
    assert sigmoid.outcome([1.6832e-8 + 7e-8]) == "inaccurate"
    assert sigmoid.judged([8.9e-8]).grade is Grade.RELAXED
    assert sigmoid.outcome([8.9e-8], profile="relaxed") == "pass"
    assert sigmoid.outcome([1e-5], profile="relaxed") == "wrong"


def test_strict_asks_for_float32_inside_a_half_precision_op(bench):
    exp = bench("exp", "float16", x=[1.0])
    assert exp.judged([2.719]).grade is Grade.STRICT
    assert exp.judged([2.723]).grade is Grade.CONFORMANT
    assert exp.outcome([2.723], profile="strict") == "inaccurate"


def test_addition_must_round_to_nearest(bench):
    add = bench("add", x=[1.0], y=[0.75 * 2**-23])
    assert add.outcome([1 + 2**-23]) == "pass"
    assert add.outcome([1.0]) == "inaccurate"


def test_what_does_not_round_must_be_exact(bench):
    assert bench("floor", x=[1.5]).outcome([1 - 2**-24], profile="relaxed") == "wrong"
    assert bench("trunc_divide", x=[6.0], y=[3.0]).outcome([1.0]) == "wrong"


def test_a_last_place_beyond_the_range_is_inaccurate(bench):
    verdict = bench("tanh", x=[9.0]).judged([1 + 2**-23])
    assert (verdict.kind.value, verdict.message) == ("inaccurate", "results leave the op's range, [-1, 1]")


def test_integers_are_exact_past_2_to_the_53(bench):
    add = bench("add", "int64", x=[2**53], y=[1])
    assert add.outcome([2**53 + 1]) == "pass"
    assert add.judged([2**53]).worst[0].expected == "9007199254740993"


@pytest.mark.parametrize(
    ("op", "x", "right", "wrong"),
    [
        ("softplus", nan, nan, inf),
        ("softplus", 100, 100, inf),
        ("cosh", 89, 2.2448064e38, inf),
        ("exp", 100, inf, 3.4e38),
        ("log", -1, nan, 0),
        ("log", 0, -inf, nan),
        ("sqrt", -0.0, -0.0, 0.0),
        ("gelu_tanh", 1e30, 1e30, nan),
    ],
)
def test_special_values_are_required(bench, op, x, right, wrong):
    assert bench(op, x=[x]).outcome([right]) == "pass"
    assert bench(op, x=[x]).outcome([wrong]) in ("special", "wrong")


def test_a_sum_that_rounds_back_to_the_largest_number_need_not_be_infinite(bench):
    assert bench("add", "float16", x=[65504, 1], y=[1e-4, 1]).outcome([65504, 2]) == "pass"
    assert bench("add", "float16", x=[65504], y=[65504]).outcome([65504]) == "special"
    largest = np.finfo(np.float64).max
    assert bench("trunc_divide", "float64", x=[-largest], y=[1]).outcome([-largest]) == "pass"


def test_a_derivative_stays_required_where_a_square_overflows(bench):
    assert bench("gelu", kind="grad", x=[1e25], sample=ONE).outcome([nan]) == "special"


def test_a_limit_that_the_formula_turns_into_nan_is_open(bench):
    assert bench("gelu", x=[-inf]).outcome([123.0]) == "survived"
    assert bench("gelu", x=[-inf, nan]).outcome([0, 0]) == "special"


def test_rows_beside_a_degenerate_one_are_still_checked(bench):
    softmax = bench("softmax", x=[[-inf, -inf], [0, -inf]])
    assert softmax.outcome([[0, 0], [1, 0]]) == "pass"
    assert softmax.outcome([[nan, nan], [nan, nan]]) == "special"


def test_float16_intermediates_may_overflow_but_a_mean_may_not(bench):
    assert bench("l2_norm", "float16", x=[300, 400]).outcome(inf) == "survived"
    assert bench("mean", "float16", x=[60000, 60000]).outcome(inf) == "special"


@pytest.mark.parametrize("tolerance", [None, Tolerance(atol=1e-6)])
@pytest.mark.parametrize(
    ("slope", "outcome"), [(1.0508, "pass"), (1.4, "pass"), (1.758, "pass"), (1, "wrong"), (1.8, "wrong")]
)
def test_a_kink_accepts_what_lies_between_its_sides(bench, slope, outcome, tolerance):
    assert bench("selu", kind="grad", x=[0], sample=ONE, check={"tolerance": tolerance}).outcome([slope]) == outcome


def test_a_kink_has_no_second_derivative(bench):
    assert bench("selu", kind="gradgrad", x=[0], sample=ONE).outcome([9], [9]) == "survived"


def test_equal_inputs_need_equal_answers_even_where_any_will_do(bench):
    assert bench("relu", kind="grad", x=[0, 0], sample=ONE).outcome([0, 1]) == "inconsistent"
    assert bench("gelu", x=[-inf, -inf]).outcome([0, nan]) == "inconsistent"
    assert bench("gelu", x=[-inf, -inf]).outcome([nan, nan]) == "survived"


def test_an_undefined_integer_may_depend_on_its_position(bench):
    cast = bench("cast", x=[-4e9, -4e9, 3], attrs={"to": "uint32"})
    assert cast.outcome(np.array([2**31, 256, 3], np.uint32)) == "pass"


@pytest.mark.parametrize(
    ("gradient", "outcome"),
    [
        ([0.5, 0, 0.5], "pass"),
        ([1, 0, 0], "pass"),
        ([0, 0, 1], "pass"),
        ([1, 0, 1], "inconsistent"),
        ([0, 1, 0], "wrong"),
    ],
)
def test_tied_maxima_share_one_gradient(bench, gradient, outcome):
    assert bench("max", kind="grad", x=[3, 1, 3], sample=ONE).outcome(gradient) == outcome


def test_a_backend_may_follow_any_one_convention(bench):
    rows = bench("max", x=[[nan, 1, 4], [1, nan, 4]], attrs={"axis": 1})
    assert rows.judged([nan, nan]).conventions == {"NaN in max": "propagates"}
    assert rows.judged([4, 4]).conventions == {"NaN in max": "is skipped"}
    assert rows.outcome([nan, 4]) == "inconsistent"
    assert bench("max", x=[nan, nan]).outcome(-inf) == "special"


def test_subnormals_may_be_kept_or_flushed_except_in_float16(bench):
    relu = bench("relu", x=[1e-40])
    assert relu.judged([1e-40]).conventions.get("subnormal inputs") != "are flushed"
    assert relu.outcome([0]) == "pass"
    assert bench("floor", x=[-1e-40]).judged([-0.0]).conventions == {"subnormal inputs": "are flushed"}
    assert bench("neg", "float16", x=[3e-5]).outcome([0]) == "wrong"


def test_a_product_that_underflows_is_no_sign_of_flushing(bench):
    x, y = np.float32([1e-40, 1e-40, 1e-40]), np.float32([1e-20, 1e-30, 1.1e10])
    multiply = bench("multiply", x=x, y=y)
    assert multiply.judged(x * y).conventions == {"subnormal inputs": "are kept"}
    assert multiply.judged([0, 0, 0]).conventions == {"subnormal inputs": "are flushed"}


def test_integer_overflow_may_wrap_or_saturate_and_sums_may_widen(bench):
    add = bench("add", "int8", x=[100], y=[100])
    assert [add.outcome([answer]) for answer in (-56, 127, 0)] == ["pass", "pass", "wrong"]
    total = bench("sum", "int8", x=[1, 2])
    assert [total.outcome(np.array(3, dtype)) for dtype in ("int8", "int64", "float32")] == ["pass", "pass", "dtype"]


def test_a_constant_sum_gets_the_worst_case_and_a_shuffled_one_much_less(bench):
    tenths = np.full(65536, 0.1, np.float32)
    in_sequence = np.array(np.cumsum(tenths)[-1])
    assert bench("sum", x=tenths, sample={"shuffled": True}).outcome(in_sequence) == "pass"
    noise = np.random.RandomState(0).uniform(-1, 1, 65536).astype(np.float32)
    shuffled, written = (bench("sum", x=noise, sample={"shuffled": flag}).expected[0] for flag in (True, False))
    assert shuffled.allowance(Grade.CONFORMANT) < written.allowance(Grade.CONFORMANT) / 1000


def test_a_narrow_accumulator_is_wrong(bench):
    total = bench("sum", "float16", x=[0.1] * 4096)
    assert (total.outcome(409.5), total.outcome(432.75)) == ("pass", "wrong")
