"""The front end of audio models: windows, transforms whose complex numbers are pairs of reals, and mel filters."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import FLOATS, float_format
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.value import Data, Value, as_complex, left_open, real_part, rounded
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.complex import imag
from opconform.reference.ops.fourier import fft, ifft, irfft
from opconform.reference.primitives.elementary import cos
from opconform.reference.primitives.gathering import rearranged
from opconform.reference.primitives.shaping import concatenate, normal_axis, reshape, section
from opconform.reference.primitives.windows import slides_over

_WIDE = ("float32", "float64")
_MEL_KNEE = 700  # hertz
_EDGE_SLACK = 64 * float_format("float32").unit_roundoff  # of a frequency that has been to mels and back


@op(FLOATS, differentiable=False)
def hann_window(*, size: int, periodic: bool = True, dtype: str = "float32") -> Value:
    """0.5 - 0.5 cos(2 pi i / d), where d is `size` if `periodic`, and else one less. Open for fewer than 2 points."""
    return 0.5 - 0.5 * cos(_angles(size, periodic))


@op(FLOATS, differentiable=False)
def hamming_window(
    *, size: int, periodic: bool = True, alpha: float = 0.54, beta: float = 0.46, dtype: str = "float32"
) -> Value:
    """alpha - beta cos(t), at the angles t of hann_window."""
    return alpha - beta * cos(_angles(size, periodic))


@op(FLOATS, differentiable=False)
def blackman_window(*, size: int, periodic: bool = True, dtype: str = "float32") -> Value:
    """0.42 - 0.5 cos(t) + 0.08 cos(2t), at the angles t of hann_window."""
    angles = _angles(size, periodic)
    return 0.42 - 0.5 * cos(angles) + 0.08 * cos(angles * 2)


@op(_WIDE, differentiable=False)
def dft(x: Data, *, n: int | None = None, axis: int = -2, inverse: bool = False, onesided: bool = False) -> Value:
    """fft or ifft for formats without complex numbers: the last axis holds a real part, and perhaps an imaginary one.

    With `onesided` it is rfft, of a real x, or irfft, whose result has only the real part.
    """
    if x.ndim < 2 or x.shape[-1] not in (1, 2) or normal_axis(axis, x.ndim) == x.ndim - 1:
        raise InvalidInput(f"the shape {x.shape} has no numbers of one or two parts along axis {axis}")
    if onesided and x.shape[-1] != 1 + inverse:
        raise Undefined("one side is the transform of a real signal, and is complex")
    numbers = Value(x.v @ np.array([1, 1j])[: x.shape[-1]], x.e.sum(-1))
    axis = normal_axis(axis, x.ndim)
    y = ((irfft if onesided else ifft) if inverse else fft)(numbers, n=n, axis=axis)
    if onesided and inverse:
        return reshape(y, (*y.shape, 1))
    return _pairs(section(y, axis, 0, y.shape[axis] // 2 + 1) if onesided else y)


@op(_WIDE)
def stft(x: Value, window: Value | None = None, *, frame_length: int, hop: int, onesided: bool = True) -> Value:
    """The fft of each frame of x [batch, length] times `window`, as [batch, frames, terms, 2] real and imaginary parts.

    Frames start `hop` apart, and nothing is padded. `onesided` keeps the first frame_length // 2 + 1 terms.
    """
    if x.ndim != 2 or (window is not None and window.shape != (frame_length,)):
        raise InvalidInput(f"it needs a batch of signals, and a window of {frame_length} points or none")
    [slide] = slides_over(x.shape[1:], frame_length, hop, 0)
    require_room((x.shape[0], slide.stops, frame_length))
    frames = rearranged(x, lambda at: at[:, slide.positions.T])
    y = fft(as_complex(frames if window is None else frames * window))
    return _pairs(section(y, -1, 0, frame_length // 2 + 1) if onesided else y)


@op(FLOATS, differentiable=False)
def mel_weight_matrix(
    *, bands: int, dft_length: int, sample_rate: int, lowest: float, highest: float, dtype: str = "float32"
) -> Value:
    """ONNX's triangular filters, [dft_length // 2 + 1, bands]. Filter i rises from edge i to 1, and ends at edge i + 2.

    Edge i lies i / (bands + 2) of the way from `lowest` to `highest` hertz, on the scale log(1 + hertz / 700). It is
    the term floor(hertz (dft_length + 1) / sample_rate). A filter is open if float32 could move one of its edges.
    """
    if min(bands, dft_length, sample_rate) < 1:
        raise InvalidInput("bands, dft_length and sample_rate must be positive")
    if not 0 <= lowest < highest <= sample_rate / 2:
        raise Undefined("the band is empty, or not within the spectrum")
    require_room((dft_length // 2 + 1, bands))
    mels = np.linspace(math.log1p(lowest / _MEL_KNEE), math.log1p(highest / _MEL_KNEE), bands + 3)[:-1]
    hertz, per_hertz = _MEL_KNEE * np.expm1(mels), (dft_length + 1) / sample_rate
    slack = _EDGE_SLACK * (hertz + _MEL_KNEE) * (hertz > 0)
    least, edges, most = (np.floor((hertz + way * slack) * per_hertz) for way in (-1, 0, 1))
    in_doubt = least != most
    terms, (first, peak, last) = np.arange(dft_length // 2 + 1)[:, None], (edges[at : at + bands] for at in range(3))
    slopes = np.where(terms < peak, (terms - first) / (peak - first), (last - terms) / (last - peak))
    weights = np.where(terms == peak, 1.0, np.maximum(slopes, 0))
    return left_open(rounded(weights, 0.0, 2), in_doubt[:-2] | in_doubt[1:-1] | in_doubt[2:])


def _angles(size: int, periodic: bool) -> Value:
    if size < 0:
        raise InvalidInput(f"a window cannot have {size} points")
    if size < 2:
        raise Undefined("a lone point is 1 in some frameworks, and follows the formula in others")
    require_room((size,))
    return rounded(np.arange(size, dtype=np.float64), 0.0, 1) * (2 * math.pi / (size if periodic else size - 1))


def _pairs(numbers: Value) -> Value:
    column = reshape(numbers, (*numbers.shape, 1))
    return concatenate([real_part(column), imag(column)], -1)
