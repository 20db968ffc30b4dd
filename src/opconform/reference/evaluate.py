"""Evaluate an op's definition, or a derivative of it, on concrete inputs."""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from opconform.dtypes import INEXACT, Array, dtype_of, held_as, is_exact, numpy_dtype, widen
from opconform.reference.autodiff import jvp, vjp
from opconform.reference.bounds.jumps import is_open
from opconform.reference.bounds.narrowing import held
from opconform.reference.bounds.setting import Setting, current, under
from opconform.reference.bounds.storing import SUBNORMALS
from opconform.reference.bounds.value import OPEN, Value, dithered, typed
from opconform.reference.op import Op, Role, implied_dtype
from opconform.reference.threads import one_blas_thread

# Kernels multiply a derivative's factors in any order, so one this close to the largest number may overflow.
_DERIVATIVE_HEADROOM = 16
_MOST_COORDINATES = 3
_LARGE = 8000  # elements
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Bounded:
    """One result. `error` is NaN where any answer is acceptable."""

    dtype: str
    value: Array
    error: Array
    spread: Array | None = None  # half the distance between the two sides of a kink


Given = Array | Bounded  # an input: exact, or an earlier step's result
Inputs = Mapping[str, Given | tuple[Given, ...]]


def flattened(inputs: Mapping[str, T | tuple[T, ...]]) -> dict[str, T]:
    """Every tensor, those of a list named like `xs[0]`."""
    flat: dict[str, T] = {}
    for name, given in inputs.items():
        if isinstance(given, tuple):
            flat |= {f"{name}[{at}]": it for at, it in enumerate(given)}
        else:
            flat[name] = given
    return flat


def differentiable_inputs(op: Op | None, inputs: Inputs, fixed: Collection[str] = ()) -> list[str]:
    """By their flat names. `fixed` names those that are not to be differentiated."""
    roles = {declared.name: declared.role for declared in op.inputs} if op else {}
    flat: dict[str, Given] = flattened(inputs)
    return [
        name
        for name, given in flat.items()
        if roles.get(name.partition("[")[0], Role.VALUE) in (Role.VALUE, Role.VALUES)
        if _dtype(given) in INEXACT and name not in fixed
    ]


def evaluate(
    op: Op,
    inputs: Inputs,
    attrs: Mapping[str, Any],
    cotangents: Sequence[Given],
    setting: Setting,
    fixed: Collection[str] = (),
) -> list[Bounded]:
    """The results that a call of `setting.order` should give; see `worker.messages.Call` for their order.

    In forward mode `cotangents` holds the tangents.
    """
    call = _Call(op, inputs, attrs, cotangents, differentiable_inputs(op, inputs, fixed) if setting.order else ())
    results = _on_one_side(call, setting)
    if setting.met_kink:
        upper = _on_one_side(call, replace(setting, upper_side=True))
        with np.errstate(all="ignore"):
            results = [_between(low, high) for low, high in zip(results, upper, strict=True)]
            results = _with_each_kink_apart(call, setting, results) if setting.forward_mode else results
    return _with_open_indices(call, results, setting.order)


def evaluate_identities(op: Op, inputs: Inputs, attrs: Mapping[str, Any], setting: Setting) -> dict[str, Bounded]:
    """What the terms of the op's identities must come to, by name."""
    if op.identities is None or setting.order:
        return {}
    with under(setting), one_blas_thread():
        due = op.identities.due(*map(op.taken, _arguments(op, inputs, {})), **op.with_defaults(attrs))
        return {name: _finished(op.stored(value)) for name, value in due.items()}


@dataclass(frozen=True)
class _Call:
    op: Op
    inputs: Inputs
    attrs: Mapping[str, Any]
    cotangents: Sequence[Given]
    wrt: Sequence[str]


def _with_each_kink_apart(call: _Call, setting: Setting, results: list[Bounded]) -> list[Bounded]:
    """Each gradient may lie anywhere between a kink's two sides. A tangent sums over them, so their spreads add up."""
    parts = list(_parts_of_tangents(call))
    if len(parts) < 2:
        return results
    spreads = [np.zeros(result.value.shape) for result in results]
    for part in parts:
        sides = (_on_one_side(replace(call, cotangents=part), replace(setting, upper_side=it)) for it in (False, True))
        for spread, low, high in zip(spreads, *sides, strict=True):
            spread += np.nan_to_num(np.abs(high.value / 2 - low.value / 2), posinf=0.0)
    return [replace(result, spread=spread) for result, spread in zip(results, spreads, strict=True)]


