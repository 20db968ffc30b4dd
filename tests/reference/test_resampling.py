"""The resampling references, against loops over pixels in exact and in arbitrary-precision arithmetic."""

import itertools
import math
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from flint import arb

from opconform.suite import draws
from opconform.suite.load import load_checks

HALF = Fraction(1, 2)
COORDINATES = {
    "half_pixel": lambda i, old, new: (i + HALF) * old / new - HALF,
    "asymmetric": lambda i, old, new: Fraction(i * old, new),
    "align_corners": lambda i, old, new: Fraction(i * (old - 1), new - 1) if new > 1 else Fraction(0),
}
ROUNDINGS = {
    "floor": math.floor,
    "ceil": math.ceil,
    "half_up": lambda at: math.floor(at + HALF),
    "half_down": lambda at: math.ceil(at - HALF),
}


def tent(d):
    return 1 - d if d < 1 else 0 * d


def keys(d, a=-0.75):
    if d < 1:
        return (a + 2) * d**3 - (a + 3) * d**2 + 1
    return a * (d**3 - 5 * d**2 + 8 * d - 4) if d < 2 else 0 * d


def clamp(pixel, size):
    return min(max(pixel, 0), size - 1)


def along_each_axis(line):
    def formula(x, size, **attrs):
        for axis, new in enumerate(size, 2):
            x = np.stack(line(list(np.moveaxis(x, axis, 0)), new, **attrs), axis)
        return x

    return formula


@along_each_axis
def nearest(pixels, new, coordinates="half_pixel", rounding="half_up"):
    positions = [COORDINATES[coordinates](i, len(pixels), new) for i in range(new)]
    return [pixels[clamp(ROUNDINGS[rounding](at), len(pixels))] for at in positions]


@along_each_axis
def filtered(pixels, new, kernel, coordinates="half_pixel", antialias=False, exclude_outside=False, **shape):
    old, resized = len(pixels), []
    stretch = max(Fraction(old, new), 1) if antialias else 1
    near = range(old) if exclude_outside or (antialias and kernel is tent) else range(-2 * old - 2, 3 * old + 2)
    for i in range(new):
        distances = [abs(COORDINATES[coordinates](i, old, new) - j) / stretch for j in near]
        weights = [kernel(arb(d.numerator) / d.denominator, *shape.values()) for d in distances]
        resized.append(sum(pixels[clamp(j, old)] * w for j, w in zip(near, weights, strict=True)) / sum(weights))
    return resized


def padded_pixel(pixel, size, padding, align_corners):
    while padding == "reflection" and not 0 <= pixel < size:
        pixel = -pixel - (not align_corners) if pixel < 0 else 2 * size - 1 - align_corners - pixel
    return clamp(pixel, size) if padding == "border" or 0 <= pixel < size else None


def sampled(x, grid, mode="linear", padding="zeros", align_corners=False):
    kernel = {"linear": tent, "cubic": keys, "nearest": lambda d: arb(int(d < 0.5))}[mode]
    y = np.zeros((*x.shape[:2], *grid.shape[1:-1]), object)
    for image, *point in np.ndindex(grid.shape[:-1]):
        taps = []
        for at, size in zip(grid[(image, *point)][::-1], x.shape[2:], strict=True):
            at = (at + 1) * (size - 1) / 2 if align_corners else ((at + 1) * size - 1) / 2
            near = range(math.floor(float(at)) - 1, math.floor(float(at)) + 3)
            pairs = [(padded_pixel(j, size, padding, align_corners), kernel(abs(at - j))) for j in near]
            taps.append([(pixel, weight) for pixel, weight in pairs if pixel is not None and weight != 0])
        for combination in itertools.product(*taps):
            pixels, weights = zip(*combination, strict=True)
            y[(image, slice(None), *point)] += x[(image, slice(None), *pixels)] * math.prod(weights)
    return y


