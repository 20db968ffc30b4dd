"""For every op: inputs moved within their allowances keep the results, and the gradients, within theirs."""

import itertools
import zlib
from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from opconform.dtypes import COMPLEX, INEXACT, dtype_of, float_format, is_exact, widen
from opconform.reference.bounds.setting import ARBITRARY, Setting, precision_of
from opconform.reference.bounds.value import Value
from opconform.reference.evaluate import Bounded, differentiable_inputs, evaluate, flattened
from opconform.reference.op import InvalidInput, Role, Undefined, catalogue
from opconform.suite.load import load_checks

SAMPLES = 3  # of each op, in its first dtype; one in each other
MOST_ELEMENTS = 1500
MOVES = 3
JUMPS = (0, 0, 0, 0.5, -0.5, 1, -1, 1.5, 2, -2, 3, -3, 6, np.pi / 2)
DTYPES = (("float32", "float64"), ("bfloat16", "float16"), ("complex64",), ("int32", "int8", "uint8"), ("bool",))


@cache
def checks_by_op():
    checks = defaultdict(list)
    for check in load_checks(probes=False):
        if check.kind.value == "forward":
            checks[check.op].append(check)
    return checks


def samples_of(op, random):
    """Small and valid ones of its own cases, in a dtype of each sort."""
    checks, wanted = checks_by_op()[op.name], SAMPLES
    for sort in DTYPES if any(set(sort) & set(op.dtypes) for sort in DTYPES) else [op.dtypes]:
        dtype = next((dtype for dtype in sort if any(check.dtype == dtype for check in checks)), None)
        own, found = [check for check in checks if check.dtype == dtype], 0
        for at in random.permutation(len(own)):
            samples = own[at].build()
            sample = samples[random.randint(len(samples))]
            arrays = list(map(widen, sample.flat_inputs().values()))
            if not sample.raises and 0 < sum(x.size for x in arrays) <= MOST_ELEMENTS:
                yield dtype, sample
                found += all(x.size and ((np.abs(x) < 1e4) & (np.abs(x) > 1e-4) | (x == 0)).all() for x in arrays)
                if found == wanted:
                    break
        wanted = 1 if found else wanted


def rounded(x, random):
    """As an earlier step leaves it."""
    if is_exact(x.dtype):
        return x
    size = np.where(np.isfinite(x.value), np.abs(x.value), 0.0)
    return replace(x, error=float_format(x.dtype).unit_roundoff * size * random.choice([0, 1, 3], size.shape))


def at_jumps(x, random, landmarks):
    """A part of the elements within reach of a whole number, an attribute or another element."""
    if is_exact(x.dtype) or not x.value.size:
        return x
    shape, others = x.value.shape, x.value[np.isfinite(x.value)].real
    spots = random.choice([*JUMPS, *landmarks], shape)
    spots = np.where(random.rand(*shape) < 0.4, random.choice(others, shape), spots) if others.size else spots
    error = float_format(x.dtype).unit_roundoff * np.maximum(np.abs(spots), 1) * random.choice([0, 1, 1], shape)
    chosen = random.rand(*shape) < 0.4
    value = spots + error * random.choice([0, 0, -3, -1, 1, 3], shape)
    return Bounded(x.dtype, np.where(chosen, value, x.value), np.where(chosen, error, rounded(x, random).error))


def with_one_open(x, random):
    error = np.zeros(x.value.shape)
    if error.size:
        error.flat[random.randint(error.size)] = np.nan
    return replace(x, error=error)


def moved(x, random, is_index):
    shape, unknown = x.value.shape, np.isnan(x.error)
    if is_exact(x.dtype):
        pool = [False, True] if x.dtype == "bool" else [*x.value.flat, *([0] if is_index else [0, 1, 100])]
        value = np.where(unknown, random.choice(np.array(pool, x.dtype), shape), x.value)
    else:
        way = random.choice([-1, 1, -1, 1, -0.75, 0.75, -0.25, 0.25], shape) * 0.999
        way = way * np.exp(2j * np.pi * random.rand(*shape)) if x.dtype in COMPLEX else way
        near = np.where(x.error > 0, x.value + way * precision_of(x.dtype).safety * x.error, x.value)
        value = np.where(unknown, random.choice([np.nan, np.inf, -np.inf, 0, -50, 50, 0.3], shape), near)
    return Bounded(x.dtype, np.asarray(value), np.zeros(shape))


def results(op, sample, dtype, tensors, cotangents, choices=None):
    inputs = {
        name: tuple(tensors[f"{name}[{at}]"] for at in range(len(it))) if isinstance(it, tuple) else tensors[name]
        for name, it in sample.inputs.items()
    }
    setting = Setting(dtype, precision_of(dtype), int(bool(cotangents)), choices=choices or {}, is_step=True)
    return evaluate(op, inputs, sample.attrs, cotangents, setting), setting.asked


