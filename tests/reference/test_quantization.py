"""Casts and quantisation, against exact fractions."""

import bisect
import math
from fractions import Fraction

import numpy as np
import pytest

from opconform.dtypes import FLOAT8S, SCALE, narrow, numpy_dtype, widen
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import evaluate
from opconform.reference.op import InvalidInput, catalogue
from opconform.suite import draws

OPS = {"cast": lambda x: x}
SMALL = (*FLOAT8S, "float8_e4m3fnuz", "float8_e5m2fnuz", "float4_e2m1fn")


def every_number(dtype):
    """Those from zero up, decoded from their bits, which count them."""
    fraction, bias, count = {
        "float8_e4m3fn": (3, 7, 127),
        "float8_e5m2": (2, 15, 124),
        "float8_e4m3fnuz": (3, 8, 128),
        "float8_e5m2fnuz": (2, 16, 128),
        "float4_e2m1fn": (1, 1, 8),
        "float16": (10, 15, 0x7C00),
        "bfloat16": (7, 127, 0x7F80),
    }[dtype]
    fields = (divmod(bits, 1 << fraction) for bits in range(count))
    return [math.ldexp(low + (bool(high) << fraction), max(high, 1) - bias - fraction) for high, low in fields]


def nearest_even(value, numbers):
    above = bisect.bisect_left(numbers, abs(value))
    best = min({max(above - 1, 0), above}, key=lambda at: (abs(Fraction(numbers[at]) - abs(Fraction(value))), at % 2))
    return math.copysign(numbers[best], value)


def test_a_cast_passes_its_gradient_on(audit):
    audit("cast", "float64", OPS["cast"], [draws.uniform(0, (3,), -3, 3)], {"to": "float64"})


@pytest.mark.parametrize("to", [*SMALL, "float16", "bfloat16"])
def test_a_cast_gives_the_nearest_number_with_ties_to_even(bench, to):
    numbers = every_number(to)
    starts = range(0, len(numbers) - 1, 1 if to in SMALL else 251)
    middles = np.array([(numbers[at] + numbers[at + 1]) / 2 for at in starts])
    x = np.concatenate([middles, -middles, np.nextafter(middles, 0), np.nextafter(middles, math.inf)])
    [expected] = bench("cast", "float64", attrs={"to": to}, x=x).expected
    assert expected.value.tolist() == [nearest_even(value, numbers) for value in x.tolist()]


def test_a_wide_integer_is_rounded_once(bench):
    x = np.array([2**60 + 2**36 + 1, -(2**60) - 2**36 - 1, 2**60 + 2**36])
    [expected] = bench("cast", "int64", attrs={"to": "float32"}, x=x).expected
    assert expected.value.tolist() == [2**60 + 2**37, -(2**60) - 2**37, 2**60]


def test_float8_overflow_follows_one_convention(bench):
    trial = bench("cast", attrs={"to": "float8_e4m3fn"}, x=[1000, -1000])
    answers = ([448, -448], [math.nan, math.nan], [448, math.nan], [416, -416])
    outcomes = [trial.outcome(narrow(answer, "float8_e4m3fn")) for answer in answers]
    assert outcomes[:3] == ["pass", "pass", "inconsistent"]
    assert outcomes[3] != "pass"


def test_a_float_that_no_integer_holds_is_open(bench):
    [expected] = bench("cast", attrs={"to": "int32"}, x=[2.0**31, -(2.0**31), math.nan, -0.9]).expected
    assert expected.open.tolist() == [True, False, True, False]
    assert expected.value[1::2].tolist() == [-(2**31), 0]


def test_quantize_is_exact_but_within_rounding_of_a_tie(bench):
    x, scale = narrow([*draws.uniform(0, (200,), -20, 20), 0.25], "float32"), np.float32(0.1)
    [expected] = bench("quantize", x=x, scale=np.array(scale), zero_point=np.array(7, np.int8)).expected
    exact = [min(max(round(Fraction(value) / Fraction(float(scale))) + 7, -128), 127) for value in x.tolist()]
    assert expected.open.tolist() == [False] * 200 + [True]
    assert expected.value.tolist()[:200] == exact[:200]


@pytest.mark.parametrize("dtype", SMALL)
def test_dequantize_reads_every_float8_number(bench, dtype):
    numbers = every_number(dtype)
    x = np.arange(len(numbers), dtype=np.uint8).view(numpy_dtype(dtype))
    trial = bench("dequantize", dtype, x=x, scale=np.array(0.75, np.float32))
    exact = np.array(numbers, np.float32) * np.float32(0.75)
    assert (trial.outcome(exact), trial.outcome(np.nextafter(exact, 0))) == ("pass", "wrong")
    assert widen(x).tolist() == numbers


def test_blocks_need_a_scale_for_each():
    inputs = {"x": np.ones((2, 4), np.int8), "scale": np.asarray(0.5, np.float32)}
    with pytest.raises(InvalidInput, match=r"\(2, 2\) is due"):
        evaluate(catalogue()["dequantize"], inputs, {"block_size": 2}, (), Setting("int8", precision_of("int8")))


def test_a_power_of_two_is_the_nearest_and_open_where_there_is_none(bench):
    [expected] = bench("cast", attrs={"to": SCALE}, x=[1.49, 1.5, 3, 2.0**127, 0, -1]).expected
    assert (expected.value[:4].tolist(), expected.open.tolist()) == ([1, 2, 4, 2.0**127], [False] * 4 + [True] * 2)


def test_a_cast_to_four_bits_truncates_or_rounds_to_even(bench):
    trial = bench("cast", attrs={"to": "int4"}, x=[0.5, 1.5, -2.75, 7])
    answers = ([0, 1, -2, 7], [0, 2, -3, 7], [1, 2, -3, 7], [0, 1, -3, 7])
    assert [trial.outcome(narrow(it, "int4")) for it in answers] == ["pass", "pass", "wrong", "inconsistent"]


@pytest.mark.parametrize("rounding", ["floor", "ceil"])
@pytest.mark.parametrize("to", [*FLOAT8S, "float4_e2m1fn"])
def test_mx_blocks_are_those_of_exact_arithmetic(bench, to, rounding):
    numbers, x = (
        every_number(to),
        narrow(draws.uniform(0, (40, 8), -1, 1) * draws.log_spaced(1, (40, 1), -60, 60), "float32"),
    )
    elements, scales = bench("mx_quantize", attrs={"to": to, "block_size": 8, "scale_rounding": rounding}, x=x).expected
    bound = numbers[-1] if rounding == "ceil" else math.nextafter(2 ** math.ceil(math.log2(numbers[-1])), 0)
    for block, ours, [scale] in zip(x.tolist(), elements.value.tolist(), scales.value.tolist(), strict=True):
        assert scale == next(2.0**power for power in range(-127, 128) if max(map(abs, block)) <= bound * 2.0**power)
        assert ours == [nearest_even(min(max(it / scale, -numbers[-1]), numbers[-1]), numbers) for it in block]
    assert not elements.open.any()
    assert not scales.open.any()

    trial = bench(
        "mx_dequantize", to, attrs={"block_size": 8}, x=elements.value.tolist(), scale=narrow(scales.value, SCALE)
    )
    exact = np.float32(elements.value * scales.value)
    assert (trial.outcome(exact), trial.outcome(np.nextafter(exact, 0)) != "pass") == ("pass", True)
