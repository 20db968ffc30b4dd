"""Kernels that have a declared arithmetic, and round to it or cut. They share no code with the bounds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from opconform import arithmetic as declared
from opconform.dtypes import Array, component, dtype_of, float_format, is_exact, numpy_dtype, widen
from opconform.selftest.graphs.backends import PASSES, GraphStyle
from opconform.selftest.kernels.arithmetic import KernelArithmetic, pairwise, sequential
from opconform.selftest.kernels.traced import factors_multiplied
from opconform.selftest.request import Request
from opconform.selftest.styles import KERNELS, Style

_STEPS = 48  # of a running sum that cuts, which takes a Python loop; longer sums run in more lanes


@dataclass(frozen=True)
class Emulator:
    arithmetic: declared.Arithmetic
    cuts: bool

    @property
    def name(self) -> str:
        return "cutting" if self.cuts else "rounding"

    def __call__(self, request: Request) -> list[Array]:
        own, computed = self._steps(component(request.dtype)), dict(self.arithmetic.compute).get(request.dtype)
        # One rounds after every step. The other converts only what it reads and writes, as a fused kernel does.
        if computed and not self.cuts and request.op.name in KERNELS:
            own = replace(own, computes_in={request.dtype: computed})
        results = Style(self.name, own)(request.reading(self._held, range(len(request.arrays))))
        return list(map(self._held, results))

    def backend(self, dtype: str) -> GraphStyle:
        """For graphs. The one that rounds has an optimiser too."""
        style = Style(self.name, self._steps(component(dtype)))
        return GraphStyle(self.name, style, () if self.cuts else PASSES, holds=self._held)

    def _steps(self, dtype: str) -> KernelArithmetic:
        products, sums = dict(self.arithmetic.products).get(dtype), dict(self.arithmetic.accumulate).get(dtype)
        own = KernelArithmetic(flushes=dtype in self.arithmetic.flush)
        if products:
            own = replace(own, library={factors_multiplied: partial(self._multiplied, products)})
        if sums:
            own = replace(own, add_up=partial(_by_parts, partial(self._added, sums)))
        return own

    def _held(self, array: Array) -> Array:
        dtype = component(dtype_of(array))
        to = dict(self.arithmetic.compute).get(dtype, dtype)
        return array if is_exact(dtype) or (to == dtype and to not in self.arithmetic.flush) else self._to(to, array)

    def _to(self, name: str, array: Array) -> Array:
        form = replace(float_format("float32"), precision=11) if name == "tf32" else float_format(name)

        def converted(x: Array) -> Array:
            spacing = form.ulp(wide := widen(x))
            wide = (np.trunc if self.cuts else np.rint)(wide / spacing) * spacing
            wide = np.where(np.abs(wide) > form.largest, wide * np.inf, wide)
            if name in self.arithmetic.flush:
                wide = np.where(np.abs(wide) < form.smallest_normal, wide * 0, wide)
            return np.asarray(wide).astype(x.dtype)

        return _by_parts(converted, array)

    def _multiplied(self, name: str, a: Array, b: Array) -> Array:
        if name != "bfloat16x3":
            return np.asarray(self._to(name, a) * self._to(name, b))
        high_a, high_b = self._to("bfloat16", a), self._to("bfloat16", b)
        low_a, low_b = self._to("bfloat16", np.asarray(a - high_a)), self._to("bfloat16", np.asarray(b - high_b))
        return np.asarray(high_a * low_b + low_a * high_b + high_a * high_b)

    def _added(self, name: str, terms: Array) -> Array:
        if not self.cuts:
            return sequential(terms.astype(numpy_dtype(name))).astype(terms.dtype)
        dtype, terms = terms.dtype, self._to(name, widen(terms))
        while terms.shape[-1] > 1:
            lanes = -(-terms.shape[-1] // _STEPS)
            sums = np.zeros((*terms.shape[:-1], lanes))
            for start in range(0, terms.shape[-1], lanes):
                more = terms[..., start : start + lanes]
                sums[..., : more.shape[-1]] = self._to(name, sums[..., : more.shape[-1]] + more)
            terms = sums
        return pairwise(terms).astype(dtype)


def _by_parts(change: Callable[[Array], Array], array: Array) -> Array:
    if array.dtype.kind != "c":
        return change(array)
    result = np.array(change(array.real), array.dtype)
    result.imag = change(array.imag)
    return result
