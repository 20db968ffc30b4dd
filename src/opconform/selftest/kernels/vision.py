"""Kernels that read images between their pixels or within boxes, and the rarer kinds of pooling."""

from __future__ import annotations

import itertools
import math
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.kernels import rows
from opconform.selftest.kernels.convolution import Windowed, each, windows
from opconform.selftest.kernels.indexing import read, written
from opconform.selftest.kernels.traced import Formula, Operand, joined, total, where

_matmul, _max = rows.KERNELS["matmul"], rows.KERNELS["max"]


def p_norm(x: Operand, p: float, axis: Any, magnitude: Formula = abs) -> Operand:
    if p == math.inf:
        return _max(abs(x), axis, True)
    if p == 2:
        return np.sqrt(total(x * x, axis))
    return total(magnitude(x), axis) if p == 1 else np.power(total(np.power(magnitude(x), p), axis), 1 / p)


def lp_pool(
    x: Operand, kernel_size: Any, p: int, stride: Any, ceil_mode: bool, magnitude: Formula = abs, **placing: Any
) -> Operand:
    axes = Windowed().axes(x.shape[2:], kernel_size, stride or kernel_size, **placing)
    return p_norm(windows(x, [Windowed().way(axis, ceil_mode) for axis in axes]), p, -1, magnitude)[..., 0]


def global_lp_pool(x: Operand, p: int, magnitude: Formula = abs) -> Operand:
    return p_norm(x, p, range(2, x.ndim), magnitude)


def max_unpool(
    x: Operand, indices: Operand, kernel_size: Any, stride: Any, padding: Any, size: Any, counted: str
) -> Any:
    axes = Windowed().axes(x.shape[2:], kernel_size, stride or kernel_size, padding)
    least = [(it.length - 1) * it.stride + it.taps - sum(each(it.padding, 2)) for it in axes]
    shape = (*x.shape[:2], *(least if size is None else each(size, len(axes))))
    inner = 2 if counted == "in_plane" else 0
    planes, given = math.prod(shape[:inner]), math.prod(x.shape[inner:])
    zeros = x.derived(np.zeros((planes, math.prod(shape[inner:])), x.array.dtype))
    subscript = np.arange(planes)[:, None], indices.array.reshape(planes, given)
    return written(zeros, subscript, x.reshape((planes, given))).reshape(shape)


def affine_grid(theta: Operand, size: tuple[int, ...], align_corners: bool) -> Operand:
    def ticks(count: int) -> Array:
        spread = theta.derived(np.linspace(-1, 1, count).astype(theta.array.dtype))
        return np.asarray((spread if align_corners else spread * ((count - 1) / count)).array)

    points = np.array([[*point[::-1], 1] for point in itertools.product(*map(ticks, size))], theta.array.dtype)
    return _matmul(theta.derived(points), theta.transpose((0, 2, 1))).reshape((theta.shape[0], *size, len(size)))


def _corners(x: Operand, planes: tuple[Array, Array], down: Operand, across: Operand) -> list[Operand]:
    """The four weighted pixels around each point, with zeros beyond the image."""
    ways = []
    for at, size in zip((down, across), x.shape[2:], strict=True):
        low = np.floor(np.nan_to_num(at.array.astype(np.float64)).clip(-2, size))
        share = at - low
        ways.append([(low.astype(int), 1 - share), (low.astype(int) + 1, share)])
    terms = []
    for (row, tall), (column, wide) in itertools.product(*ways):
        inside = (row >= 0) & (row < x.shape[2]) & (column >= 0) & (column < x.shape[3])
        terms.append(where(inside, read(x, (*planes, row * inside, column * inside)) * (tall * wide), 0))
    return terms


