"""The heads of object detectors: pooling within boxes, and choosing among boxes that overlap."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import Literal

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.jumps import is_open, reach, straddles
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import OPEN, Data, Index, Value, left_open
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.resampling import filter_taps, with_lost_points
from opconform.reference.ops.warping import NAME_A_PLACE
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.gathering import NOWHERE, take
from opconform.reference.primitives.reducing import amax, average
from opconform.reference.primitives.sampling import TENT, weighted
from opconform.reference.primitives.shaping import broadcast_to, concatenate, reshape, section
from opconform.reference.primitives.windows import PerAxis, per_axis, spatial_shape


@op(NAME_A_PLACE)
def roi_align(
    x: Value,
    boxes: Data,
    images: Index,
    *,
    output_size: PerAxis,
    scale: float = 1.0,
    samples: int = 0,
    aligned: bool = True,
    mode: Literal["mean", "max"] = "mean",
) -> Value:
    """[boxes, C, *output_size]: the mean of evenly spaced samples in each bin of each box of x [N, C, H, W].

    A box is (left, top, right, bottom), times `scale`, in the image that `images` names. If `aligned`, it is moved back
    by half a pixel, and is open if inside out. Otherwise it is at least a pixel wide and high. A bin has `samples`
    along each axis or, for 0, its length rounded up. They are interpolated linearly; edge pixels repeat for one pixel,
    and then there are zeros. Whether `max` is over the samples or over their weighted pixels is a convention.
    """
    bins = _bins(x, boxes, images, output_size)
    if samples < 0:
        raise InvalidInput(f"a bin cannot have {samples} samples")
    scaled = _scaled(boxes, scale)
    corners = scaled - 0.5 if aligned else scaled
    pooled = [Value(np.zeros((0, x.shape[1], *bins)))]
    for at, image in enumerate(images.tolist()):
        left, top, right, bottom = (Value(corners.v[at, side], corners.e[at, side]) for side in range(4))
        way = samples, aligned, not scaled.e[at].any()
        down, across = _spaced(top, bottom, bins[0], *way), _spaced(left, right, bins[1], *way)
        pooled.append(_sampled(section(x, 0, image, image + 1), down, across, mode))
    return concatenate(pooled, 0)


@op(NAME_A_PLACE, differentiable=False)
def roi_pool(x: Data, boxes: Data, images: Index | None = None, *, output_size: PerAxis, scale: float = 1.0) -> Value:
    """The largest pixel in each bin of each box, or 0 if it has none. The inputs are those of roi_align.

    The corners are rounded, with ties away from zero, and both belong to the box. Its bins are the windows of
    adaptive_avg_pool2d. A bin is open if it holds a NaN, or if rounding the length of a bin could change its result.
    Without `images`, each box has the index of its image before its corners.
    """
    if images is None:
        images, boxes = _first_numbers(boxes), section(boxes, 1, 1, 5)
    bins, corners = _bins(x, boxes, images, output_size), _scaled(boxes, scale)
    whole = np.trunc(corners.v + np.copysign(0.5, corners.v))
    slack = current().precision.safety * corners.e
    is_settled = ((slack == 0) | (np.abs(np.abs(corners.v - whole) - 0.5) > slack)) & (np.abs(whole) < 2**24)
    v, e = (np.full((len(images), x.shape[1], *bins), start) for start in (0.0, OPEN))
    for at in np.flatnonzero(is_settled.all(-1)):
        left, top, right, bottom = whole[at].astype(int).tolist()
        ways = enumerate(_shares(top, bottom, bins[0])), enumerate(_shares(left, right, bins[1]))
        for (row, downs), (column, acrosses) in itertools.product(*ways):
            sure, widest = (_peak(x, (images[at], slice(None), *it)) for it in zip(downs, acrosses, strict=True))
            v[at, :, row, column] = sure.v
            e[at, :, row, column] = np.where(sure.v == widest.v, np.maximum(sure.e, widest.e), OPEN)
    return Value(v, e)


@op(("float32",), differentiable=False)
def non_max_suppression(
    boxes: Data,
    scores: Data,
    *,
    max_boxes: int,
    iou_threshold: float,
    score_threshold: float | None = None,
    centered: bool = False,
) -> Index:
    """Rows of int64 (image, class, box), for boxes [images, n, 4] and scores [images, classes, n].

    For each image and class in turn, up to `max_boxes` that score above `score_threshold` are taken from the best
    down. One is passed over if its intersection with one that was taken, over their union, is above `iou_threshold`.
    A box is two opposite corners or, if `centered`, its centre and its sides. Which of tied scores wins is a
    convention. The result is open if a score equals its threshold, or if rounding could change a choice.
    """
    if boxes.ndim != 3 or scores.ndim != 3 or boxes.shape != (*scores.shape[::2], 4) or not 0 <= iou_threshold <= 1:
        raise InvalidInput("it needs four numbers and the classes' scores for each box, and a threshold from 0 to 1")
    if max_boxes < 0 or any((is_open(it) | ~np.isfinite(it.v)).any() for it in (boxes, scores)):
        raise Undefined("a negative limit, or a box or a score that is no number")
    first, second = boxes.v[..., :2], boxes.v[..., 2:]
    if centered and (second < reach(boxes)[..., 2:]).any():
        raise Undefined("a side of negative length")
    ends = np.sort([first - second / 2, first + second / 2] if centered else [first, second], 0)
    is_short = ((ends * 16 % 1 == 0) & (np.abs(ends) < 64)).all((0, -1))  # then no formula rounds the areas
    precision = current().precision
    slack = 2 * reach(boxes).max(-1) + np.where(
        is_short, 0, precision.safety * precision.unit * np.abs(ends).max((0, -1))
    )
    chosen = [
        (image, kind, box)
        for image, kind in np.ndindex(*scores.shape[:2])
        for box in itertools.islice(
            _apart(_ranked(scores, (image, kind), score_threshold), ends[:, image], slack[image], iou_threshold),
            min(max_boxes, scores.shape[2]),
        )
    ]
    return np.array(chosen, np.int64).reshape(-1, 3)


def _bins(x: Value, boxes: Value, images: Array, output_size: PerAxis) -> tuple[int, ...]:
    lengths, bins = spatial_shape(x, 2), per_axis(output_size, 2)
    if images.ndim != 1 or images.dtype.kind not in "iu" or boxes.shape != (len(images), 4) or min(bins) < 1:
        raise InvalidInput("it needs four numbers and the index of an image for each box, and a positive size")
    if 0 in lengths or ((images < 0) | (images >= x.shape[0])).any():
        raise Undefined("kernels do not check that a box has an image")
    require_room((max(len(images), 1), max(x.shape[1], 1), *bins))
    return bins


def _first_numbers(boxes: Value) -> Array:
    if boxes.shape[1:] != (5,):
        raise InvalidInput(f"the shape {boxes.shape} is not an index and four numbers for each box")
    first = boxes.v[:, 0]
    if not ((first % 1 == 0) & (np.abs(first) < 2**31) & (reach(boxes)[:, 0] == 0)).all():
        raise Undefined("the index of an image is no whole number")
    return first.astype(np.int64)


def _scaled(boxes: Value, scale: float) -> Value:
    """A power of two rounds nothing."""
    return Value(boxes.v * scale, boxes.e * scale) if math.frexp(scale)[0] == 0.5 else boxes * scale


def _spaced(start: Value, end: Value, bins: int, samples: int, aligned: bool, is_given: bool) -> Value:
    """[bins, samples] of positions along one axis, open if their number is in doubt. `is_given`: the ends are exact."""
    precision, length = current().precision, end - start
    length = length if aligned else Value(np.maximum(length.v, 1), length.e)
    step = length / bins
    slack = precision.safety * step.e
    # A whole step between short numbers is met exactly by any formula.
    is_short = all(it.v * 16 % 1 == 0 and 32 * abs(it.v) * precision.unit <= 1 for it in (start, end))
    is_exact = is_short and is_given and step.v % 1 == 0
    is_counted = samples or is_exact or np.ceil(step.v - slack) == np.ceil(step.v + slack)
    if not (is_counted and np.isfinite(step.v + slack) and (step.v > 0 or (samples and step.v == 0))):
        return Value(np.zeros((bins, 1)), OPEN)
    count = samples or math.ceil(step.v)
    require_room((bins, count))
    return start + Value(np.arange(bins)[:, None] * 1.0) * step + Value(np.arange(count) + 0.5) * step / count


def _sampled(image: Value, down: Value, across: Value, mode: str) -> Value:
    """One box's result, [1, C, *bins]."""
    bins, each = (down.shape[0], across.shape[0]), (down.shape[1], across.shape[1])
    require_room((image.shape[1], *bins, *each, 9))
    spread = reshape(down, (bins[0], 1, each[0], 1)), reshape(across, (1, bins[1], 1, each[1]))
    positions, inside = [], np.ones((), bool)
    for along, size in zip(spread, image.shape[2:], strict=True):
        at = reshape(broadcast_to(along, (*bins, *each)), (1, 1, -1, 1))
        at_an_end = np.minimum(np.abs(at.v + 1), np.abs(at.v - size)) <= current().precision.safety * at.e
        inside = inside & (at.v >= -1) & (at.v <= size)
        positions.append(Value(np.clip(at.v, 0, size - 1), np.where(at_an_end, OPEN, at.e)))
    image, lost = with_lost_points(image, positions)
    index, weights = filter_taps(image, positions, TENT, "border")
    if mode == "max" and convention("maximum in roi_align", "of weighted pixels", "of samples") != "of samples":
        pixels = take(image, index)
        terms = where(index == NOWHERE, -math.inf, left_open(pixels, ~np.isfinite(pixels.v)) * weights)
        read = reshape(amax(terms, -1), index.shape[:-1])
    else:
        read = weighted(image, index, weights, -1)
    read = reshape(left_open(where(inside[..., 0], read, 0), lost), (1, image.shape[1], *bins, math.prod(each)))
    if mode == "max":
        return reshape(amax(left_open(read, np.isnan(read.v)), -1), read.shape[:-1])
    return reshape(average(read, -1), read.shape[:-1])


