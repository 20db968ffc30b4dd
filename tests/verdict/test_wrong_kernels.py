"""The shipped checks of heavy ops catch the faults of tiled 16-bit kernels."""

from functools import cache, lru_cache, partial

import numpy as np
import pytest

import opconform
from opconform.dtypes import narrow, widen
from opconform.lint import lint_checks
from opconform.results.records import Grade
from opconform.selftest.request import reply_of
from opconform.selftest.styles import WIDENED
from opconform.suite.check import Tier
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial

ATTENTION = "scaled_dot_product_attention"


def attention(query, key, value, mask=None, bias=None, *, causal, scale, fault=None):
    dtype, (query, key, value) = query.dtype, (x.astype(np.float32) for x in (query, key, value))
    key, value = (x.repeat(query.shape[1] // x.shape[1], 1) for x in (key, value))
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    scores = query @ key.swapaxes(-1, -2) * np.float32(scale * {"scores": 1.1, "scores a little": 1.02}.get(fault, 1))
    if bias is not None and fault != "bias":
        scores = scores + bias.astype(np.float32)
    rows, columns = np.indices(scores.shape[-2:])
    seen = np.ones(scores.shape, bool)
    if causal and fault != "causal":
        seen &= (columns <= rows + (fault == "late diagonal") * (rows >= 256)) | (fault == "first tiles") & (rows < 4)
    if mask is not None and fault != "mask":
        seen &= mask | (fault == "one mask bit") & (columns == 200)
    seen &= columns < {"32 keys": 32, "last tile": scores.shape[-1] // 64 * 64 or np.inf}.get(fault, np.inf)
    scores = np.where(seen, scores, -np.inf)
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return (weights / weights.sum(-1, keepdims=True) @ value).astype(dtype)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_users_attention_passes_until_it_reads_too_few_keys():
    check = partial(
        opconform.check, like=ATTENTION, dtypes="float16", checks="forward", exclude=["*/long*", "*/impulses*"]
    )
    check(attention)
    with pytest.raises(AssertionError, match="wrong"):
        check(partial(attention, fault="32 keys"))


@lru_cache(1)
def trials_of(op, dtype, kind):
    """Each is built when first needed, and random values come first."""
    checks = load_checks(globs=[f"{op}/*/{dtype}/{kind}"], tier=Tier.STANDARD)
    checks.sort(key=lambda it: (it.case != "short-rows", not it.case.startswith("ordinary")))
    return [cache(partial(Trial, check)) for check in checks]


def is_caught(op, dtype, kind, faulty, right=WIDENED):
    def answers(trial, kernel):
        return [reply_of(kernel, trial.check.definition, dtype, call) for call in trial.calls]

    def fails(trial, replies):
        return trial.judge(replies, profile=Grade.CONFORMANT, target="").status.failed

    trials = (build() for build in trials_of(op, dtype, kind))
    return any(fails(it, answers(it, faulty)) and not fails(it, answers(it, right)) for it in trials)


@pytest.mark.parametrize(
    "fault",
    [
        "causal",
        "mask",
        "bias",
        "scores",
        "scores a little",
        "last tile",
        "late diagonal",
        "first tiles",
        "one mask bit",
    ],
)
@pytest.mark.parametrize("dtype", ["float16", "bfloat16"], scope="module")
def test_each_fault_of_attention_is_caught_alone(dtype, fault):
    def kernel(request, fault=None):
        return [attention(**request.inputs, **request.call.attrs, fault=fault)]

    assert is_caught(ATTENTION, dtype, "forward", partial(kernel, fault=fault), kernel)


def zero_from(start, axis, x):
    return np.where(np.indices(x.shape, sparse=True)[axis] < start, widen(x), 0) if x.ndim > max(axis, -axis - 1) else x


def without_last_tile(axis, x):
    """Only where there are several whole tiles before it."""
    length = x.shape[axis] if x.ndim > max(axis, -axis - 1) else 0
    return zero_from(length // 16 * 16, axis, x) if length > 32 else x


# The op, the kind of check, and an axis of one of its inputs.
TILED = [
    ("matmul", "forward", 1, -1),
    ("linear", "forward", 1, 0),
    ("conv2d", "forward", 0, 1),
    ("conv2d", "forward", 1, 0),
    ("conv2d", "grad", 0, 1),
    ("conv2d", "grad", 0, 3),
    ("conv_transpose2d", "forward", 0, 1),
    ("group_norm", "forward", 0, 1),
    ("batch_norm_training", "grad", 0, 1),
    ("max_pool2d", "forward", 0, 1),
    ("rotary_embedding", "forward", 0, 2),
    (ATTENTION, "forward", 0, 2),
    (ATTENTION, "grad", 0, 2),
    (ATTENTION, "grad", 2, 2),
]


@pytest.mark.parametrize(("op", "kind", "position", "axis"), TILED)
def test_a_kernel_that_stops_short_along_an_axis_is_caught(op, kind, position, axis):
    def reading(change):
        return lambda request: WIDENED(request.reading(change, [position]))

    assert is_caught(op, "bfloat16", kind, reading(partial(without_last_tile, axis)))
    assert is_caught(op, "bfloat16", kind, reading(partial(zero_from, 256, axis)))


def test_a_float32_convolution_must_read_more_than_256_channels():
    assert is_caught("conv2d", "float32", "forward", lambda it: WIDENED(it.reading(partial(zero_from, 256, 1), [0])))


def scaled_by(factor):
    return lambda request: [narrow(widen(y) * factor, request.dtype) for y in WIDENED(request)]


@pytest.mark.parametrize("kind", ["forward", "grad"])
@pytest.mark.parametrize(
    "op",
    ["matmul", "conv2d", "softmax", "layer_norm", "rms_norm", "group_norm", "var", "mean", "avg_pool2d", ATTENTION],
)
def test_a_bfloat16_result_that_is_1_percent_off_is_caught(op, kind):
    assert is_caught(op, "bfloat16", kind, scaled_by(1.01))
    assert is_caught(op, "bfloat16", kind, scaled_by(0.99))


@pytest.mark.parametrize("op", ["layer_norm", "group_norm", "instance_norm"])
def test_a_norm_that_divides_by_one_too_few_is_caught(op):
    def kernel(request, correction=0):
        given, attrs = {name: x.astype(np.float32) for name, x in request.inputs.items()}, request.call.attrs
        x = given["x"]
        if op == "layer_norm":
            rows, per_channel = x.reshape(*x.shape[: attrs["axis"]], -1), ...
        else:
            rows, per_channel = x.reshape(len(x), attrs.get("groups", x.shape[1]), -1), (..., *[None] * (x.ndim - 2))
        y = (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, ddof=correction, keepdims=True) + attrs["eps"])
        weight, bias = (np.asarray(given.get(name, it))[per_channel] for name, it in (("weight", 1), ("bias", 0)))
        return [narrow(y.reshape(x.shape) * weight + bias, request.dtype)]

    assert is_caught(op, "bfloat16", "forward", partial(kernel, correction=1), kernel)


def test_no_sampled_bfloat16_gradient_passes_zeros_or_a_tenth_too_much():
    """`opconform lint --tier standard` tries every check."""
    checks = load_checks(globs=["*/bfloat16/grad"], tier=Tier.STANDARD)[::11]
    assert len(checks) > 100
    assert [str(it) for it in lint_checks(checks) if it.is_error] == []
