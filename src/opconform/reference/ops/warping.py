"""Ops that choose where an image is read. Images are [batch, channels, *spatial]."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import FLOATS
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value, dithered, left_open
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.resampling import filter_taps, with_lost_points
from opconform.reference.primitives.biases import sample_by_sample
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.reducing import contract
from opconform.reference.primitives.sampling import TENT, weighted
from opconform.reference.primitives.shaping import reshape, section, transpose
from opconform.reference.primitives.windows import Padding, PerAxis, slides_over, spatial_shape

NAME_A_PLACE = ("float16", "float32", "float64")  # from 128 on, bfloat16 has nothing between two pixels


@op(FLOATS)
def affine_grid(theta: Value, *, size: tuple[int, ...], align_corners: bool = False) -> Value:
    """The points [batch, *size, axes] for grid_sample: theta [batch, axes, axes + 1] times each pixel's (x, y, ..., 1).

    Those run from -1 to 1 as in grid_sample, and x is along the last axis. With `align_corners`, a size of 1 is open.
    """
    axes = len(size)
    if axes not in (2, 3) or theta.shape[1:] != (axes, axes + 1) or min(size) < 1:
        raise InvalidInput(f"matrices of the shape {theta.shape} do not fit the size {size}")
    if align_corners and 1 in size:
        raise Undefined("a lone pixel lies at 0 in PyTorch, and at -1 in ONNX")
    require_room((max(theta.shape[0], 1), *size, axes + 1))
    centres = [(2 * np.arange(count) + 1 - count) / (count - align_corners) for count in size]
    pixels = np.stack([*np.meshgrid(*centres, indexing="ij")[::-1], np.ones(size)], -1).reshape(-1, axes + 1)
    # Counting from -1 rounds a step, a product of up to 2, and a sum.
    base = dithered(Value(pixels, current().precision.unit * np.r_[[3.0] * axes, 0]))
    return reshape(contract(base, transpose(theta, (0, 2, 1))), (theta.shape[0], *size, axes))


@op(NAME_A_PLACE)
def deform_conv2d(
    x: Value,
    weight: Value,
    offset: Value,
    bias: Value | None = None,
    mask: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
) -> Value:
    """conv2d, with each tap of each window moved by its `offset`, read by linear interpolation and scaled by `mask`.

    `offset` is [N, G*kH*kW*2, *stops], and has the move along H before that along W. `mask` is [N, G*kH*kW, *stops].
    Each of the G sets serves a group of adjacent channels. Beyond the image there are zeros.
    """
    lengths, kernel = spatial_shape(x, 2), spatial_shape(weight, 2)
    (batch, channels), outputs, taps = x.shape[:2], weight.shape[0], math.prod(kernel)
    if groups < 1 or outputs % groups or channels != weight.shape[1] * groups:
        raise InvalidInput(f"the channels of {x.shape} and {weight.shape} do not make {groups} groups")
    down, across = slides_over(lengths, kernel, stride, padding, dilation)
    stops, sets = (down.stops, across.stops), offset.shape[1] // (2 * taps) if offset.ndim == 4 else 0
    if not sets or channels % sets or offset.shape != (batch, sets * taps * 2, *stops):
        raise InvalidInput(f"the shape {offset.shape} is not two offsets for each of {taps} taps at {stops} stops")
    if mask is not None and mask.shape != (batch, sets * taps, *stops):
        raise InvalidInput(f"the mask has the shape {mask.shape}, where {(batch, sets * taps, *stops)} is due")
    windows = math.prod(stops)
    require_room((batch, channels, taps, windows, 9))
    finite = np.isfinite(offset.v)
    moves = reshape(left_open(where(finite, offset, 0), ~finite), (batch * sets, *kernel, 2, *stops))
    unmoved = down.positions[:, None, None, :, None], across.positions[None, :, None, None, :]
    points = (batch * sets, 1, taps * windows, 1)
    positions = [reshape(section(moves, 3, at, at + 1) + Value(unmoved[at] * 1.0), points) for at in range(2)]
    images, lost = with_lost_points(reshape(x, (batch * sets, channels // sets, *lengths)), positions)
    read = left_open(weighted(images, *filter_taps(images, positions, TENT, "zeros"), -1), lost)
    # As with padding, a kernel may skip a tap beyond the image, or multiply its zero by a factor that is not finite.
    blank = np.abs(read.v) <= current().precision.safety * read.e
    if mask is not None:
        read = left_open(read * reshape(mask, points[:3]), blank & ~np.isfinite(mask.v).reshape(points[:3]))
    columns = (batch, groups, channels // groups * taps, windows)
    filters = reshape(weight, (groups, outputs // groups, columns[2]))
    y = left_open(contract(filters, reshape(read, columns)), ~np.isfinite(filters.v) @ blank.reshape(columns))
    y = reshape(y, (batch, outputs, *stops))
    return y if bias is None else y + sample_by_sample(bias, y)
