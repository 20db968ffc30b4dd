"""The forms that ops have gained, against formulas that visit one element at a time in arbitrary precision."""

import math
import runpy
from fractions import Fraction
from functools import partial
from operator import itemgetter
from pathlib import Path

import numpy as np
import pytest
from flint import arb

from opconform.errors import InputError
from opconform.suite import draws
from opconform.worker.messages import Reply

WINDOWS, IMAGES = (
    runpy.run_path(str(Path(__file__).with_name(f"test_{it}.py"))) for it in ("convolution", "resampling")
)
way = WINDOWS["way"]
HALF = Fraction(1, 2)


def spread_and_cropped(x, w, b):
    stuffed = np.zeros((*x.shape[:2], 5, 4), object)
    stuffed[..., ::2, ::3] = x
    return WINDOWS["convolution"](stuffed[..., 1:, :], w, b, out=(2, 3), **way((2, 1), (0, 1)))


def adaptive(x, windows):
    y = np.zeros((*x.shape[:2], *map(len, windows)), object)
    for n, c, *at in np.ndindex(y.shape):
        y[(n, c, *at)] = WINDOWS["mean"](
            list(x[(n, c, *(slice(*it[i]) for it, i in zip(windows, at, strict=True)))].flat)
        )
    return y


def log_softmax(x, axis):
    return x - np.log(np.exp(x).sum(axis, keepdims=True))


def weighted_mean(x, labels, w):
    """Classes along axis 1, of which 1 is ignored."""
    counted = [(n, labels[n, at], at) for n, at in np.ndindex(labels.shape) if labels[n, at] != 1]
    return -sum(x[it] * w[it[1]] for it in counted) / sum(w[it[1]] for it in counted)


def binary(p, labels, w, positive=1):
    return -(w * (positive * labels * np.log(p) + (1 - labels) * np.log(1 - p))).sum() / p.size


def scattered(x, indices, updates, combine, include_self=True):
    given = [[it for it, at in zip(updates, indices.flat, strict=True) if at == place] for place in range(len(x))]
    return np.array([combine([own] * (include_self or not more) + more) for own, more in zip(x, given, strict=True)])


def updated(x, update, starts):
    y = x.copy()
    y[1:3, 1:2] = update
    return y


def by_scale(x, kernel, scale, centred=False, antialias=False):
    """Edge pixels repeat."""
    old, scale = x.shape[-1], Fraction(scale)
    new, stretch, near = math.floor(old * scale), max(1 / scale, 1) if antialias else 1, range(-2 * old, 3 * old)
    pixels = []
    for i in range(new):
        at = (i + HALF) / scale - HALF + centred * Fraction(old, 2) * (1 - new / (old * scale))
        weights = [kernel(arb(d.numerator) / d.denominator) for d in (abs(at - j) / stretch for j in near)]
        pixels.append(
            sum(x[..., min(max(j, 0), old - 1)] * w for j, w in zip(near, weights, strict=True)) / sum(weights)
        )
    return np.stack(pixels, -1)


