"""Kernels of the Fourier transforms: radix 2, and Bluestein's algorithm for other lengths."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array, component
from opconform.selftest.kernels.rows import along
from opconform.selftest.kernels.traced import Formula, Operand, joined


def roots_of_unity(powers: Array, order: int, dtype: np.dtype[np.generic]) -> Array:
    return np.asarray(np.exp(-2j * np.pi * (powers % order) / order), dtype)


@dataclass(frozen=True)
class FourierPlan:
    roots: Callable[[Array, int, np.dtype[np.generic]], Array] = roots_of_unity

    def forward(self, rows: Array) -> Array:
        return self._bluestein(rows) if rows.shape[-1].bit_count() > 1 else self._radix_2(rows)

    def _radix_2(self, rows: Array) -> Array:
        table = rows[..., None, :]
        while half := table.shape[-1] // 2:
            done = table.shape[-2]
            even, odd = (
                table[..., :half],
                table[..., half:] * self.roots(np.arange(done), 2 * done, rows.dtype)[:, None],
            )
            table = np.concatenate([even + odd, even - odd], -2)
        return table[..., 0]

    def _bluestein(self, rows: Array) -> Array:
        points = rows.shape[-1]
        size, chirp = 2 << points.bit_length(), self.roots(np.arange(points) ** 2, 2 * points, rows.dtype)
        signal, response = np.zeros((*rows.shape[:-1], size), rows.dtype), np.zeros(size, rows.dtype)
        signal[..., :points], response[:points], response[:-points:-1] = rows * chirp, chirp.conj(), chirp[1:].conj()
        product = self._radix_2(signal) * (self._radix_2(response) / size)
        return np.asarray(self._radix_2(product.conj()).conj()[..., :points] * chirp)

    def unscaled(self, rows: Operand, inverse: bool) -> Operand:
        array = self.forward(rows.array.conj()).conj() if inverse else self.forward(rows.array)
        return rows.derived(array, lambda g: self.unscaled(g, not inverse))

    def transform(self, rows: Operand, n: int | None, norm: str, inverse: bool) -> Operand:
        rows = _resized(rows, rows.shape[-1] if n is None else n)
        power = 0.5 if norm == "ortho" else norm == ("backward" if inverse else "forward")
        return self.unscaled(rows, inverse) / rows.shape[-1] ** power

    def of_real(self, rows: Operand, n: int | None, norm: str) -> Operand:
        whole = self.transform(rows.astype(np.result_type(rows.array, np.complex64).name), n, norm, False)
        return whole[..., : whole.shape[-1] // 2 + 1]

    def to_real(self, rows: Operand, n: int | None, norm: str) -> Operand:
        points = 2 * rows.shape[-1] - 2 if n is None else n
        half = _resized(rows, points // 2 + 1)
        whole = joined(half, half[..., (points - 1) // 2 : 0 : -1].conj())
        return self.transform(whole, points, norm, True).astype(component(rows.dtype))

    def kernels(self) -> dict[str, Formula]:
        return {
            "fft": lambda x, n, axis, norm: along(x, axis, lambda rows: self.transform(rows, n, norm, False)),
            "ifft": lambda x, n, axis, norm: along(x, axis, lambda rows: self.transform(rows, n, norm, True)),
            "rfft": lambda x, n, axis, norm: along(x, axis, lambda rows: self.of_real(rows, n, norm)),
            "irfft": lambda x, n, axis, norm: along(x, axis, lambda rows: self.to_real(rows, n, norm)),
        }


def _resized(rows: Operand, points: int) -> Operand:
    if points < 1:
        raise ValueError("a transform of no points")
    return joined(rows, rows.derived(np.zeros((*rows.shape[:-1], points), rows.array.dtype)))[..., :points]


KERNELS = FourierPlan().kernels()


Plan = FourierPlan  # its name in the first release