def _parts_of_tangents(call: _Call) -> Iterator[list[Given]]:
    """Split the tangents into parts that add up to them, and within each of which no two kinks can cancel.

    A part has one input, one coordinate and one sign.
    """
    tangents = [
        it if isinstance(it, Bounded) else Bounded(dtype_of(it), widen(it), np.zeros(it.shape))
        for it in call.cotangents
    ]
    for varied in tangents:
        groups = np.zeros(shape := varied.value.shape, int)
        if not call.op.elementwise:
            coordinates = np.arange(shape[-1]) if shape and shape[-1] <= _MOST_COORDINATES else 0
            groups = groups + 2 * coordinates + (varied.value.real < 0)
        for group in np.unique(groups):
            yield [replace(it, value=np.where(it is varied and groups == group, it.value, 0)) for it in tangents]


def _with_open_indices(call: _Call, results: list[Bounded], order: int) -> list[Bounded]:
    """A definition takes indices and masks as plain arrays, and so cannot see that one is open."""
    op = call.op
    for declared in op.inputs:
        given = call.inputs.get(declared.name)
        if declared.role not in (Role.INDEX, Role.MASK) or not isinstance(given, Bounded):
            continue
        unknown = np.isnan(given.error)
        for at, result in enumerate(results if unknown.any() else ()):
            shape, reached = result.value.shape, np.asarray(True)
            if op.elementwise and np.broadcast_shapes(unknown.shape, shape) == shape:
                reached = unknown
            elif op.index_reach and order == 0:
                reached = op.index_reach(shape, unknown, **op.with_defaults(call.attrs))
            results[at] = replace(result, error=np.where(reached, OPEN, result.error))
    return results


def _on_one_side(call: _Call, setting: Setting) -> list[Bounded]:
    results = _by_every_formula(call, setting)
    inputs: dict[str, Given] = flattened(call.inputs) if setting.order else {}
    if any((it.value if isinstance(it, Bounded) else it).size > _LARGE for it in inputs.values()):
        gc.collect(1)  # a derivative's rule refers to its own result, and the collector counts objects, not their bytes
    return results


def _by_every_formula(call: _Call, setting: Setting) -> list[Bounded]:
    with under(setting), one_blas_thread():
        first, results = setting.formula, _run(call)
        while not setting.dither and (turn := setting.formula + 1) < setting.formulas:
            setting.formula = turn
            for result, other in zip(results, _run(call), strict=True):
                breaks_down = (np.isinf(other.e) & np.isfinite(result.e)) | (
                    (other.v != other.v) & (result.v == result.v)
                )
                result.e = np.maximum(result.e, np.where(breaks_down, OPEN, other.e))
        setting.formula = first
        if setting.order == 0 and not call.op.ieee:
            _open_limits_at_infinity(call, results)
        return [_finished(dithered(result)) for result in results]


def _arguments(op: Op, inputs: Inputs, leaves: Mapping[str, Value]) -> list[Any]:
    """As a definition takes them."""

    def argument(role: Role, name: str, given: Given) -> Any:
        if role in (Role.INDEX, Role.MASK):
            return given.value.astype(numpy_dtype(given.dtype)) if isinstance(given, Bounded) else given
        if role is Role.DATA and name == "like":  # it gives only its dtype, which integers do not otherwise carry
            return typed(_input(given, op), _dtype(given))
        return leaves[name] if name in leaves else _input(given, op)

    return [
        [argument(declared.role, f"{declared.name}[{at}]", member) for at, member in enumerate(given)]
        if isinstance(given := inputs.get(declared.name), tuple)
        else (None if given is None else argument(declared.role, declared.name, given))
        for declared in op.inputs
    ]


def _run(call: _Call) -> list[Value]:
    op, setting = call.op, current()
    flat: dict[str, Given] = flattened(call.inputs)
    leaves = {name: _input(flat[name], op) for name in call.wrt}
    seeds = [op.taken(_input(given, op)) for given in call.cotangents]
    for value in (*leaves.values(), *(seeds if setting.order == 2 else ())):
        value.tracked = True
    outputs = op.apply(_arguments(op, call.inputs, leaves), op.with_defaults(call.attrs), setting.dtype)
    if setting.order == 0:
        return outputs

    gradients = outputs = [output for output in outputs if not output.is_exact]
    sources = list(leaves.values())
    if setting.forward_mode:
        return _tangents(op, outputs, seeds, sources)
    # Autodiff may multiply by a mask, which does not stop a cotangent that is open.
    unmasked = is_open(seeds[0]) if op.elementwise and seeds and not op.selects else False
    for _ in range(setting.order):
        own, seeds = seeds[: len(gradients)], seeds[len(gradients) :]
        gradients = vjp(gradients, _open_where_undefined(own, gradients), sources)
        sources = sources + own
    results = []
    for gradient, source in zip(gradients, sources, strict=False):
        undefined = _is_undefined(gradient, _DERIVATIVE_HEADROOM)
        if op.elementwise and source.shape == outputs[0].shape:
            undefined = undefined | _is_undefined(outputs[0]) | unmasked
        results.append(Value(gradient.v, np.where(undefined, OPEN, gradient.e)))
        results[-1].dtype = source.dtype
    return results