def _shares(first: int, last: int, bins: int) -> list[tuple[slice, slice]]:
    """Each bin's pixels, and those that it may have if a rounded length of a bin puts a whole edge a little off."""
    length = max(last - first + 1, 1)
    is_exact = (bins // math.gcd(length, bins)).bit_count() == 1

    def share(at: int, may_miss: bool) -> slice:
        start = at * length // bins - (may_miss and at > 0 and at * length % bins == 0)
        stop = -(-(at + 1) * length // bins) + (may_miss and (at + 1) * length % bins == 0)
        return slice(max(first + start, 0), max(first + stop, 0))

    return [(share(at, False), share(at, not is_exact)) for at in range(bins)]


def _peak(x: Value, window: tuple[int | slice, ...]) -> Value:
    pixels = Value(x.v[window], x.e[window])
    return reshape(amax(pixels, (1, 2)), [-1]) if pixels.v.size else Value(np.zeros(x.shape[1]))


def _ranked(scores: Value, row: tuple[int, int], threshold: float | None) -> Iterator[int]:
    own = Value(scores.v[row], scores.e[row])
    moved, order = reach(own), np.argsort(-own.v, kind="stable")
    if threshold is not None:
        distance = np.abs(own.v - threshold)
        if (straddles(own, distance) | (distance <= abs(threshold - float(np.float32(threshold))))).any():
            raise Undefined("ONNX's text keeps a score that equals the threshold, and its reference drops it")
        order = order[own.v[order] > threshold]
    gaps, reaches = -np.diff(own.v[order]), moved[order][1:] + moved[order][:-1]
    if ((reaches > 0) & (gaps <= 2 * moved.max(initial=0))).any():
        raise Undefined("the order of the scores is in doubt")
    if (gaps == 0).any() and convention("tied index", "the first wins", "the last wins") == "the last wins":
        order = order[np.lexsort((-order, -own.v[order]))]
    return map(int, order)


def _apart(candidates: Iterator[int], ends: Array, slack: Array, threshold: float) -> Iterator[int]:
    """Those that overlap no earlier one too much. `ends` is [lower or upper, boxes, axes], known within `slack`."""
    taken: list[int] = []
    precision, limits = current().precision, sorted([threshold, float(np.float32(threshold))])
    for box in candidates:
        moved = 2 * np.maximum(slack[taken], slack[box])[:, None]
        shared = np.minimum(ends[1, taken], ends[1, box]) - np.maximum(ends[0, taken], ends[0, box])
        sides = shared, ends[1, taken] - ends[0, taken], ends[1, box] - ends[0, box]
        small, large = ([np.maximum(it + way * moved, 0).prod(-1) for it in sides] for way in (-1, 1))
        least, most = small[0] / (large[1] + large[2] - small[0]), large[0] / (small[1] + small[2] - large[0])
        if (least > limits[1] * (1 + precision.safety * precision.unit)).any():
            continue
        if not ((large[0] == 0) | ((most >= 0) & (most <= limits[0]))).all():
            raise Undefined("an overlap is within rounding of the threshold")
        taken.append(box)
        yield box
