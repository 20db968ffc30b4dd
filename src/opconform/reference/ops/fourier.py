"""Discrete Fourier transforms along one axis, by NumPy's rules.

`norm` says which direction is divided by n: the `backward` one, the `forward` one, or with `ortho` both by its root.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal, TypeAlias

import numpy as np

from opconform.dtypes import COMPLEX
from opconform.reference.bounds.setting import by_grade, current
from opconform.reference.bounds.value import OPEN, Value, as_complex, real_part, rounded, typed
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.shaping import normal_axis, padded, section, transpose

Norm: TypeAlias = Literal["backward", "ortho", "forward"]
_OPPOSITE: dict[Norm, Norm] = {"backward": "forward", "ortho": "ortho", "forward": "backward"}
_RELAXED_FACTOR = 8


@op(COMPLEX)
def fft(x: Value, *, n: int | None = None, axis: int = -1, norm: Norm = "backward") -> Value:
    """`out[k] = sum(x[j] * exp(-2 pi i j k / n))`. x is first cut or padded with zeros to n points."""
    return _along(x, axis, lambda rows: _transformed(_resized(rows, _points(n, rows.shape[-1])), norm))


@op(COMPLEX)
def ifft(x: Value, *, n: int | None = None, axis: int = -1, norm: Norm = "backward") -> Value:
    """The inverse of fft. x is first cut or padded with zeros to n points."""
    return _along(x, axis, lambda rows: _transformed(_resized(rows, _points(n, rows.shape[-1])), norm, inverse=True))


@op(("float32", "float64"))
def rfft(x: Value, *, n: int | None = None, axis: int = -1, norm: Norm = "backward") -> Value:
    """The first n // 2 + 1 terms of the fft of a real x. The result is complex."""
    whole = fft(as_complex(x), n=n, axis=axis, norm=norm)
    half = section(whole, axis, 0, whole.shape[axis] // 2 + 1)
    return typed(half, "complex64" if current().dtype == "float32" else "complex128")


@op(COMPLEX)
def irfft(x: Value, *, n: int | None = None, axis: int = -1, norm: Norm = "backward") -> Value:
    """The n real points whose rfft is x, which is first cut or padded to n // 2 + 1 terms.

    By default n is even. The imaginary parts of term 0 and of term n / 2 are ignored.
    """

    def signal(rows: Value) -> Value:
        points = _points(n, 2 * rows.shape[-1] - 2)
        half, frequencies = _resized(rows, points // 2 + 1), np.arange(points // 2 + 1)
        # Each of the other terms stands for its mirror image too.
        weighted = where((frequencies == 0) | (2 * frequencies == points), half, half * 2)
        return real_part(_transformed(_resized(weighted, points), norm, inverse=True))

    return _along(x, axis, signal)


def _along(x: Value, axis: int, function: Callable[[Value], Value]) -> Value:
    order, axis = list(range(x.ndim)), normal_axis(axis, x.ndim)
    order[axis], order[-1] = order[-1], order[axis]
    return transpose(function(transpose(x, order)), order)


def _points(stated: int | None, implied: int) -> int:
    if stated is not None and stated < 0:
        raise InvalidInput(f"a transform cannot have {stated} points")
    if (points := implied if stated is None else stated) < 1:
        raise Undefined("a transform of no points")
    return points


def _resized(rows: Value, length: int) -> Value:
    return padded(rows, -1, 0, length - rows.shape[-1]) if length > rows.shape[-1] else section(rows, -1, 0, length)


def _transformed(rows: Value, norm: Norm, *, inverse: bool = False) -> Value:
    """An FFT is accurate norm-wise: each of its log2(n) stages may leave a rounding of the row's peak in any term."""
    precision, points = current().precision, rows.shape[-1]
    divisor = {"backward": 1, "ortho": math.sqrt(points), "forward": points}[_OPPOSITE[norm] if inverse else norm]
    v = (np.fft.ifft if inverse else np.fft.fft)(rows.v, norm=norm)
    roundings = by_grade(1, _RELAXED_FACTOR) * (1 + math.log2(points))
    inherited = (rows.e + precision.underflow).sum(-1, keepdims=True) / divisor
    e = inherited + roundings * precision.unit * np.abs(v).max(-1, keepdims=True)
    # Where a NaN or an infinity ends up depends on the algorithm. Bluestein's has sums of up to n times the row's.
    fits = np.abs(rows.v).sum(-1, keepdims=True) * points < precision.largest
    edge = (rows, lambda g: _transformed(g, _OPPOSITE[norm], inverse=not inverse))
    return rounded(v, np.where(fits, e, OPEN), 1, edge)