def _tangents(op: Op, outputs: Sequence[Value], seeds: Sequence[Value], sources: Sequence[Value]) -> list[Value]:
    """Where an output has no finite value it has no tangent, nor where an elementwise op reads what is open."""
    results = []
    for tangent, output in zip(jvp(outputs, seeds, sources), outputs, strict=True):
        undefined = _is_undefined(tangent, _DERIVATIVE_HEADROOM) | _is_undefined(output)
        for seed in seeds if op.elementwise and not op.selects else ():
            undefined = undefined | (
                is_open(seed) if np.broadcast_shapes(seed.shape, output.shape) == output.shape else False
            )
        results.append(Value(tangent.v, np.where(undefined, OPEN, tangent.e)))
        results[-1].dtype = output.dtype
    return results


def _dtype(given: Given) -> str:
    return given.dtype if isinstance(given, Bounded) else dtype_of(given)


def _input(given: Given, op: Op) -> Value:
    dtype = _dtype(given)
    v, e = (given.value, given.error) if isinstance(given, Bounded) else (widen(given), 0.0)
    if is_exact(dtype):
        return Value(v if dtype == "bool" else v.astype(object), e)
    if isinstance(given, Bounded) and np.isnan(e).any():  # what is open is not known to be NaN or infinite
        v = np.where(np.isnan(e) & ~np.isfinite(v), 1, v)
    if current().order:
        # No derivative exists at NaN or infinity. But -inf among other elements is how masks are written.
        e = np.where(np.isfinite(v) | ((v == -np.inf) & (not op.elementwise)), e, OPEN)
    precision = current().precision_in(dtype)
    if precision.is_computed_narrower:
        current().expect_wide_bounds()
        e = held(v, np.asarray(e), precision)
    return typed(Value(v, e), dtype)


def _is_undefined(value: Value, headroom: float = 1) -> Array:
    return np.asarray(~(np.abs(value.v) <= current().precision.largest / headroom) | ~np.isfinite(value.e))


def _open_where_undefined(cotangents: Sequence[Value], outputs: Sequence[Value]) -> list[Value]:
    """Where a function has no finite value it has no derivative, whatever the formula says."""
    for cotangent, output in zip(cotangents, outputs, strict=True):
        cotangent.e = np.where(_is_undefined(output), OPEN, cotangent.e)
    return list(cotangents)


def _open_limits_at_infinity(call: _Call, results: list[Value]) -> None:
    """A NaN that the formula makes of an infinity is open. One that stays without the infinities is required."""
    if not any(not result.is_exact and np.isnan(result.v).any() for result in results):
        return

    def finite(given: Given) -> Given:
        if isinstance(given, Bounded):
            return replace(given, value=np.where(np.isinf(given.value), np.ones_like(given.value), given.value))
        return np.where(np.isinf(given), np.ones_like(given), given) if dtype_of(given) in INEXACT else given

    tamed = {name: tuple(map(finite, it)) if isinstance(it, tuple) else finite(it) for name, it in call.inputs.items()}
    for result, without in zip(results, _run(replace(call, inputs=tamed)), strict=True):
        if not result.is_exact:
            result.e = np.where(np.isnan(result.v) & ~np.isnan(without.v), OPEN, result.e)


def _finished(result: Value) -> Bounded:
    setting = current()
    dtype, v, e = implied_dtype(result, setting.dtype), result.v, result.e
    if result.is_exact or dtype == "bool":
        return Bounded(dtype, v.astype(held_as(dtype)), 0 * e)
    if SUBNORMALS in setting.asked:  # where they count as zero, one may come out in zero's place
        e = np.where(v == 0, np.maximum(e, setting.precision.underflow), e)
    precision = setting.precision_in(dtype)
    overflowed, e = np.isinf(e), held(v, e, precision)
    if result.is_complex:
        return Bounded(dtype, v, np.where(_is_undefined(result), OPEN, e))
    if setting.is_step or precision.is_computed_narrower:
        return Bounded(dtype, v, np.where(overflowed, OPEN, e))
    return Bounded(dtype, np.where(overflowed, v * np.inf, v), np.where(overflowed, 0.0, e))


def _between(low: Bounded, high: Bounded) -> Bounded:
    differ = (low.value != high.value) & ~((low.value != low.value) & (high.value != high.value))
    error = np.maximum(low.error, high.error)
    if is_exact(low.dtype):
        return Bounded(low.dtype, low.value, np.where(differ, OPEN, error))
    half = np.where(differ, high.value / 2 - low.value / 2, 0.0)
    error = np.where(np.isfinite(half), error, OPEN)
    return Bounded(low.dtype, np.where(differ, low.value + half, low.value), error, np.abs(half))