LABELS, PLACES = np.array([[2, 1], [0, 2]]), np.array([2, 0, 2, 2])
CLASSES = {"class_axis": 1, "ignore_index": 1}
WEIGHTS, PROBABILITIES = np.array([0.5, 3.0, 1.25]), draws.uniform(7, (2, 3), 0.1, 0.9)
COMBINE = {"add": sum, "mul": math.prod, "max": max, "min": min, "mean": WINDOWS["mean"]}
# For each op, some of: the formula, the inputs or their shapes, and our attributes.
OPS = {
    "conv2d": [
        (
            spread_and_cropped,
            [(1, 1, 3, 2), (1, 1, 2, 2), (1,)],
            {"input_dilation": (2, 3), "padding": ((-1, 0), (1, -1)), "stride": (2, 1)},
        )
    ],
    "conv_transpose3d": [
        (
            partial(WINDOWS["transposed"], out=(2, 1, 4), **way((1, 1, 2), (0, 1, 0))),
            [(1, 1, 2, 1, 2), (1, 2, 1, 3, 1), (2,)],
            {"stride": (1, 1, 2), "padding": (0, 1, 0), "output_padding": (0, 0, 1)},
        )
    ],
    "avg_pool1d": [
        (
            partial(WINDOWS["pooled"], combine=WINDOWS["mean"], out=(3,), kernel=(3,), **way((2,), (1,), (2,))),
            [(1, 1, 6)],
            {"kernel_size": 3, "stride": 2, "padding": 1, "dilation": 2, "ceil_mode": True},
        )
    ],
    "adaptive_avg_pool1d": [(partial(adaptive, windows=[[(0, 2), (1, 4), (3, 5)]]), [(1, 2, 5)], {"output_size": 3})],
    "adaptive_avg_pool3d": [
        (
            partial(adaptive, windows=[[(0, 2), (1, 3)], [(0, 2)], [(0, 1), (0, 1)]]),
            [(1, 1, 3, 2, 1)],
            {"output_size": (2, 1, 2)},
        )
    ],
    "nll_loss": [
        (weighted_mean, [(2, 3, 2), LABELS, WEIGHTS], CLASSES),
        (lambda x, at: -x[at], [(3,), np.array(2)], {"class_axis": 0}),
    ],
    "sparse_softmax_cross_entropy": [
        (lambda x, *rest: weighted_mean(log_softmax(x, 1), *rest), [(2, 3, 2), LABELS, WEIGHTS], CLASSES)
    ],
    "softmax_cross_entropy": [
        (
            lambda x, p, w: -(w[:, None] * p * log_softmax(x, 1)).sum() / 2,
            [(1, 3, 2), (1, 3, 2), WEIGHTS],
            {"class_axis": 1},
        )
    ],
    "binary_cross_entropy": [(binary, [PROBABILITIES, PROBABILITIES[::-1], WEIGHTS], {})],
    "binary_cross_entropy_with_logits": [
        (lambda x, *rest: binary(1 / (1 + np.exp(-x)), *rest), [(2, 3), PROBABILITIES, WEIGHTS[:2, None], WEIGHTS], {})
    ],
    "prelu": [(lambda x, a: np.where(x > 0, x, x * a), [(2, 2, 3), (2, 1, 3)], {"broadcast": True})],
    "softplus": [
        (
            lambda x: np.where(3 * x > 2, x, np.log(1 + np.exp(3 * x)) / 3),
            [np.array([-9, -1.3, 0.1, 0.66, 0.67, 4])],
            {"beta": 3.0, "threshold": 2.0},
        )
    ],
    "clip": [(np.maximum, [(2, 3), (3,)], {})],
    "scatter_reduce": [
        (
            partial(scattered, combine=combine, include_self=own),
            [(3,), PLACES, (4,)],
            {"reduction": name, "include_self": own},
        )
        for name, combine in COMBINE.items()
        for own in (True, False)
    ],
    "scatter_nd": [
        (partial(scattered, combine=COMBINE[name]), [(3,), PLACES[:, None], (4,)], {"reduction": name})
        for name in ("mul", "max", "min", "mean")
    ],
    "dynamic_slice": [
        (
            lambda x, starts: x[1:3, 1:2],
            [(3, 3), np.array([1, 9])],
            {"sizes": (1, 2), "axes": (1, 0), "allow_beyond": True},
        )
    ],
    "dynamic_update_slice": [(updated, [(3, 3), (2, 1), np.array([1, 1])], {})],
    "pad": [
        (itemgetter(order), [(5,)], {"widths": ((-1, 2),), "mode": mode})
        for mode, order in (("reflect", [1, 2, 3, 4, 3, 2]), ("edge", [1, 2, 3, 4, 4, 4]), ("wrap", [1, 2, 3, 4, 1, 2]))
    ],
    "resize_linear": [
        (
            partial(by_scale, kernel=IMAGES["tent"], scale=scale, **more),
            [(1, 1, 7)],
            {"scales": (scale,), "exclude_outside": False, **more},
        )
        for scale, more in ((1.7, {}), (0.6, {"centred": True}), (0.6, {"antialias": True}))
    ],
    "resize_cubic": [(partial(by_scale, kernel=IMAGES["keys"], scale=0.8), [(1, 1, 7)], {"scales": (0.8,)})],
    "resize_nearest": [(lambda x: x[..., [0, 2, 4, 5]], [(1, 1, 7)], {"scales": (0.625,)})],
}


def drawn(forms):
    return [draws.uniform(at, form, -3, 3) if isinstance(form, tuple) else form for at, form in enumerate(forms)]


@pytest.mark.parametrize(("op", "at"), [(op, at) for op in OPS for at in range(len(OPS[op]))])
def test_values_derivatives_and_bounds(audit, op, at):
    formula, forms, attrs = OPS[op][at]
    audit(op, "float64", formula, drawn(forms), attrs)


