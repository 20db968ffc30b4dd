"""Apply ops to sampled values one after another, and differentiate what was applied.

A step's VJP or JVP is applied just as the step is, so derivatives get their bounds by the same rule.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from opconform.dtypes import INEXACT, Array, is_exact
from opconform.reference.bounds.setting import ARBITRARY, RELAXED_ROUNDINGS, Setting, precision_of
from opconform.reference.bounds.value import OPEN, magnitude
from opconform.reference.evaluate import Bounded, differentiable_inputs, evaluate, flattened
from opconform.reference.graphs import rewriting
from opconform.reference.graphs.sampled import COPIES, Sampled, exact, sampled
from opconform.reference.op import InvalidInput, Op, Role, Undefined
from opconform.reference.ops.binary import add

MOST_CHOICES = 32  # combinations of conventions. Past them, a result that depends on one more is open
_MOST_SAMPLED = 1 << 17  # elements of a product's operand; a model's weights are far more
Operands = Mapping[str, Sampled | tuple[Sampled, ...]]


@dataclass(eq=False)
class Application:
    """An op, or a derivative of it, on particular values."""

    op: Op
    dtype: str
    inputs: Operands
    attrs: Mapping[str, Any]
    step: int | None  # its position in the graph; none where two gradients are added
    order: int = 0
    cotangents: tuple[Sampled, ...] = ()  # in forward mode, the tangents of those that are varied
    varied: Mapping[str, Sampled] = field(default_factory=dict)  # the inputs that a derivative is taken for
    may_stay_exact: bool = False
    results: Sequence[Sampled] = ()

    def operands(self) -> dict[str, Sampled]:
        return flattened(self.inputs)

    @property
    def fixed(self) -> frozenset[str]:
        return frozenset(self.operands().keys() - self.varied.keys())


@dataclass(eq=False)
class Tape:
    setting: Setting
    sampling: bool = True  # without it, bounds are the worst case, at a tenth of the cost
    excused: Mapping[int, Sequence[Array]] = field(default_factory=dict)  # more error, by position in `applied`
    applied: list[Application] = field(default_factory=list)
    tracked: set[Sampled] = field(default_factory=set)
    _computed: set[Sampled] = field(default_factory=set, init=False)

    def apply(self, application: Application) -> Sequence[Sampled]:
        if application.order == 0:
            application.varied = self._varied(application)
        with np.errstate(all="ignore"):
            results = self._results(application)
            for at, more in enumerate(self.excused.get(len(self.applied), ())):
                results[at] = results[at].widened(more, self._seed(2, at))
        if application.varied:
            if any(not is_exact(result.dtype) and result.dtype not in INEXACT for result in results):
                raise Undefined("frameworks differ on whether a gradient passes a float of 8 bits or fewer")
            self.tracked.update(result for result in results if result.dtype in INEXACT)
        application.results = results
        self._computed.update(results)
        self.applied.append(application)
        return results

    def vjp(self, outputs: Sequence[Sampled], cotangents: Sequence[Sampled], wrt: Sequence[Sampled]) -> list[Sampled]:
        gradients: dict[Sampled, Sampled] = {}

        def accumulate(values: Sequence[Sampled], more: Sequence[Sampled]) -> None:
            for value, gradient in zip(values, more, strict=True):
                if value in gradients:
                    [gradient] = self.apply(
                        Application(add, value.dtype, {"x": gradients[value], "y": gradient}, {}, None)
                    )
                gradients[value] = gradient

        def gradient_of(value: Sampled) -> Sampled:
            return gradients.get(value) or exact(np.zeros_like(value.value), value.dtype)

        earlier = self.applied[::-1]
        accumulate(outputs, cotangents)
        for done in earlier:
            results = [result for result in done.results if result.dtype in INEXACT]
            if results and not done.op.differentiable:  # autodiff may send zeros on, and multiply them by anything
                for operand in done.operands().values():
                    if operand in self.tracked:
                        gradients[operand] = gradient_of(operand)
            if done.varied and any(result in gradients for result in results):
                seeds = (*done.cotangents, *map(gradient_of, results))
                backward = replace(done, order=done.order + 1, cotangents=seeds, may_stay_exact=False)
                accumulate([*done.varied.values(), *done.cotangents], self.apply(backward))
        return list(map(gradient_of, wrt))

    def jvp(self, outputs: Sequence[Sampled], seeds: Sequence[Sampled], wrt: Sequence[Sampled]) -> list[Sampled]:
        tangents = dict(zip(wrt, seeds, strict=True))

        def zeros(like: Sampled) -> Sampled:
            return exact(np.zeros_like(like.value), like.dtype)

        for done in list(self.applied):
            results, operands = [it for it in done.results if it.dtype in INEXACT], done.operands()
            if not results or not any(it in tangents for it in operands.values()):
                continue
            names = differentiable_inputs(done.op, {name: it.bounded for name, it in operands.items()})
            varied = {name: operands[name] for name in names if operands[name] in tangents}
            if done.op.differentiable and varied:
                own = tuple(tangents[it] for it in varied.values())
                pushed = self.apply(replace(done, order=1, cotangents=own, varied=varied, may_stay_exact=False))
            else:  # autodiff may send zeros on, and multiply them by anything
                pushed = list(map(zeros, results))
            tangents.update(zip(results, pushed, strict=True))
        return [tangents.get(output) or zeros(output) for output in outputs]

    def _varied(self, application: Application) -> dict[str, Sampled]:
        op = application.op
        varied = {name: it for name, it in flattened(application.inputs).items() if it in self.tracked}
        for declared in op.inputs if op.differentiable else ():
            if declared.role is Role.DATA and declared.name in varied:
                raise InvalidInput(f"{op.name} has no derivative for '{declared.name}', which depends on a fed input")
        return varied if op.differentiable else {}

    def _results(self, application: Application) -> list[Sampled]:
        given = [*flattened(application.inputs).values(), *application.cotangents]
        is_large = rewriting.is_product(application.op) and any(it.value.size > _MOST_SAMPLED for it in given)
        granted = {it: self._granted(application.op, it, at, is_large) for at, it in enumerate(given)}
        step = _StepSetting(self.setting, application, f"{ARBITRARY}step {application.step}: ")
        worst = step.bounded(lambda it: granted[it].bounded)
        if any(granted[it].value is not it.value for it in given):  # what was masked need not be infinite
            worst = [replace(it, error=np.where(np.isfinite(it.value), it.error, OPEN)) for it in worst]
        own, copies = worst, []
        if self.sampling and any(it.shifts is not None for it in granted.values()) and _any_inexact(worst):
            own = step.plain(
                lambda it: (
                    granted[it].copy(None) if granted[it].shifts is not None or not is_large else granted[it].bounded
                )
            )
            copies = [step.plain(lambda it: granted[it].copy(which)) for which in range(COPIES)]  # noqa: B023
        results = []
        for at, result in enumerate(worst):
            value = sampled(result, own[at], [copy[at] for copy in copies], self._seed(1, at), self.setting.arithmetic)
            value = self._perhaps_approximate(application.op, value, at)
            value = value.widened(_lost_safety(given, result), self._seed(1, at + len(worst)))
            if application.may_stay_exact and not self.setting.precision_in(result.dtype).held_in:
                value = _exact_where(value, rewriting.stays_exact(application.op, [it.bounded for it in given], result))
            results.append(value if application.order else rewriting.with_mask_noted(application.op, given, value))
        return results

    def _granted(self, op: Op, operand: Sampled, at: int, is_large: bool) -> Sampled:
        """In a large product, the rounding of an exact operand counts as the step's own, and so needs no copies."""
        read = rewriting.with_signs_lost(op, operand) if operand in self._computed else operand
        rounding = rewriting.operand_rounding(op, read.bounded, self.setting.arithmetic)
        seed = None if is_large and read.shifts is None else self._seed(0, at)
        return rewriting.as_read_by(op, read).widened(rounding, seed)

    def _perhaps_approximate(self, op: Op, result: Sampled, at: int) -> Sampled:
        """What the relaxed grade allows an op alone, it allows the same op as a step."""
        if op.copies or op.correctly_rounded or rewriting.is_sum(op) or is_exact(result.dtype):
            return result
        self.setting.depends_on_grade = True
        if not self.setting.relaxed:
            return result
        precision = self.setting.precision_in(result.dtype)
        more = RELAXED_ROUNDINGS * precision.accumulator_unit * np.maximum(1, magnitude(result.value))
        return result.widened(np.where(result.bounded.error > 0, more / precision.safety, 0.0), self._seed(3, at))

    def _seed(self, purpose: int, at: int) -> int | None:
        return ((len(self.applied) * 4 + purpose) * 4096 + 2 * at) % 2**31 if self.sampling else None


