"""Expand a written case into its checks, refusing whatever could not be run or would be ignored."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from opconform.documents import Document
from opconform.dtypes import INEXACT, is_exact
from opconform.errors import InputError, nearest
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Op, catalogue
from opconform.suite.answers import Answers, holder, read_answers
from opconform.suite.attributes import read_attributes, with_dtype
from opconform.suite.check import Check, CheckKind, Sample, Tolerance
from opconform.suite.format import CaseSpec
from opconform.suite.inputs import MAX_CASE_ELEMENTS, Inputs, read_inputs, require_broadcast, require_sort
from opconform.suite.reruns import read_reruns
from opconform.suite.sizes import combinations, require_used
from opconform.suite.tolerances import read_tolerances

MAX_DIFFERENCED = 256  # input elements; each costs two more calls
_SHORT = 64  # elements


@dataclass(frozen=True, eq=False)
class _Case:
    source: Document
    spec: CaseSpec
    op: Op | None
    attrs: dict[str, Any]
    inputs: Inputs
    answers: Answers

    def output_dtypes(self, dtype: str) -> tuple[str | None, ...]:
        """Each output's dtype where the case names it, or else None. A custom op's `true` and `false` imply `bool`."""
        return tuple(
            written.spec.dtype or ("bool" if self.op is None and holder(written, dtype) == "bool" else None)
            for written in self.answers.outputs
        )

    def sample(self, dtype: str, attrs: dict[str, Any]) -> Sample:
        tensors, answers = self.inputs.tensors, self.answers
        # What a graph does with a few equal numbers, such as a scale, makes no long row of equal terms.
        telling = [fed for fed in tensors if fed.written.size > _SHORT or not isinstance(self.op, Composite)]
        return Sample(
            inputs=self.inputs.arrays(dtype),
            attrs=attrs,
            layouts={fed.name: fed.written.spec.layout for fed in tensors if fed.written.spec.layout},
            expected=tuple(written.unrounded(holder(written, dtype)) for written in answers.outputs) or None,
            expected_dtypes=self.output_dtypes(dtype),
            expected_grad={fed.name: written.unrounded(fed.dtype(dtype)) for fed, written in answers.gradients.items()},
            cotangents=tuple(written.unrounded(written.spec.dtype or dtype) for written in answers.cotangents) or None,
            tangents={fed.name: it.unrounded(fed.dtype(dtype)) for fed, it in answers.tangents.items()} or None,
            expected_tangents=tuple(it.unrounded(holder(it, "float64")) for it in answers.output_tangents) or None,
            raises=self.spec.raises,
            shuffled=self.spec.shuffled or (bool(tensors) and all(fed.written.random for fed in telling)),
            constants={fed.name: fed.constant for fed in tensors if fed.constant},
            shapes=self.inputs.symbolic_shapes,
        )


def expand_case(name: str, op: Op | None, spec: CaseSpec, source: Document, *, against: bool) -> list[Check]:
    """`op` is None for a custom op, which has a name but no reference."""
    attrs = read_attributes(op, source.at("attrs")) if spec.attrs else {}
    at_each_size, reruns = [], []
    for sizes in combinations(spec, source):
        inputs = read_inputs(op, source, sizes)
        at_each_size.append(case := _Case(source, spec, op, attrs, inputs, read_answers(source, inputs, sizes)))
        reruns += [replace(case, inputs=it) for it in read_reruns(spec, inputs, source, sizes)]
    tolerances = {} if spec.tolerance is None else read_tolerances(source.at("tolerance"))
    _require_every_key_used(case)
    require_used(spec, case.inputs, source)
    if spec.sizes and sum(it.inputs.size for it in at_each_size) > MAX_CASE_ELEMENTS:
        raise source.at("sizes").error(
            f"the inputs at all sizes are beyond the limit of {MAX_CASE_ELEMENTS:,} elements"
        )
    if isinstance(op, Composite):
        _require_updates_of_fed_inputs(case, op)
    elif op:
        for each in at_each_size:
            _require_signature(each, op)
    checks = []
    for dtype in spec.dtypes:
        tolerance = tolerances.get(dtype, tolerances.get(None))
        _require_derivatives(case, dtype)
        for each in (case, *reruns):
            _require_fit(each, dtype)
        if op is None and not against and not spec.raises:
            _require_stated_answers(case, name, dtype, tolerance)
        checks += [
            Check(
                op=name,
                case=spec.name,
                dtype=dtype,
                kind=kind,
                build=partial(_samples, at_each_size + reruns, dtype, with_dtype(op, attrs, dtype, source.locate())),
                source=source.locate(),
                family=op.family if op else "custom",
                tier=spec.tier,
                tolerance=tolerance,
                step=spec.step if kind.by_differences else None,
                kernels=spec.kernels or {},
                definition=op,
                is_custom=op is None,
            )
            for kind in spec.checks
        ]
    return checks


def _samples(runs: Sequence[_Case], dtype: str, attrs: dict[str, Any]) -> list[Sample]:
    return [case.sample(dtype, attrs) for case in runs]


def misspelt_op(name: str) -> str | None:
    """The known op that a custom op's name may be a slip for."""
    return nearest(name, catalogue(), cutoff=0.75)


