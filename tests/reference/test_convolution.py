"""Convolution and pooling against formulas that visit one window and one tap at a time."""

import itertools
import math
from functools import partial

import numpy as np
import pytest

from opconform.reference.op import InvalidInput, Undefined
from opconform.reference.primitives.windows import slides_into, slides_over
from opconform.suite import draws


def taps_of(stop, kernel, lengths, stride, before, dilation):
    """The taps of one window that lie inside the plane, each with its position."""
    for tap in np.ndindex(*kernel):
        at = tuple(o * s + t * d - b for o, s, t, d, b in zip(stop, stride, tap, dilation, before, strict=True))
        if all(0 <= position < length for position, length in zip(at, lengths, strict=True)):
            yield tap, at


def convolution(x, w, b=None, *, out, groups=1, **way):
    y = np.zeros((len(x), len(w), *out), object)
    for n, m, *stop in np.ndindex(y.shape):
        first = m // (len(w) // groups) * w.shape[1]
        for c, (tap, at) in itertools.product(range(w.shape[1]), taps_of(stop, w.shape[2:], x.shape[2:], **way)):
            y[(n, m, *stop)] += x[(n, first + c, *at)] * w[(m, c, *tap)]
        y[(n, m, *stop)] += 0 if b is None else b[m]
    return y


def depthwise(x, w, b=None, **way):
    return convolution(x, w.reshape(-1, 1, *w.shape[2:]), b, groups=len(w), **way)


def transposed(x, w, b=None, *, out, groups=1, **way):
    y = np.zeros((len(x), w.shape[1] * groups, *out), object)
    for n, c, *stop in np.ndindex(x.shape):
        first = c // (len(w) // groups) * w.shape[1]
        for m, (tap, at) in itertools.product(range(w.shape[1]), taps_of(stop, w.shape[2:], out, **way)):
            y[(n, first + m, *at)] += x[(n, c, *stop)] * w[(c, m, *tap)]
    return y if b is None else y + b.reshape(-1, *[1] * len(out))


def im2col(x, *, out, kernel, **way):
    y = np.zeros((*x.shape[:2], *kernel, *out), object)
    for n, c, *stop in np.ndindex(*x.shape[:2], *out):
        for tap, at in taps_of(stop, kernel, x.shape[2:], **way):
            y[(n, c, *tap, *stop)] = x[(n, c, *at)]
    return y.reshape(len(x), -1, math.prod(out))


def col2im(x, *, out, stops, kernel, **way):
    columns = x.reshape(len(x), -1, *kernel, *stops)
    y = np.zeros((*columns.shape[:2], *out), object)
    for n, c, *stop in np.ndindex(*columns.shape[:2], *stops):
        for tap, at in taps_of(stop, kernel, out, **way):
            y[(n, c, *at)] += columns[(n, c, *tap, *stop)]
    return y


def pooled(x, *, combine, out, kernel, **way):
    y = np.zeros((*x.shape[:2], *out), object)
    for n, c, *stop in np.ndindex(y.shape):
        y[(n, c, *stop)] = combine([x[(n, c, *at)] for _, at in taps_of(stop, kernel, x.shape[2:], **way)])
    return y


def mean(terms):
    return sum(terms) / len(terms)


def mean_with_padding(x):
    """One zero before and after, which count, and an overhang, which does not."""
    padded = np.zeros((*x.shape[:2], x.shape[2] + 2), object)
    padded[..., 1:-1] = x
    return pooled(padded, combine=mean, out=(3,), kernel=(3,), **way((2,), (0,)))


def adaptive(x):
    rows, columns = [(0, 2), (1, 3)], [(0, 2), (1, 4), (3, 5)]
    return np.array([[[[mean(list(x[0, 0, a:b, c:d].flat)) for c, d in columns] for a, b in rows]]])


def way(stride, before, dilation=None):
    return {"stride": stride, "before": before, "dilation": dilation or (1,) * len(stride)}


