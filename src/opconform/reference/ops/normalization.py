"""Normalisation. Variances are biased, and channels are on axis 1."""

from __future__ import annotations

import math

from opconform.dtypes import FLOATS
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.value import Data, Value
from opconform.reference.op import InvalidInput, op
from opconform.reference.primitives.biases import sample_by_sample
from opconform.reference.primitives.branching import at_least
from opconform.reference.primitives.elementary import power, rsqrt, sqrt
from opconform.reference.primitives.reducing import average, total
from opconform.reference.primitives.shaping import (
    Axes,
    normal_axis,
    padded,
    per_channel,
    reshape,
    section,
    squeezed,
    stacked,
)


@op(FLOATS)
def layer_norm(
    x: Value, weight: Value | None = None, bias: Value | None = None, *, axis: int = -1, eps: float = 1e-5
) -> Value:
    """(x - mean) / sqrt(variance + eps) * weight + bias, over the axes from `axis` to the last."""
    return _affine(_standardized(x, _trailing_axes(x, axis, weight, bias), eps), weight, bias)


@op(FLOATS)
def rms_norm(x: Value, weight: Value | None = None, *, axis: int = -1, eps: float = 1e-5) -> Value:
    """x / sqrt(mean(x*x) + eps) * weight, over the axes from `axis` to the last."""
    return _affine(x * rsqrt(average(x * x, _trailing_axes(x, axis, weight)) + eps), weight, None)


@op(FLOATS)
def batch_norm(x: Value, mean: Data, variance: Data, weight: Value, bias: Value, *, eps: float = 1e-5) -> Value:
    """(x - mean) / sqrt(variance + eps) * weight + bias, with the given statistics of each channel."""
    return _affine_per_channel((x - per_channel(mean, x)) * per_channel(rsqrt(variance + eps), x), weight, bias)


@batch_norm.also
def _(x: Value, mean: Data, variance: Data, weight: Value, bias: Value, *, eps: float) -> Value:
    scale = rsqrt(variance + eps) * weight  # folded into one multiply and add, as most inference kernels do
    return _affine_per_channel(x, scale, bias - mean * scale)


@op(FLOATS)
def batch_norm_training(x: Value, weight: Value, bias: Value, *, eps: float = 1e-5) -> Value:
    """batch_norm with each channel's statistics taken from x. Only the normalised tensor is returned."""
    return _affine_per_channel(_standardized(x, (0, *range(2, x.ndim)), eps), weight, bias)


@op(FLOATS)
def group_norm(x: Value, weight: Value, bias: Value, *, groups: int, eps: float = 1e-5) -> Value:
    """Standardised over each sample's groups of adjacent channels, then scaled and shifted by channel."""
    if x.ndim < 2 or groups < 1 or x.shape[1] % groups:
        raise InvalidInput(f"the channels of the shape {x.shape} do not make {groups} groups")
    grouped = reshape(x, (x.shape[0], groups, math.prod(x.shape[1:]) // groups))
    return reshape(_standardized(grouped, 2, eps), x.shape) * per_channel(weight, x) + sample_by_sample(bias, x)


@op(FLOATS)
def instance_norm(x: Value, weight: Value, bias: Value, *, eps: float = 1e-5) -> Value:
    """Standardised over each channel of each sample, then scaled and shifted by channel."""
    return _standardized(x, tuple(range(2, x.ndim)), eps) * per_channel(weight, x) + sample_by_sample(bias, x)


@op(FLOATS)
def l2_normalize(x: Value, *, axis: int = -1, eps: float = 1e-12) -> Value:
    """x over its Euclidean length along one axis, which is taken to be at least eps."""
    return x / at_least(sqrt(total(x * x, axis)), eps)


@op(FLOATS)
def local_response_norm(
    x: Value, *, size: int = 5, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1.0
) -> Value:
    """x / (bias + alpha/size * the sum of squares over `size` channels centred on its own) ** beta; `size` is odd."""
    if x.ndim < 3 or size < 1 or size % 2 == 0:
        raise InvalidInput("it needs a tensor of rank 3 or more, and an odd size")
    require_room((max(size, x.v.size), size))  # each window is an object of its own
    squares = padded(x * x, 1, size // 2, size // 2)
    windows = stacked(*(section(squares, 1, start, start + x.shape[1]) for start in range(size)))
    return x * power(bias + alpha / size * squeezed(total(windows, 0), 0), -beta)


def _trailing_axes(x: Value, axis: int, *parameters: Value | None) -> tuple[int, ...]:
    first = normal_axis(axis, x.ndim)
    if any(given is not None and given.shape != x.shape[first:] for given in parameters):
        raise InvalidInput(f"weight and bias must have the shape {x.shape[first:]}")
    return tuple(range(first, x.ndim))


def _affine_per_channel(x: Value, weight: Value, bias: Value) -> Value:
    return x * per_channel(weight, x) + per_channel(bias, x)


def _standardized(x: Value, axes: Axes, eps: float) -> Value:
    centred = x - average(x, axes)
    return centred * rsqrt(average(centred * centred, axes) + eps)


def _affine(x: Value, weight: Value | None, bias: Value | None) -> Value:
    scaled = x if weight is None else x * weight
    return scaled if bias is None else scaled + bias