def _require_every_key_used(case: _Case) -> None:
    """A stated value that no check reads would let its author believe that it had been checked."""
    spec, source, kinds = case.spec, case.source, case.spec.checks
    if spec.raises:
        for key in ("expected", "expected_grad", "tolerance", "kernels"):
            if getattr(spec, key) is not None:
                raise source.at(key).error(f"a case that raises has no '{key}'")
        if kinds != (CheckKind.FORWARD,):
            raise source.at("checks").error("a case that raises has only the forward check")
    readers = {
        "expected": ("forward", CheckKind.FORWARD in kinds or case.op is None),
        "expected_grad": ("grad", CheckKind.GRAD in kinds),
        "cotangent": ("grad", any(kind.order and kind is not CheckKind.JVP for kind in kinds)),
        "tangent": ("jvp", CheckKind.JVP in kinds),
        "expected_tangent": ("jvp", CheckKind.JVP in kinds),
        "step": ("gradcheck", any(kind.by_differences for kind in kinds)),
    }
    for key, (reader, read) in readers.items():
        if getattr(spec, key) is not None and not read:
            raise source.at(key).error(f"none of the case's checks uses '{key}'", f"add {reader} to `checks`")
    if case.answers.gradients and not case.answers.cotangents:
        hint = "add `cotangent: 1` for the gradient of the outputs' sum"
        raise source.at("expected_grad").error("'expected_grad' depends on a cotangent, and none is stated", hint)
    if case.answers.output_tangents and not case.answers.tangents:
        hint = "give an input one under `tangent`"
        raise source.at("expected_tangent").error("'expected_tangent' depends on a tangent, and none is stated", hint)


def _require_signature(case: _Case, op: Op) -> None:
    for dtype in case.spec.dtypes:
        if dtype not in op.dtypes:
            hint = f"choose `dtypes` from {', '.join(op.dtypes)}"
            raise case.source.at("dtypes").error(f"{op.name} is not defined for {dtype}", hint)
        if not case.spec.raises:
            require_sort(op, case.inputs, dtype)
    for name, attribute in op.attrs.items():
        if attribute.required and name not in case.attrs:
            hint = f"add it under `attrs`; its type is {attribute.annotation}"
            raise case.source.at("attrs").error(f"{op.name} needs the attribute '{name}'", hint)
    if op.elementwise and not case.spec.raises:
        require_broadcast(case.inputs, case.source.at("inputs"))


def _require_updates_of_fed_inputs(case: _Case, op: Composite) -> None:
    if not case.inputs.tensors:
        raise case.source.error("a graph needs at least one input that is fed")
    for fed, param in zip(case.inputs.tensors, op.graph(case.attrs).params, strict=False):
        if fed.constant and param.role == "updated":
            raise fed.written.source.error(f"'{fed.name}' is constant, but the graph updates it")


def _require_derivatives(case: _Case, dtype: str) -> None:
    kinds, source = case.spec.checks, case.source.at("checks")
    if not any(kind.order for kind in kinds):
        return
    if case.op and not case.op.differentiable:
        raise source.error(f"{case.op.name} has no derivative", "keep only the forward check")
    if dtype not in INEXACT:
        raise source.error(f"there are no derivatives in {dtype}", "give that dtype a case of its own")
    if not any(fed.differentiable(dtype) for fed in case.inputs.tensors):
        raise source.error("none of the inputs is differentiable")
    for fed, written in (*case.answers.gradients.items(), *case.answers.tangents.items()):
        if not fed.differentiable(dtype):
            raise written.source.error(f"'{fed.name}' is not differentiable")
    if any(kind.by_differences for kind in kinds) and case.inputs.size > MAX_DIFFERENCED:
        cause = f"finite differences are limited to {MAX_DIFFERENCED} input elements, and there are {case.inputs.size}"
        raise source.error(cause, "use smaller inputs, or grad and gradgrad")


def _require_fit(case: _Case, dtype: str) -> None:
    for fed in case.inputs.tensors:
        fed.written.require_fit(fed.dtype(dtype))
    for written in case.answers.cotangents:
        written.require_fit(written.spec.dtype or dtype)
    for fed, written in case.answers.tangents.items():
        written.require_fit(fed.dtype(dtype))
    for written in case.answers.output_tangents:
        written.require_fit(holder(written, "float64") if case.op else dtype, rounded=False)
    for fed, written in case.answers.gradients.items():
        written.require_fit(fed.dtype(dtype), rounded=False)
    for written, named in zip(case.answers.outputs, case.output_dtypes(dtype), strict=True):
        written.require_fit(holder(written, dtype) if case.op else named or dtype, rounded=False)


def _require_stated_answers(case: _Case, name: str, dtype: str, tolerance: Tolerance | None) -> None:
    def lacking(key: str, need: str, advice: str) -> InputError:
        hint = f"did you mean '{known}'? If not, {advice}" if (known := misspelt_op(name)) else advice
        return case.source.at(key).error(f"'{name}' is no known op, so the case needs {need}", hint)

    kinds = case.spec.checks
    # Derivatives need only the outputs' shapes, which cotangents written in full give too, as do their tangents.
    shaped = any(written.shape for written in case.answers.cotangents) or case.answers.output_tangents
    if CheckKind.JVP in kinds and not case.answers.output_tangents:
        raise lacking("expected_tangent", "'expected_tangent'", "state it, or give the op a `reference`")
    if not (case.answers.outputs or (shaped and CheckKind.FORWARD not in kinds)):
        raise lacking("expected", "'expected'", "state it, or judge the op with --against")
    if CheckKind.GRADGRAD in kinds:
        raise lacking("checks", "to do without gradgrad", "use gradgradcheck")
    if CheckKind.GRAD in kinds:
        for fed in case.inputs.tensors:
            if fed.differentiable(dtype) and fed not in case.answers.gradients:
                raise lacking("expected_grad", f"'expected_grad' for '{fed.name}'", "state it, or use gradcheck")
    exact = kinds == (CheckKind.FORWARD,) and all(is_exact(named or dtype) for named in case.output_dtypes(dtype))
    if tolerance is None and not exact:
        raise lacking("tolerance", f"a tolerance for {dtype}", "add one, such as `tolerance: {rtol: 1e-5, atol: 1e-8}`")