# The formula, the inputs' shapes, and our attributes. Output shapes and the padding of "same" are worked out by hand.
OPS = {
    "conv1d": (
        partial(convolution, out=(3,), **way((2,), (0,))),
        [(2, 1, 6), (1, 1, 3), (1,)],
        {"stride": 2, "padding": "same"},
    ),
    "conv2d": (
        partial(convolution, out=(2, 2), groups=2, **way((2, 1), (1, 0), (1, 2))),
        [(1, 2, 3, 3), (2, 1, 2, 2), (2,)],
        {"stride": (2, 1), "padding": ((1, 0), (0, 1)), "dilation": (1, 2), "groups": 2},
    ),
    "conv3d": (
        partial(convolution, out=(1, 3, 1), **way((1, 1, 2), (0, 1, 0))),
        [(1, 2, 2, 2, 2), (1, 2, 2, 2, 1)],
        {"stride": (1, 1, 2), "padding": (0, 1, 0)},
    ),
    "depthwise_conv2d": (partial(depthwise, out=(2, 1), **way((1, 1), (0, 0))), [(1, 2, 2, 2), (2, 2, 1, 2), (4,)], {}),
    "conv_transpose1d": (
        partial(transposed, out=(6,), groups=2, **way((2,), (1,), (2,))),
        [(1, 4, 3), (4, 1, 2), (2,)],
        {"stride": 2, "padding": 1, "output_padding": 1, "dilation": 2, "groups": 2},
    ),
    "conv_transpose2d": (
        partial(transposed, out=(2, 4), **way((1, 2), (1, 0))),
        [(1, 1, 2, 2), (1, 2, 3, 1), (2,)],
        {"stride": (1, 2), "padding": "same"},
    ),
    "im2col": (
        partial(im2col, out=(2, 2), kernel=(2, 2), **way((1, 2), (0, 1))),
        [(1, 2, 3, 3)],
        {"kernel_size": 2, "stride": (1, 2), "padding": (0, 1)},
    ),
    "col2im": (
        partial(col2im, out=(3, 3), stops=(2, 2), kernel=(2, 2), **way((1, 2), (0, 1))),
        [(1, 8, 4)],
        {"output_size": 3, "kernel_size": 2, "stride": (1, 2), "padding": (0, 1)},
    ),
    "max_pool1d": (
        partial(pooled, combine=max, out=(4,), kernel=(2,), **way((2,), (1,), (2,))),
        [(2, 1, 6)],
        {"kernel_size": 2, "padding": 1, "dilation": 2, "ceil_mode": True},
    ),
    "max_pool2d": (
        partial(pooled, combine=max, out=(2, 2), kernel=(3, 3), **way((2, 2), (1, 0))),
        [(1, 1, 3, 4)],
        {"kernel_size": 3, "stride": 2, "padding": "same"},
    ),
    "max_pool3d": (
        partial(pooled, combine=max, out=(1, 2, 2), kernel=(2, 1, 2), **way((1, 1, 1), (0, 0, 0))),
        [(1, 1, 2, 2, 3)],
        {"kernel_size": (2, 1, 2), "stride": 1},
    ),
    "avg_pool1d": (
        mean_with_padding,
        [(1, 2, 4)],
        {"kernel_size": 3, "stride": 2, "padding": 1, "ceil_mode": True, "count_include_pad": True},
    ),
    "avg_pool2d": (
        partial(pooled, combine=mean, out=(2, 2), kernel=(2, 3), **way((2, 1), (1, 0))),
        [(1, 1, 3, 3)],
        {"kernel_size": (2, 3), "stride": (2, 1), "padding": ((1, 0), (0, 1))},
    ),
    "avg_pool3d": (
        partial(pooled, combine=mean, out=(1, 1, 2), kernel=(2, 2, 2), **way((2, 2, 2), (0, 0, 0))),
        [(1, 1, 2, 2, 3)],
        {"kernel_size": 2, "ceil_mode": True},
    ),
    "adaptive_avg_pool2d": (adaptive, [(1, 1, 3, 5)], {"output_size": (2, 3)}),
}


@pytest.mark.parametrize("op", OPS)
def test_values_derivatives_and_bounds(audit, op):
    formula, shapes, attrs = OPS[op]
    audit(op, "float64", formula, [draws.uniform(at, shape, -3, 3) for at, shape in enumerate(shapes)], attrs)


@pytest.mark.parametrize("op", ["conv1d", "conv_transpose2d"])
def test_complex_convolutions(audit, op):
    formula, shapes, attrs = OPS[op]
    inputs = [draws.uniform(at, s, -3, 3) + 1j * draws.uniform(9 + at, s, -1, 1) for at, s in enumerate(shapes)]
    audit(op, "complex128", formula, inputs, attrs, kinds=("forward", "grad"))


@pytest.mark.parametrize("ceil_mode", [False, True])
def test_same_gives_a_window_for_every_stride(ceil_mode):
    for length, taps, stride, dilation in itertools.product(range(1, 9), range(1, 5), range(1, 5), (1, 2)):
        [slide] = slides_over([length], taps, stride, "same", dilation, ceil_mode)
        assert slide.stops == math.ceil(length / stride)
        assert slide.after - slide.before in (0, 1)


def test_ceil_mode_starts_no_window_in_the_padding():
    assert [slides_over([length], 2, 2, 1, 1, True)[0].stops for length in (4, 5, 6)] == [3, 3, 4]


def test_a_window_wider_than_the_padded_input_is_open_unless_it_may_hang_over():
    assert slides_over([2], 3, 2, 0, 1, True)[0].stops == 1
    with pytest.raises(Undefined):
        slides_over([2], 3, 2, 0)


@pytest.mark.parametrize(
    ("stride", "padding", "extra"), [(0, 0, 0), ((1, 1), 0, 0), (2, -1, 0), (2, 0, 2), (2, "same", 1)]
)
def test_attributes_without_a_meaning_are_invalid(stride, padding, extra):
    with pytest.raises(InvalidInput):
        slides_into([4], 3, stride, padding, 1, extra)