@dataclass
class _StepSetting:
    """Evaluates one application. Each step has conventions of its own, as kernels that are fused differently may."""

    outer: Setting
    application: Application
    prefix: str

    def plain(self, form: Callable[[Sampled], Bounded]) -> list[Bounded]:
        return self._evaluated(form, self._setting())

    def bounded(self, form: Callable[[Sampled], Bounded]) -> list[Bounded]:
        outer, setting = self.outer, self._setting()
        results = self._evaluated(form, setting)
        outer.depends_on_grade |= setting.depends_on_grade
        outer.refusable |= setting.refusable
        for topic, options in setting.asked.items():
            combinations = len(options) * int(np.prod([len(others) for others in outer.asked.values()]))
            if self.prefix + topic in outer.asked or combinations <= MOST_CHOICES:
                outer.asked[self.prefix + topic] = options
                continue
            for option in options[1:]:
                others = self._evaluated(form, replace(setting, choices={**setting.choices, topic: option}, asked={}))
                results = [_open_unless_same(*pair) for pair in zip(results, others, strict=True)]
        return results

    def _setting(self) -> Setting:
        outer, application = self.outer, self.application
        own = {key.removeprefix(self.prefix): it for key, it in outer.choices.items() if key.startswith(self.prefix)}
        dtype, precision = application.dtype, outer.precision_in(application.dtype)
        return replace(
            outer,
            dtype=dtype,
            precision=precision,
            order=application.order,
            forward_mode=outer.forward_mode and application.order > 0,
            choices=own,
            asked={},
            is_step=True,
            in_graph=True,
        )

    def _evaluated(self, form: Callable[[Sampled], Bounded], setting: Setting) -> list[Bounded]:
        it = self.application
        inputs = {key: tuple(map(form, x)) if isinstance(x, tuple) else form(x) for key, x in it.inputs.items()}
        return evaluate(it.op, inputs, it.attrs, list(map(form, it.cotangents)), setting, it.fixed)