def escapes(bounded, other):
    """Where a result is outside the allowance. What the moved inputs leave open is not looked at."""
    judged = ~np.isnan(bounded.error) & ~np.isnan(other.error)
    same = (bounded.value == other.value) | ((bounded.value != bounded.value) & (other.value != other.value))
    if is_exact(bounded.dtype):
        return judged & ~same
    allowance = precision_of(bounded.dtype).safety * bounded.error + (0 if bounded.spread is None else bounded.spread)
    return judged & ~same & ~(np.abs(other.value - bounded.value) <= allowance * 1.01)


def hold(op, sample, dtype, tensors, cotangents, random):
    """The results for these bounded inputs, once they are seen to hold."""
    indices = {declared.name for declared in op.inputs if declared.role is Role.INDEX}
    try:
        ours, asked = results(op, sample, dtype, tensors, cotangents)
    except (InvalidInput, Undefined):
        return []
    choices = {}
    for _ in range(MOVES):
        others = {name: moved(x, random, name in indices) for name, x in tensors.items()}
        seeds = [moved(g, random, False) for g in cotangents]
        try:
            theirs, topics = results(op, sample, dtype, others, seeds, choices)
        except (InvalidInput, Undefined):
            continue
        if any(topic.startswith(ARBITRARY) for topic in topics):  # vectors may have changed sign
            every = (dict(zip(topics, picks, strict=True)) for picks in itertools.product(*topics.values()))
            answers = (results(op, sample, dtype, others, seeds, picks)[0] for picks in every)
            theirs = next((it for it in answers if not any(map(np.any, map(escapes, ours, it)))), theirs)
        choices = {topic: options[-1] for topic, options in topics.items() if topic not in asked}
        for at, (bounded, other) in enumerate(zip(ours, theirs, strict=True)):
            what = f"{'gradient' if cotangents else 'result'} {at} in {dtype} with {sample.attrs}"
            assert bounded.value.shape == other.value.shape, what
            wrong = escapes(bounded, other)
            found = bounded.value[wrong][:1], bounded.error[wrong][:1], other.value[wrong][:1]
            assert not wrong.any(), "{}: {} with the bound {} became {}".format(what, *found)
    return ours


def variants_of(op, sample, exact, random):
    attrs = op.with_defaults(sample.attrs).values()
    landmarks, opened = [sign * it for it in attrs if type(it) is float for sign in (1, -1)], random.choice(list(exact))
    return {
        "rounded": {key: rounded(x, random) for key, x in exact.items()},
        "at jumps": {key: at_jumps(x, random, landmarks) for key, x in exact.items()},
        "open": {**exact, opened: with_one_open(exact[opened], random)},
    }


def share_judged(tensors):
    return sum(np.isfinite(it.error).mean() for it in tensors if it.error.size)


def hold_op(op, seed):
    """By order, how much is judged with rounded inputs, and how much with exact ones."""
    random, judged = np.random.RandomState(seed), np.zeros((2, 2))
    for dtype, sample in samples_of(op, random):
        exact = {key: Bounded(dtype_of(x), widen(x), np.zeros(x.shape)) for key, x in flattened(sample.inputs).items()}
        for variant, tensors in variants_of(op, sample, exact, random).items():
            outputs = hold(op, sample, dtype, tensors, [], random)
            seeds = [
                rounded(replace(y, value=np.asarray(random.randn(*y.value.shape), y.value.dtype), spread=None), random)
                for y in outputs
                if y.dtype in INEXACT and op.differentiable and differentiable_inputs(op, tensors)
            ]
            gradients = hold(op, sample, dtype, tensors, seeds, random) if seeds else []
            for order, (bounded, given) in enumerate([(outputs, []), (gradients, seeds)]):
                if bounded and variant == "rounded":
                    judged[order] += share_judged(bounded), share_judged(results(op, sample, dtype, exact, given)[0])
    return judged


@pytest.mark.parametrize("name", [name for name, op in catalogue().items() if op.inputs and op.family != "random"])
def test_results_stay_within_their_allowances(name):
    with np.errstate(all="ignore"):
        judged = hold_op(catalogue()[name], zlib.crc32(name.encode()))
    assert judged[0, 0] > 0, "its cases gave nothing to move"
    if name != "bitcast":  # to which every last place is a jump
        assert (judged[:, 0] >= judged[:, 1] / 2).all(), "rounded inputs leave most results open"


@pytest.mark.parametrize(
    "forgetful",
    [lambda x: Value(np.floor(x.v)), lambda x: Value(2 * x.v, x.e), lambda x: Value(x.v, np.nan_to_num(x.e))],
    ids=["a jump", "a slope", "an open input"],
)
def test_a_definition_that_drops_an_error_is_caught(forgetful):
    op = replace(catalogue()["floor"], definition=forgetful, elementwise=False)
    with np.errstate(all="ignore"), pytest.raises(AssertionError, match="became"):
        hold_op(op, 0)