def deform_conv2d(
    x: Operand, weight: Operand, offset: Operand, *optional: Operand, groups: int, down: int = 0, **placing: Any
) -> Operand:
    bias, mask = (*optional, None, None)[:2]
    (batch, channels), kernel, stops = x.shape[:2], weight.shape[2:], offset.shape[2:]
    tall, wide = map(Windowed().way, Windowed().axes(x.shape[2:], kernel, **placing))
    sets, terms = offset.shape[1] // (2 * math.prod(kernel)), math.prod(weight.shape[1:])
    moves = offset.reshape((batch, sets, 1, *kernel, 2, *stops))
    planes = np.indices((batch, channels)).reshape(2, batch, sets, channels // sets, 1, 1, 1, 1)
    downs = moves[..., down, :, :] + tall.T[:, None, :, None]
    acrosses = moves[..., 1 - down, :, :] + wide.T[None, :, None, :]
    columns: Operand = sum(_corners(x, (planes[0], planes[1]), downs, acrosses))
    columns = columns if mask is None else columns * mask.reshape(downs.shape)
    filters = weight.reshape((groups, weight.shape[0] // groups, -1))
    y = _matmul(filters, columns.reshape((batch, groups, terms, math.prod(stops))))
    y = y.reshape((batch, weight.shape[0], *stops))
    return y if bias is None else y + bias.reshape((-1, 1, 1))


def roi_align(
    x: Operand,
    boxes: Operand,
    images: Operand,
    *,
    output_size: Any,
    scale: float,
    samples: int,
    aligned: bool,
    mode: str,
    margin: int = 1,
) -> Operand:
    bins, channels = each(output_size, 2), x.shape[1]
    pooled, corners = x.derived(np.zeros((channels, *bins, 0), x.array.dtype)), boxes * scale - 0.5 * aligned
    for box, image in enumerate(images.array):
        points, inside = [], []
        for start, end, count, size in zip((1, 0), (3, 2), bins, x.shape[2:], strict=True):
            length = corners[box, end] - corners[box, start]
            step = where(np.asarray(aligned or length > 1), length, 1) / count
            each_bin = samples or max(math.ceil(np.nan_to_num(float(step.array), posinf=1).clip(0, 64)), 1)
            at = corners[box, start] + step * (np.arange(count)[:, None] + (np.arange(each_bin) + 0.5) / each_bin)
            inside.append((at >= -margin) & (at <= size - 1 + margin))
            points.append(where(at < 0, 0, where(at > size - 1, size - 1, at)))
        planes = np.asarray(image), np.arange(channels).reshape(-1, 1, 1, 1, 1)
        terms = _corners(x, planes, points[0][:, None, :, None], points[1][None, :, None, :])
        is_termwise = mode == "max" and not x.arithmetic.other_conventions
        values = joined(joined(*terms[:2]), joined(*terms[2:])) if is_termwise else sum(terms)
        counted = inside[0][:, None, :, None] & inside[1][None, :, None, :]
        values = where(np.tile(counted, 4 if is_termwise else 1), values, 0)
        result = rows.average(values, (3, 4)) if mode == "mean" else _max(values, (3, 4), True)
        pooled = joined(pooled, result[..., 0])
    return pooled.transpose((3, 0, 1, 2))


def roi_pool(
    x: Operand, boxes: Operand, images: Operand = None, *, output_size: Any, scale: float, last: int = 1
) -> Array:
    images, boxes = boxes[:, 0] if images is None else images, boxes[:, -4:]
    bins = each(output_size, 2)
    pooled = np.zeros((len(boxes.array), x.shape[1], *bins), x.array.dtype)
    scaled = np.nan_to_num((boxes * scale).array.astype(np.float64)).clip(-1e9, 1e9)
    for box, (left, top, right, bottom) in enumerate((np.sign(scaled) * np.floor(np.abs(scaled) + 0.5)).astype(int)):
        for place in np.ndindex(*bins):
            window = []
            for at, count, start, end in zip(place, bins, (top, left), (bottom, right), strict=True):
                step = np.float32(max(end - start + last, 1)) / np.float32(count)
                window.append(slice(max(start + math.floor(at * step), 0), max(start + math.ceil((at + 1) * step), 0)))
            if (pixels := x.array[int(images.array[box]), :, window[0], window[1]]).size:
                pooled[box, :, place[0], place[1]] = pixels.max((1, 2))
    return pooled


def non_max_suppression(
    boxes: Operand,
    scores: Operand,
    *,
    max_boxes: int,
    iou_threshold: float,
    score_threshold: float | None,
    centered: bool,
    drops: Formula = np.greater,
    lost_ones_drop: bool = False,
) -> Array:
    """Each box that is taken strikes out the others at once."""
    first, second = np.split(boxes.array, 2, -1)
    first, second = (first - second / 2, first + second / 2) if centered else (first, second)
    low, high = np.minimum(first, second), np.maximum(first, second)
    areas, chosen = (high - low).prod(-1), []
    for image, kind in np.ndindex(*scores.shape[:2]):
        own, room = scores.array[image, kind], max_boxes
        alive = own > (-math.inf if score_threshold is None else score_threshold)
        for box in (
            own.argsort(kind="stable")[::-1] if scores.arithmetic.other_conventions else (-own).argsort(kind="stable")
        ):
            if room and alive[box]:
                chosen.append((image, kind, box))
                room -= 1
            elif not (room and lost_ones_drop):
                continue
            sides = np.minimum(high[image], high[image, box]) - np.maximum(low[image], low[image, box])
            shared = sides.clip(0).prod(-1)
            alive &= ~drops(shared / (areas[image] + areas[image, box] - shared), iou_threshold)
    return np.array(chosen, np.int64).reshape(-1, 3)


KERNELS: dict[str, Formula] = {
    "lp_pool": lp_pool,
    "global_lp_pool": global_lp_pool,
    "global_max_pool": lambda x: _max(x, range(2, x.ndim), True),
    "max_unpool": max_unpool,
    "affine_grid": affine_grid,
    "deform_conv2d": deform_conv2d,
    "roi_align": roi_align,
    "roi_pool": roi_pool,
    "non_max_suppression": non_max_suppression,
}
