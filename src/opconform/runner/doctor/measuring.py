"""Measure a target's arithmetic, for `doctor`, on inputs whose right results need no rounding."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform.arithmetic import Arithmetic
from opconform.dtypes import FLOATS, Array, float_format, narrow, widen
from opconform.suite import draws

# Runs an op on inputs of one dtype, each set in turn. None if the target cannot.
Ask = Callable[[str, Sequence[Sequence[Array]], Mapping[str, Any]], list[Array] | None]

_SIZE = 128  # libraries keep their reduced-precision kernels for large matrices
_BEYOND_FLOAT16 = 2.0**20
_FACTOR_FORMATS = ((16, "bfloat16x3"), (11, "tf32"), (8, "bfloat16"))
_DTYPES = ((24, "float32"), (11, "float16"), (8, "bfloat16"))
_TRANSFORM_BITS = 18  # that Winograd's algorithm keeps of float32


@dataclass(frozen=True)
class Measurement:
    """Of one dtype. Bits are those that survive; none where nothing could be measured."""

    dtype: str
    elementwise: int | None
    factors: int | None
    sums: int | None
    results: int | None  # of a matrix product
    factors_overflow: bool  # past float16's range
    tensors_overflow: bool
    flushes: bool | None = None
    flushes_copies: bool = False

    @property
    def computed_in(self) -> str | None:
        rounds_results = self.results is not None and self.results < (self.sums or 0)
        bits = min(self.elementwise or math.inf, self.results if rounds_results and self.results else math.inf)
        if self.tensors_overflow and bits >= 8:
            return "float16"
        return _format_of(bits, _DTYPES) if bits < float_format(self.dtype).precision else None

    @property
    def flushed(self) -> str | None:
        """The standard arithmetic lets any dtype but float16 be flushed, by any op that does more than copy."""
        if "float16" in (self.dtype, self.computed_in):
            return "float16" if self.flushes else None
        return self.dtype if self.flushes_copies and not self.computed_in else None

    def declarations(self) -> Iterator[tuple[str, str]]:
        held = float_format(self.computed_in or self.dtype)
        if self.computed_in:
            yield "compute", self.computed_in
        # A narrow sum loses a factor's bits too.
        if self.factors and self.factors < min(held.precision, self.sums or math.inf):
            name = _format_of(self.factors, _FACTOR_FORMATS)
            yield from [("products", "float16" if self.factors_overflow else name)] if name else []
        usual = _accumulator_bits(self.computed_in or self.dtype)
        if self.sums and self.sums < usual and (name := _format_of(self.sums, _DTYPES)):
            yield "accumulate", name

    def __str__(self) -> str:
        facts = {"elementwise ops": self.elementwise, "factors": self.factors, "sums": self.sums}
        parts = [f"{name} keep {bits} bits" for name, bits in facts.items() if bits]
        parts += [] if self.flushes is None else [f"subnormals are {'flushed' if self.flushes else 'kept'}"]
        return f"{self.dtype}: {', '.join(parts)}" if parts else ""


def measure(ask: Ask) -> list[Measurement]:
    with np.errstate(all="ignore"):
        return [found for dtype in FLOATS if str(found := _Gauge(ask, dtype).measured())]


def arithmetic_of(measurements: Sequence[Measurement]) -> Arithmetic:
    table: dict[str, Any] = {"flush": [name for it in measurements if (name := it.flushed)]}
    for measurement in measurements:
        for key, name in measurement.declarations():
            table.setdefault(key, {})[measurement.dtype] = name
    return Arithmetic.read(table)


@dataclass(frozen=True)
class _Gauge:
    ask: Ask
    dtype: str

    def measured(self) -> Measurement:
        x, eye, ones = self._dense((_SIZE, _SIZE)), np.eye(_SIZE), np.ones((_SIZE, _SIZE))
        large = ones * (1 if self.dtype == "float16" else _BEYOND_FLOAT16)
        elementwise = [self._kept("multiply", x, (x, ones)), self._kept("add", x, (x, 0 * ones))]
        factors = [self._kept("matmul", x, (x, eye), (eye, x)), self._convolved()]
        found = Measurement(
            self.dtype,
            _least(elementwise),
            _least(factors),
            _least([self._summed(op, cancelling=True) for op in ("matmul", "sum")]),
            self._summed("matmul", cancelling=False),
            self._loses("matmul", large, (large, eye)) is True,
            self._loses("multiply", large, (large, ones)) is True,
        )
        smallest = max(float_format(it).smallest_normal for it in (self.dtype, found.computed_in or self.dtype))
        copied = self._loses("transpose", ones * smallest / 4, (ones * smallest / 4,))
        return replace(found, flushes=copied or self._flushes(ones * smallest), flushes_copies=copied is True)

    def _run(self, op: str, shape: Sequence[int], *inputs: Sequence[Array], **attrs: Any) -> Array | None:
        results = self.ask(op, [[narrow(x, self.dtype) for x in one] for one in inputs], attrs)
        return np.stack(list(map(widen, results))) if results and all(y.shape == shape for y in results) else None

    def _dense(self, shape: tuple[int, ...]) -> Array:
        """Numbers that use every bit."""
        return widen(narrow(draws.uniform(draws.seed_from("doctor"), shape, 1, 1.99), self.dtype))

    def _kept(self, op: str, due: Array, *inputs: Sequence[Array], **attrs: Any) -> int | None:
        """The bits that survive an op which should give `due`. Rounding errs by half as much as cutting does."""
        got = self._run(op, due.shape, *inputs, **attrs)
        if got is None or not (error := float(np.abs(got - due).max())) < 2.0**-6:
            return None  # a kernel that is plainly wrong is for `run` to report
        full = float_format(self.dtype).precision
        if error == 0:
            return full
        for bits, _ in _DTYPES[::-1]:
            if bits < full and not np.fmod(got, 2.0 ** (1 - bits)).any():
                return bits
        return min(math.floor(1 - math.log2(error)), full - 1)

    def _convolved(self) -> int | None:
        if self.dtype != "float32":
            return None
        x, weight = self._dense((2, 64, 16, 16)), np.zeros((64, 64, 3, 3))
        weight[:, :, 1, 1] = np.eye(64)
        bits = self._kept("conv2d", x[..., 1:-1, 1:-1], (x, weight))
        return bits if bits and bits < _TRANSFORM_BITS else None

    def _summed(self, op: str, *, cancelling: bool) -> int | None:
        """Add a small power of two to a large one, and take the large one away again, in every order."""
        most = _accumulator_bits(self.dtype) if cancelling else float_format(self.dtype).precision
        tried = [bits for bits, _ in _DTYPES if bits < most]  # a format of so many bits just loses the small one
        places = [*itertools.permutations((0, 1, 2)), *itertools.permutations((0, _SIZE // 2, _SIZE - 1))]
        x, gaps = np.zeros((_SIZE, _SIZE)), np.zeros(_SIZE, int)
        for row, (bits, at) in enumerate(itertools.product(tried, places)):
            x[row, list(at)], gaps[row] = (2.0**12, 2.0 ** (12 - bits), -(2.0**12) * cancelling), bits
        got = self._run(op, (_SIZE,), (x,), axis=-1) if op == "sum" else self._run(op, x.shape, (x, np.ones_like(x)))
        if got is None or not (np.abs((sums := got.reshape(_SIZE, -1)[:, 0]) - x.sum(-1)) <= 2.0**6).all():
            return None
        return int(gaps[sums != x.sum(-1)].min(initial=most))

    def _loses(self, op: str, due: Array, *inputs: Sequence[Array]) -> bool | None:
        got = self._run(op, due.shape, *inputs)
        return None if got is None else bool((got != due).any())

    def _flushes(self, normal: Array) -> bool | None:
        """As an input, or as a result."""
        ones = np.ones((_SIZE, _SIZE))
        calls = {"multiply": [(normal / 4, ones), (normal, ones / 4)], "add": [(normal / 8, normal / 8)]}
        calls |= {"matmul": [(normal / 4, np.eye(_SIZE))]} if self.dtype == "float16" else {}
        seen = [got for op, inputs in calls.items() if (got := self._run(op, ones.shape, *inputs)) is not None]
        return any((got == 0).any() for got in seen) if seen else None


def _accumulator_bits(dtype: str) -> int:
    return float_format("float64" if dtype == "float64" else "float32").precision


def _least(bits: Sequence[int | None]) -> int | None:
    return min(filter(None, bits), default=None)


def _format_of(bits: float, formats: Sequence[tuple[int, str]]) -> str | None:
    """The most exact one that has no more bits."""
    return next((name for most, name in formats if most <= bits), None)
