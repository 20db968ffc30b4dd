"""The geometry of a sweep's plot: ULP error against input, both on logarithmic axes."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from opconform.accuracy import axis
from opconform.accuracy.measure import BINS, Sweep
from opconform.dtypes import Array, float_format

WIDTH, HEIGHT = 560, 215
_FLOOR = 0.25  # ULP; smaller errors lie on the axis
_LABEL_WIDTH = 36
_MARKED_EXPONENTS = (0, 1, -1, 2, -2, -3, 4, -6, 10, -10, 30, -30, 100, -100)  # in order of preference

Tick = tuple[float, str]


@dataclass(frozen=True)
class Plot:
    lines: list[str]  # an SVG path for each curve
    allowance: str
    failing: str  # the stretches in which some target fails
    x_ticks: list[Tick]
    y_ticks: list[Tick]


def plot(sweep: Sweep) -> Plot:
    """The top of the plot stands for the loss of every digit, and for anything worse."""
    ceiling = 2.0 ** float_format(sweep.dtype).precision

    def height(ulps: Array) -> Array:
        heights: Array = HEIGHT * np.log(ceiling / np.clip(ulps, _FLOOR, ceiling)) / math.log(ceiling / _FLOOR)
        return heights.round(1)

    decades = int(math.log10(ceiling / 3))
    exponents = range(0, decades + 1, math.ceil(decades / 6))
    return Plot(
        lines=["".join(f"M{_points(run)}" for run in _runs(height(curve.ulps))) for curve in sweep.curves],
        allowance="".join(
            f"M{run[0][0]},{HEIGHT} {_points(run)} {run[-1][0]},{HEIGHT}z" for run in _runs(height(sweep.allowance))
        ),
        failing="".join(
            f"M{first * WIDTH / BINS:.1f} 0H{(last + 1) * WIDTH / BINS:.1f}V{HEIGHT}H{first * WIDTH / BINS:.1f}z"
            for curve in sweep.curves
            for first, last in (it.bins for it in curve.ranges)
        ),
        x_ticks=_x_ticks(sweep.dtype),
        y_ticks=[*((float(height(np.array(10.0**power))), _power(power)) for power in exponents), (0, "all")],
    )


def _runs(heights: Array) -> list[list[tuple[float, float]]]:
    """The stretches in which the op is defined. Few inputs lie close to zero, so a short gap is bridged."""
    filled = np.flatnonzero(~np.isnan(heights))
    stretch = np.cumsum(np.diff(filled, prepend=0) > BINS // 20)
    points = [(round((at + 0.5) * WIDTH / BINS, 1), float(heights[at])) for at in filled.tolist()]
    return [[point for _, point in run] for _, run in groupby(zip(stretch, points, strict=True), lambda pair: pair[0])]


def _points(run: list[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in run)


def _x_ticks(dtype: str) -> list[Tick]:
    form, middle = float_format(dtype), WIDTH / 2
    ticks = [(middle, "0")]
    for power in _MARKED_EXPONENTS:
        if form.smallest_subnormal < 10.0**power < form.largest:
            offset = round(middle * float(axis.position(np.array(10.0**power), dtype)), 1)
            if all(abs(middle + offset - taken) >= _LABEL_WIDTH for taken, _ in ticks):
                ticks += [(middle + offset, _power(power)), (middle - offset, f"−{_power(power)}")]
    return ticks


def _power(exponent: int) -> str:
    return f"{10.0**exponent:g}" if -2 <= exponent <= 2 else f"1e{exponent}"