OPS = {
    "resize_nearest": (nearest, [{}]),
    "resize_linear": (
        partial(filtered, kernel=tent),
        [{}, {"coordinates": "asymmetric"}, {"coordinates": "align_corners"}, {"antialias": True}],
    ),
    "resize_cubic": (
        partial(filtered, kernel=keys),
        [{}, {"coordinates": "align_corners"}, {"coefficient": -0.5, "exclude_outside": True, "antialias": True}],
    ),
    "grid_sample": (
        sampled,
        [
            {},
            {"padding": "reflection"},
            {"mode": "nearest", "padding": "border"},
            {"mode": "cubic", "padding": "border"},
            {"mode": "cubic", "padding": "reflection", "align_corners": True},
        ],
    ),
}


@pytest.mark.parametrize(("op", "attrs"), [(op, attrs) for op in OPS for attrs in OPS[op][1]], ids=str)
def test_values_and_derivatives(audit, op, attrs):
    inputs = [draws.uniform(1, (1, 1, 2, 3), -3, 3)]
    if op == "grid_sample":
        inputs.append(np.array([[[[0.13, -0.31], [-1.21, 0.77], [2.9, -1.15]]]]))
    else:
        attrs = {"size": (3, 2), **attrs}
    audit(op, "float64", partial(OPS[op][0], **attrs), inputs, attrs)


@pytest.mark.parametrize(("coordinates", "rounding"), list(itertools.product(COORDINATES, ROUNDINGS)))
def test_nearest_pixels_are_those_of_exact_fractions(bench, coordinates, rounding):
    for old, new in itertools.product((1, 2, 6, 14, 15), (1, 2, 7, 22)):
        x, attrs = np.arange(old).reshape(1, 1, old), {"size": (new,), "coordinates": coordinates, "rounding": rounding}
        assert bench("resize_nearest", "int64", attrs=attrs, x=x).outcome(nearest(x, **attrs)) == "pass"


def test_the_search_for_hard_sizes_finds_fourteen_to_two():
    [check] = load_checks([], globs=["resize_nearest/size-ties-asymmetric/*"])
    pairs = {pair for it in check.build() for pair in zip(it.inputs["x"].shape[2:], it.attrs["size"], strict=True)}
    assert (14, 2) in pairs


def test_a_nan_pixel_is_required_only_where_it_has_weight(bench):
    trial = bench("resize_linear", attrs={"size": (9,)}, x=[[[1, 2, 3, 4, math.nan, 6, 7, 8, 9]]])
    assert trial.outcome([[[1, 2, 3, math.nan, math.nan, 6, 7, 8, 9]]]) == "pass"
    assert trial.outcome([[[1, 2, 3, 4, 5, 6, 7, 8, 9]]]) == "special"
    assert trial.outcome([[[math.nan] * 9]]) == "special"


def test_a_point_within_rounding_of_a_tie_may_take_either_pixel(bench):
    x, attrs = [[[10, 20, 30, 40]]], {"mode": "nearest"}
    close, exact = (bench("grid_sample", attrs=attrs, x=x, grid=[[[at], [0.25]]]) for at in (-1e-9, 0))
    assert [close.outcome([[[y, 30]]]) for y in (20, 30)] == ["pass", "pass"]
    assert [exact.outcome([[[y, 30]]]) for y in (20, 30)] == ["wrong", "pass"]


def test_a_point_near_two_kinks_on_opposite_sides_keeps_its_value(bench):
    # At (1.97, -0.98) in pixels: the one pixel weighs 1/32 and 1/64, both within rounding of 0.
    corner = bench("grid_sample", "bfloat16", x=[[[[0, 4], [0, 0]]]], grid=[[[[1.46875, -1.484375]]]])
    assert [corner.outcome([[[[y]]]]) for y in (4 / 32 / 64, 1)] == ["pass", "wrong"]


def test_a_position_may_be_scaled_before_it_is_shifted(bench):
    x, grid = np.full((1, 1, 79), 1000, np.float32), np.linspace(-1, -0.99, 200, dtype=np.float32).reshape(1, -1, 1)
    position = grid[..., 0] * np.float32(39.5) + np.float32(39)
    assert bench("grid_sample", x=x, grid=grid).outcome((1000 * (position + 1))[:, None]) == "pass"
