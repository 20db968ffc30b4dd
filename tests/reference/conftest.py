"""`audit` holds a reference to a formula in arbitrary precision, and its derivatives to that formula's differences."""

import itertools
from functools import partial

import numpy as np
import pytest
from flint import acb, arb, ctx

from opconform.reference.op import catalogue

KINDS = ("forward", "grad", "gradgrad")
SHARE = 0.3  # of the allowance: the bound, and the last rounding


@pytest.fixture(autouse=True)
def _many_bits():
    before, ctx.prec = ctx.prec, 600
    yield
    ctx.prec = before


def precise(array):
    return (
        array
        if array.dtype.kind in "ib"
        else np.array(np.frompyfunc(acb if array.dtype.kind == "c" else arb, 1, 1)(array))
    )


def without_indices(outputs):
    return [it for it in outputs if np.asarray(it).dtype != np.int64]


def by_differences(function, arity, varied):
    """The VJP of a function of `arity` arrays, as a function of those and the cotangents."""

    def vjp(*arrays):
        def weighted(position, index, step):
            moved = [np.array(array) for array in arrays[:arity]]
            moved[position][index] += step
            pairs = zip(without_indices(function(*moved)), arrays[arity:], strict=True)
            products = [
                acb(y) * acb(g).conjugate() for ys, gs in pairs for y, g in zip(np.ravel(ys), gs.flat, strict=True)
            ]
            return sum(products).real

        gradients = [np.zeros(arrays[position].shape, object) for position in varied]
        for position, gradient in zip(varied, gradients, strict=True):
            is_complex = isinstance(arrays[position].flat[0], acb)
            for index, way in itertools.product(np.ndindex(gradient.shape), (1, acb(1j)) if is_complex else (1,)):
                step = way * arb(2) ** -120
                gradient[index] += way * (weighted(position, index, step) - weighted(position, index, -step)) * 2**119
        return gradients

    return vjp


def along_tangents(function, arity, varied):
    """Likewise the JVP."""

    def jvp(*arrays):
        def at(step):
            moved = list(arrays[:arity])
            for position, tangent in zip(varied, arrays[arity:], strict=True):
                moved[position] = np.asarray(moved[position] + tangent * step)
            return without_indices(function(*moved))

        step = arb(2) ** -120
        return [(np.asarray(a) - np.asarray(b)) * 2**119 for a, b in zip(at(step), at(-step), strict=True)]

    return jvp


def _audit(bench, op, dtype, formula, inputs, attrs=None, kinds=KINDS):
    named = {declared.name: x for declared, x in zip(catalogue()[op].inputs, inputs, strict=False)}

    def forward(*arrays):
        result = formula(*arrays)
        return list(result) if isinstance(result, tuple) else [result]

    function = forward
    for kind in [*kinds, *["jvp"] * ("grad" in kinds)]:
        trial = bench(op, dtype, kind, attrs=attrs, **named)
        [call] = trial.trial.calls
        if call.forward_mode:
            function = along_tangents(forward, call.arity, call.wrt)
        elif call.order:
            level = call.levels()[-1]
            function = by_differences(function, level.arity, level.wrt)
        truths = function(*(precise(tensor.data) for tensor in call.tensors))
        for expected, truth in zip(trial.expected, truths, strict=True):
            pairs = zip(np.ravel(truth).tolist(), expected.value.flat, strict=True)
            error = np.array([float(abs(acb(true) - acb(complex(value)))) for true, value in pairs])
            allowance = expected.allowance("conformant").ravel()
            assert not expected.open.any()
            share = 1 if catalogue()[op].correctly_rounded else SHARE  # there the last rounding is all
            assert (error <= share * allowance + 1e-50).all(), (kind, expected.name)
            assert (allowance <= 1e-11 * np.maximum(1, np.abs(expected.value).max())).all(), "too loose to mean much"


@pytest.fixture
def audit(bench):
    return partial(_audit, bench)
