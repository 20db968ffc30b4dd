"""Warping, the heads of detectors and the rarer pools, against loops over single numbers in arbitrary precision."""

import itertools
from fractions import Fraction

import numpy as np
import pytest
from flint import arb

from opconform.suite import draws


def tent(distance):
    return 1 - abs(distance) if abs(distance) < 1 else 0


def interpolated(plane, row, column):
    return sum(pixel * tent(row - i) * tent(column - j) for (i, j), pixel in np.ndenumerate(plane))


def deformed(x, weight, offset, bias, mask):
    """With two channels, each with offsets of its own, a kernel of 1 by 2, and a column of padding before."""
    y = np.full((1, 1, 2, 2), bias[0])
    for channel, tap, i, j in np.ndindex(2, 2, 2, 2):
        down, across = offset[0, 4 * channel + 2 * tap :, i, j][:2]
        read = interpolated(x[0, channel], i + down, j + tap - 1 + across)
        y[0, 0, i, j] += read * weight[0, channel, 0, tap] * mask[0, 2 * channel + tap, i, j]
    return y


def aligned(x, boxes, images):
    """Two bins across, with two samples along each axis."""
    y = np.zeros((len(boxes), 1, 1, 2), object)
    for at, column, i, j in np.ndindex(len(boxes), 2, 2, 2):
        left, top, right, bottom = boxes[at] / 2 - 0.5
        point = top + (bottom - top) * (i + 0.5) / 2, left + (right - left) * (2 * column + j + 0.5) / 4
        if all(-1 < it < size for it, size in zip(point, x.shape[2:], strict=True)):
            kept = [min(max(it, 0), size - 1) for it, size in zip(point, x.shape[2:], strict=True)]
            y[at, 0, 0, column] += interpolated(x[images[at], 0], *kept) / 4
    return y


def grid(theta):
    return np.array([[[theta[0] @ [arb(2 * j + 1) / 3 - 1, i - 0.5, 1] for j in range(3)] for i in range(2)]])


def cubic_norm(x):
    return (abs(x) ** 3).sum(-1, keepdims=True) ** (arb(1) / 3)


def unpooled(x, indices):
    y = np.zeros((1, 2, 4), object)
    np.put_along_axis(y, indices, x, -1)
    return y


BOXES = np.array([[0.3, 0.7, 4.1, 3.9], [-3.3, 1.1, 2.7, 6.1]])
# op: (formula, the shape of each input or the input itself, attributes)
OPS = {
    "deform_conv2d": (
        deformed,
        [(1, 2, 2, 2), (1, 2, 1, 2), (1, 8, 2, 2), (1,), (1, 4, 2, 2)],
        {"padding": (0, (1, 0))},
    ),
    "roi_align": (
        aligned,
        [(2, 1, 2, 3), BOXES, np.array([1, 0])],
        {"output_size": (1, 2), "samples": 2, "scale": 0.5},
    ),
    "affine_grid": (grid, [(1, 2, 3)], {"size": (2, 3)}),
    "lp_pool": (
        lambda x: np.concatenate([cubic_norm(x[..., at]) for at in ([1], [1, 3], [3])], -1),
        [(1, 2, 5)],
        {"kernel_size": 2, "p": 3, "dilation": 2, "padding": 1},
    ),
    "global_lp_pool": (cubic_norm, [(1, 2, 3)], {"p": 3}),
    "global_max_pool": (lambda x: x.max(-1, keepdims=True), [(1, 2, 3)], {}),
    "max_unpool": (unpooled, [(1, 2, 2), np.array([[[1, 2], [0, 3]]])], {"kernel_size": 2}),
}


@pytest.mark.parametrize("op", OPS)
def test_values_and_derivatives(audit, op):
    formula, forms, attrs = OPS[op]
    inputs = [draws.uniform(at, it, -1, 1) if isinstance(it, tuple) else it for at, it in enumerate(forms)]
    audit(op, "float64", formula, inputs, attrs, ("forward", "grad", "gradgrad"))


def test_roi_pool(audit):
    def pooled(x, boxes):
        return np.array([[[[x[1, 0, rows, columns].max() for columns in np.s_[1:4, 3:6]] for rows in np.s_[0:1, 1:3]]]])

    inputs = [draws.uniform(0, (2, 1, 4, 7), -3, 3), np.array([[1, 0.6, -1.2, 4.5, 2.4]])]
    audit("roi_pool", "float64", pooled, inputs, {"output_size": 2}, ("forward",))


def test_a_bin_is_open_only_if_a_rounded_edge_would_change_it(bench):
    def is_open(*row):
        given = {"x": [[[row]]], "boxes": [[0, 0, 0, 3, 0]]}
        return bench("roi_pool", attrs={"output_size": (1, 3)}, **given).expected[0].open.ravel().tolist()

    assert (is_open(1, 2, 3, 4, 0), is_open(1, 2, 3, 4, 9)) == ([False] * 3, [False, False, True])


def test_either_maximum_of_roi_align_passes(bench):
    given = {"x": [[[[2, 6]]]], "boxes": [[0.5, 0, 1.5, 1]], "images": np.array([0])}
    trial = bench("roi_align", attrs={"output_size": 1, "samples": 1, "mode": "max"}, **given)
    assert [trial.outcome([[[[it]]]]) for it in (3, 4, 6)] == ["pass", "pass", "wrong"]


@pytest.mark.parametrize("seed", range(5))
def test_suppression_in_exact_arithmetic(bench, seed):
    boxes, scores = (draws.uniform(seed + at, it, 0, 8).astype("f4") for at, it in enumerate([(1, 30, 4), (1, 2, 30)]))
    spans = [[sorted(map(Fraction, it.tolist())) for it in (box[::2], box[1::2])] for box in boxes[0]]

    def shared(*some):
        return np.prod([max(min(it[axis][1] for it in some) - max(it[axis][0] for it in some), 0) for axis in (0, 1)])

    def overlap(a, b):
        return shared(a, b) / (shared(a) + shared(b) - shared(a, b))

    rows = []
    for kind, own in enumerate(scores[0]):
        taken = []
        for box in itertools.takewhile(lambda it, own=own: own[it] > 2, np.argsort(-own)):
            taken += [box] * all(overlap(spans[box], spans[it]) <= 0.125 for it in taken)
        rows += [[0, kind, box] for box in taken[:9]]
    attrs = {"max_boxes": 9, "iou_threshold": 0.125, "score_threshold": 2.0}
    assert bench("non_max_suppression", attrs=attrs, boxes=boxes, scores=scores).expected[0].value.tolist() == rows


def test_an_overlap_within_rounding_of_the_threshold_is_open(bench):
    given = {"boxes": [[[0, 0, 0.3, 0.2], [0, 0, 0.3, 0.1]]], "scores": [[[2, 1]]]}
    trials = [bench("non_max_suppression", attrs={"max_boxes": 2, "iou_threshold": it}, **given) for it in (0.5, 0.51)]
    assert [it.outcome(np.zeros((1, 3), np.int64)) for it in trials] == ["survived", "shape"]
