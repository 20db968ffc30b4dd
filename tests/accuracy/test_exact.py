import math

import numpy as np
import pytest
from scipy import special

pytest.importorskip("flint")

from opconform.accuracy.exact import exact
from opconform.accuracy.formulas import FORMULAS
from opconform.dtypes import FLOATS
from opconform.reference.op import catalogue

POINTS = np.array([-6.3, -2.4, -0.7, -0.2, 0.3, 0.8, 1.7, 4.1, 7.2])
LIBRARY_NAMES = {"asin": "arcsin", "acos": "arccos", "atan": "arctan", "asinh": "arcsinh", "acosh": "arccosh"}
LIBRARY_NAMES |= {
    "atanh": "arctanh",
    "neg": "negative",
    "lgamma": "gammaln",
    "sigmoid": "expit",
    "log_sigmoid": "log_expit",
}
IN_LIBRARIES = {
    op: function
    for op in FORMULAS
    if (function := getattr(np, name := LIBRARY_NAMES.get(op, op), None) or getattr(special, name, None))
}


@pytest.mark.parametrize("op", IN_LIBRARIES)
def test_values_agree_with_numpy_and_scipy(op):
    with np.errstate(invalid="ignore"):
        np.testing.assert_allclose(exact(op, POINTS)[0].high, IN_LIBRARIES[op](POINTS), rtol=1e-12)


@pytest.mark.parametrize("op", FORMULAS)
def test_derivatives_agree_with_differences(op):
    step = 1e-6
    below, at, above = (exact(op, POINTS + shift) for shift in (-step, 0, step))
    for order in (1, 2):
        slope = (above[order - 1].high - below[order - 1].high) / (2 * step)
        np.testing.assert_allclose(at[order].high, slope, rtol=1e-6, atol=1e-8)


@pytest.mark.parametrize("op", FORMULAS)
def test_the_precision_suffices_at_the_ends_of_float64(op):
    ends = np.array([0, 5e-324, 1e-200, 1 - 2**-53, 1, 1 + 2**-52, 750, 1e18, 1.7e308])
    x = np.concatenate([ends, -ends])
    defined = [FORMULAS[op].domain(point) for point in x.tolist()]
    assert (~np.isnan(exact(op, x)[0].high)).tolist() == defined


@pytest.mark.parametrize(
    ("op", "x", "order", "value"),
    [
        ("selu", -3, 1, 1.7580993408473768 * math.exp(-3)),
        ("sigmoid", 100, 1, math.exp(-100)),
        ("tanh", 1e-150, 2, -2e-150),
        ("softplus", -700, 0, math.exp(-700)),
        ("gelu", -30, 0, -15 * math.erfc(30 / math.sqrt(2))),
        ("sinc", 0, 2, -(math.pi**2) / 3),
        ("exp", 1000, 0, math.inf),
    ],
)
def test_no_digit_is_lost_to_cancellation(op, x, order, value):
    assert exact(op, np.array(float(x)))[order].high == pytest.approx(value, rel=1e-12, abs=0)


def test_the_low_part_carries_further_digits():
    pi = exact("acos", np.array(0.0))[0]
    assert (2 * pi.high, 2 * pi.low) == (math.pi, pytest.approx(1.2246467991473532e-16, rel=1e-6, abs=0))


def test_a_kink_has_a_value_and_no_derivative():
    found = exact("hard_tanh", np.array(2.0), min=0.0, max=2.0)
    np.testing.assert_equal([order.high for order in found], [2, math.nan, math.nan])


def test_every_formula_is_of_an_op_with_one_real_input():
    for name in FORMULAS.keys() & catalogue().keys():
        assert len(catalogue()[name].inputs) == 1
        assert set(FLOATS) <= set(catalogue()[name].dtypes)
