"""Quantised, grouped and gated kernels, against loops in exact or arbitrary precision."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from flint import arb

from opconform.dtypes import SCALE, narrow, widen
from opconform.suite import draws


def gelu(x, approximate):
    inner = (
        ((2 / arb.pi()).sqrt() * (x + x**3 * 44715 / 10**6)).tanh()
        if approximate == "tanh"
        else (x / arb(2).sqrt()).erf()
    )
    return x / 2 * (1 + inner)


OPS = {
    "swiglu": lambda gate, up: gate / (1 + np.exp(-gate)) * up,
    "geglu": lambda gate, up, approximate: np.frompyfunc(gelu, 2, 1)(gate, approximate) * up,
    "grouped_matmul": lambda x, weight, splits: np.array(
        [row @ weight[(splits <= at).sum()] for at, row in enumerate(x)]
    ),
}


def exact(array):
    return np.frompyfunc(Fraction, 1, 1)(widen(np.asarray(array)).astype(object))


def drawn(seed, shape, low, high, dtype):
    return narrow((draws.integers if "int" in dtype else draws.uniform)(seed, shape, low, high), dtype)


def assert_is_tight_around(trial, truth):
    nearest = truth.astype(np.float32)
    assert trial.outcome(nearest) == "pass"
    assert trial.outcome(nearest * np.float32(1.0005)) == "wrong"


def test_gated_activations(audit):
    inputs = [draws.uniform(seed, (3,), -3, 3) for seed in range(2)]
    audit("swiglu", "float64", OPS["swiglu"], inputs)
    for form in ("none", "tanh"):
        audit("geglu", "float64", lambda *xs, form=form: OPS["geglu"](*xs, form), inputs, {"approximate": form})


def test_grouped_matmul(audit):
    inputs = [draws.uniform(0, (3, 2), -1, 1), draws.uniform(1, (3, 2, 1), -1, 1), np.array([1, 1])]
    audit("grouped_matmul", "float64", OPS["grouped_matmul"], inputs)


def test_four_bit_weights(bench):
    x, scale, bias = (drawn(at, shape, -1, 1, "float32") for at, shape in enumerate([(2, 12), (5, 3), (5,)]))
    weight, zero_point = drawn(3, (5, 6), 0, 255, "uint8"), drawn(4, (5, 2), 0, 255, "uint8")

    def half(packed, at):
        return int.from_bytes(packed.tobytes(), "little") >> 4 * at & 15

    steps = np.array([[half(weight[n], k) - half(zero_point[n], k // 4) for k in range(12)] for n in range(5)], object)
    inputs = {"x": x, "weight": weight, "scale": scale, "zero_point": zero_point, "bias": bias}
    truth = exact(x) @ (steps * exact(scale).repeat(4, 1)).T + exact(bias)
    assert_is_tight_around(bench("matmul_4bit", attrs={"block_size": 4}, **inputs), truth)


@pytest.mark.parametrize("scale_dtype", ["float32", SCALE])
def test_scaled_matmul(bench, scale_dtype):
    x, y = drawn(0, (3, 6), -9, 9, "float8_e4m3fn"), drawn(1, (6, 4), -9, 9, "float8_e5m2")
    x_scale, y_scale = drawn(2, (3, 2), 0.1, 9, scale_dtype), drawn(3, (2, 4), 0.1, 9, scale_dtype)
    truth = (exact(x) * exact(x_scale).repeat(3, 1)) @ (exact(y) * exact(y_scale).repeat(3, 0))
    assert_is_tight_around(bench("scaled_matmul", "float8_e4m3fn", x=x, y=y, x_scale=x_scale, y_scale=y_scale), truth)


def test_integer_and_qlinear_kernels(bench):
    x, weight = drawn(0, (1, 2, 4, 5), 0, 255, "uint8"), drawn(1, (3, 2, 2, 2), -128, 127, "int8")
    points, bias = drawn(2, (3,), -9, 9, "int8"), drawn(3, (3,), -9000, 9000, "int32")
    scales = drawn(4, (3,), 0.01, 0.02, "float32")
    x_point, point, x_scale, scale = (
        np.array(it) for it in (np.uint8(130), np.int8(-3), np.float32(0.3), np.float32(1.1))
    )
    padded, filters = (
        np.pad(x[0].astype(int) - 130, [(0, 0), (1, 1), (1, 1)]),
        weight - points.astype(int).reshape(3, 1, 1, 1),
    )
    sums = np.array(
        [[[(padded[:, i : i + 2, j : j + 2] * it).sum() for j in range(6)] for i in range(5)] for it in filters]
    )

    def assert_requantized(expected, whole):
        """The channel is the last axis."""
        truth = np.clip(
            np.frompyfunc(round, 1, 1)(exact(whole) * exact(x_scale) * exact(scales) / exact(scale)) - 3, -128, 127
        )
        assert expected.value.tolist() == truth.tolist()
        assert len(set(truth.flat)) > 9

    operands = {"x": x, "weight": weight, "x_zero_point": x_point, "weight_zero_point": points}
    [expected] = bench("conv2d_int8", "uint8", attrs={"padding": 1}, **operands).expected
    assert (expected.value[0].tolist(), expected.open.any()) == (sums.tolist(), False)

    result = {"x_scale": x_scale, "scale": scale, "zero_point": point}
    [expected] = bench(
        "qlinear_conv2d", "uint8", attrs={"padding": 1}, **operands, **result, weight_scale=scales, bias=bias
    ).expected
    assert not expected.open.any()
    assert_requantized(replace(expected, value=expected.value[0].T), sums.T + bias)

    rows, columns = x.reshape(5, 8), weight.reshape(8, 3)
    operands = {"x": rows, "y": columns, "x_zero_point": x_point, "y_zero_point": points}
    [expected] = bench("qlinear_matmul", "uint8", **operands, **result, y_scale=scales).expected
    assert not expected.open.any()
    assert_requantized(expected, (rows.astype(int) - 130) @ (columns.astype(int) - points))


def test_dynamic_quantize(bench):
    x = drawn(0, (300,), -1, 3, "float32")
    y, scale, zero_point = bench("dynamic_quantize", x=x).expected
    step = (exact(x).max() - exact(x).min()) / 255
    assert scale.value == pytest.approx(float(step), rel=1e-15)
    assert zero_point.value == (offset := round(-exact(x).min() / step))
    assert y.value.tolist() == [min(max(round(it / step) + offset, 0), 255) for it in exact(x)]
    assert y.open.sum() < 3