@pytest.mark.parametrize("op", sorted(WINDOWS["OPS"].keys() - {"depthwise_conv2d"}))
def test_one_sample_is_a_batch_of_one(audit, op):
    formula, (shape, *others), attrs = WINDOWS["OPS"][op]
    inputs, unbatched = drawn([shape[1:], *others]), {**attrs, "batched": False}
    audit(op, "float64", lambda x, *rest: formula(x[None], *rest)[0], inputs, unbatched, kinds=("forward", "grad"))


def test_clip_with_only_an_upper_bound(bench):
    trial = bench("clip", x=[-math.inf, 1, 5, math.nan], max=[2, 2, 2, 2])
    outcomes = [trial.outcome([-math.inf, 1, 2, last]) for last in (math.nan, 2, 0)]
    assert outcomes[:2] == ["pass", "pass"]
    assert outcomes[2] != "pass"


def test_a_threshold_that_a_rounded_product_may_cross_is_open(bench):
    near, exact = (bench("softplus", attrs={"beta": beta, "threshold": 1.0}, x=[1 / beta, 0]) for beta in (3.0, 2.0))
    assert [near.outcome([y, math.log(2) / 3]) for y in (1 / 3, math.log1p(math.e) / 3)] == ["pass", "pass"]
    assert [exact.outcome([y, math.log(2) / 2]) for y in (1 / 2, math.log1p(math.e) / 2)] == ["wrong", "pass"]


def test_a_pixel_that_hangs_on_the_last_digits_of_a_scale_is_open(bench):
    attrs = {"scales": (1.2,), "coordinates": "asymmetric", "rounding": "floor"}
    trial = bench("resize_nearest", attrs=attrs, x=[[[0, 1, 2, 3, 4, 5]]])
    assert [trial.outcome([[[0, 0, 1, 2, 3, 4, last]]]) for last in (4, 5)] == ["pass", "pass"]
    assert trial.outcome([[[0, 1, 1, 2, 3, 4, 5]]]) == "wrong"


@pytest.mark.parametrize(
    ("op", "attrs"),
    [
        ("resize_linear", {"scales": (float(np.float32(0.7)),)}),
        ("pad", {"widths": ((0, 0), (0, 0), (-8, 2)), "mode": "reflect"}),
    ],
)
def test_what_frameworks_read_differently_has_no_answer(bench, op, attrs):
    trial = bench(op, attrs=attrs, x=np.ones((1, 1, 10), np.float32))
    assert trial.replied(Reply("error", message="ValueError: no")).status.value == "survived"


@pytest.mark.parametrize(
    ("op", "attrs", "inputs", "words"),
    [
        ("max_pool1d", {"kernel_size": 1}, {"x": [[1]]}, "batched: false"),
        ("max_pool1d", {"kernel_size": 1, "padding": -1}, {"x": [[[1, 2, 3]]]}, "cannot be negative"),
        ("depthwise_conv2d", {"padding": (0, -1)}, {"x": [[[[1, 2, 3]]]], "weight": [[[[1]]]]}, "cannot be negative"),
        ("conv1d", {"padding": "same", "input_dilation": 2}, {"x": [[[1]]], "weight": [[[1]]]}, "input_dilation"),
        ("nll_loss", {}, {"x": [[[1]]], "labels": np.array([[0]])}, "class_axis"),
        ("nll_loss", {}, {"x": [[1, 2]], "labels": np.array([0]), "weight": [1]}, "each of 2 classes"),
        ("binary_cross_entropy", {}, {"x": [0.5], "labels": [1], "weight": [1, 2]}, "do not broadcast"),
        ("prelu", {"broadcast": True}, {"x": [1], "slope": [1, 2]}, "do not broadcast"),
        ("softplus", {"beta": 0.0}, {"x": [1]}, "beta must be positive"),
        ("clip", {}, {"x": [1]}, "min, max or both"),
        ("resize_linear", {}, {"x": [[[1]]]}, "`size`, `scales` or both"),
        ("resize_linear", {"scales": (math.nan,)}, {"x": [[[1]]]}, "cannot be scaled"),
        ("dynamic_slice", {"sizes": (2,)}, {"x": [1, 2], "starts": np.array([1])}, "do not lie in axis 0"),
        ("dynamic_update_slice", {}, {"x": [[1, 2]], "update": [[1]], "starts": np.array([0])}, "may differ only"),
    ],
)
def test_what_has_no_meaning_is_explained(bench, op, attrs, inputs, words):
    with pytest.raises(InputError, match=words):
        bench(op, attrs=attrs, **inputs)
