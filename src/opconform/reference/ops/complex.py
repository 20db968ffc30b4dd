"""The parts of complex numbers."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import COMPLEX
from opconform.reference.bounds.value import Value, as_complex, conjugate, real_part
from opconform.reference.op import op
from opconform.reference.ops.binary import atan2


@op(COMPLEX, elementwise=True)
def real(x: Value) -> Value:
    """The real part."""
    return real_part(x)


@op(COMPLEX, elementwise=True)
def imag(x: Value) -> Value:
    """The imaginary part, as a real number."""
    return Value(np.imag(x.v), x.e, (x, lambda g: _times_i(as_complex(g))))


@op(COMPLEX, elementwise=True)
def conj(x: Value) -> Value:
    """The complex conjugate."""
    return conjugate(x)


@op(COMPLEX, elementwise=True)
def angle(x: Value) -> Value:
    """The argument, from -pi to pi."""
    return atan2(imag(x), real(x))


def _times_i(x: Value) -> Value:
    return Value(x.v * 1j, x.e, (x, lambda g: -_times_i(g)))
