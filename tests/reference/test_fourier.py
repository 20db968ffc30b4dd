"""Audit the Fourier references against the defining sums, in arbitrary precision."""

import numpy as np
import pytest
from flint import acb, arb

from opconform.suite import draws


def dft(x, points, sign):
    """Of the columns, cut or padded."""
    twiddles = [[acb(arb(2 * sign * j * k) / points).exp_pi_i() for j in range(len(x[:points]))] for k in range(points)]
    return np.array(twiddles) @ x[:points]


def irfft(x, points):
    terms = [*x[: points // 2 + 1], *[acb(0)] * points][: points // 2 + 1]
    mirrored = [term.conjugate() for term in terms[(points - 1) // 2 : 0 : -1]]
    return np.array([value.real for value in dft(np.array(terms + mirrored), points, 1)])


OPS = {
    "fft": [
        (lambda x: dft(x, 3, -1), (3,), {}),
        (lambda x: dft(x, 3, -1) / arb(3).sqrt(), (2, 2), {"n": 3, "axis": 0, "norm": "ortho"}),
    ],
    "ifft": [(lambda x: dft(x, 3, 1) / 3, (3,), {}), (lambda x: dft(x, 2, 1), (3,), {"n": 2, "norm": "forward"})],
    "rfft": [
        (lambda x: dft(x, 4, -1)[:3], (4,), {}),
        (lambda x: dft(x, 5, -1)[:3] / 5, (4,), {"n": 5, "norm": "forward"}),
    ],
    "irfft": [
        (lambda x: irfft(x, 4) / 4, (3,), {}),
        (lambda x: irfft(x, 5) / arb(5).sqrt(), (4,), {"n": 5, "norm": "ortho"}),
        (lambda x: irfft(x, 6), (2,), {"n": 6, "norm": "forward"}),
    ],
}


@pytest.mark.parametrize(("op", "formula", "shape", "attrs"), [(op, *row) for op, rows in OPS.items() for row in rows])
def test_values_and_derivatives(audit, op, formula, shape, attrs):
    real, imaginary = draws.uniform(0, (2, *shape), -2, 2)
    dtype, x = ("float64", real) if op == "rfft" else ("complex128", real + 1j * imaginary)
    audit(op, dtype, formula, [x], attrs)


def test_every_term_may_have_the_rounding_errors_of_its_row_and_of_no_other(bench):
    fft = bench("fft", "complex64", x=[[1024, 1024], [1 / 1024, 1 / 1024]])
    assert fft.outcome([[2048, 1e-4], [1 / 512, 0]]) == "pass"
    assert fft.outcome([[2048, 0], [1 / 512, 1e-4]]) == "wrong"