def _lost_safety(given: Sequence[Sampled], result: Bounded) -> Array:
    """The error to add where a result's dtype has a smaller safety factor than its operands', as after float64.

    What it inherits, such as the gap at a kink, must keep the larger factor.
    """
    factors = [precision_of(it.dtype).safety for it in given if it.dtype in INEXACT and it.bounded.error.any()]
    ratio = max(factors) / precision_of(result.dtype).safety if factors and result.dtype in INEXACT else 1
    return np.asarray((ratio - 1) * result.error if ratio > 1 else 0.0)


def _any_inexact(results: Sequence[Bounded]) -> bool:
    return not all(is_exact(result.dtype) for result in results)


def _open_unless_same(one: Bounded, other: Bounded) -> Bounded:
    if one.dtype != other.dtype:
        raise Undefined("its dtype depends on too many conventions")
    same = (one.value == other.value) | ((one.value != one.value) & (other.value != other.value))
    return replace(one, error=np.where(same, np.maximum(one.error, other.error), OPEN))


def _exact_where(result: Sampled, is_so: Array) -> Sampled:
    if not is_so.any():
        return result
    bounded = replace(result.bounded, error=np.where(is_so, 0.0, result.bounded.error))
    return Sampled(bounded, None if result.shifts is None or is_so.all() else np.where(is_so, 0.0, result.shifts))
