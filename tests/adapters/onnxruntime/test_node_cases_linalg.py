"""ONNX's node cases for linear algebra and the DFT, against our references."""

import numpy as np


def gemm(a, b, c=None, *, alpha=1.0, beta=1.0, transA=0, transB=0):
    if a.ndim != 2 or b.ndim != 2:
        return None
    if (alpha, beta, transA, transB) == (1, 1, 0, 1) and (c is None or c.size == c.shape[-1] == len(b)):
        return "linear", [a, b, None if c is None else c.ravel()], {}
    attrs = {"alpha": alpha, "beta": beta, "transpose_x": bool(transA), "transpose_y": bool(transB)}
    return "addmm", [a, b, np.zeros((), a.dtype) if c is None else c], attrs


def from_pairs(x):
    """ONNX's last axis holds a real part, or both parts."""
    return x[..., 0] if x.shape[-1] == 1 else x[..., 0] + 1j * x[..., 1]


def dft(x, length=None, axis_input=None, *, axis=None, inverse=0, onesided=0):
    # The axis is an attribute that defaults to 1 before opset 20, and an input from then on.
    axis = int(axis_input) if axis_input is not None else 1 if axis is None else axis
    attrs = {"n": None if length is None else int(length), "axis": axis % x.ndim}
    op = "i" * inverse + "r" * onesided + "fft"
    signal = from_pairs(x) if op == "rfft" else from_pairs(x) + np.complex64(0)
    return op, [signal], attrs, lambda y: [from_pairs(y)]


TRANSLATIONS = {
    "DFT": dft,
    "Det": lambda x: ("det", [x], {}),
    "Einsum": lambda *xs, equation: ("einsum", [xs], {"equation": equation}),
    "Gemm": gemm,
}


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check(TRANSLATIONS)
    assert {check.op for check in agreed} == {"addmm", "linear", "det", "einsum", "fft", "ifft", "rfft", "irfft"}
    assert len(agreed) >= 25
