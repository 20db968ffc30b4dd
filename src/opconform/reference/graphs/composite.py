"""An op whose meaning is a graph of other ops, and its evaluation."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeGuard

import numpy as np

from opconform.dtypes import (
    ALL,
    FLOATS,
    INEXACT,
    INTEGERS,
    KNOWN,
    Array,
    dtype_of,
    float_format,
    integer_range,
    is_exact,
    narrow,
    widen,
)
from opconform.reference.bounds.setting import ARBITRARY
from opconform.reference.evaluate import Bounded, Given, Inputs, differentiable_inputs, flattened
from opconform.reference.graphs import rewriting
from opconform.reference.graphs.control_flow import KEYWORDS, ControlFlow
from opconform.reference.graphs.sampled import Sampled, exact
from opconform.reference.graphs.tape import Application, Tape
from opconform.reference.op import Input, InvalidInput, Op, Role, Undefined
from opconform.reference.ops.reduction import WIDENING
from opconform.worker.graph import Graph, Param, Ref, Step, interpret

_BY_A_SCALAR = f"{ARBITRARY}the dtype of a tensor beside a widened scalar"


@dataclass(eq=False, kw_only=True)
class Composite(Op):
    """Its `definition` takes the attributes, and gives the graph: first a param for each input, then the numbers."""

    text: str
    ops: Mapping[str, Op]  # those that its steps name
    is_fused: bool  # a backend has one binding for it all, and never runs the steps
    lines: Sequence[int] = ()  # where each line of the text stands in its file
    dtypes: tuple[str, ...] = ALL

    def graph(self, attrs: Mapping[str, Any]) -> Graph:
        graph: Graph = self.definition(self.with_defaults(attrs))
        return graph

    def attribute_types(self) -> dict[str, Any]:
        return dict.fromkeys(self.attrs, Any)  # each step checks its own


class InvalidStep(InvalidInput):
    def __init__(self, cause: str, step: Step) -> None:
        super().__init__(cause)
        self.line = step.line


def is_graph(op: Op | None) -> TypeGuard[Composite]:
    """Whether a backend is to run its steps."""
    return isinstance(op, Composite) and not op.is_fused


@dataclass(eq=False)
class GraphRun:
    op: Composite
    inputs: Inputs
    attrs: Mapping[str, Any]
    tape: Tape
    fixed: Collection[str] = ()
    numbers: dict[Ref, Array] = field(default_factory=dict)  # as tensors, for the steps that it has reached
    params: dict[Sampled, Ref] = field(default_factory=dict)
    step_results: list[Sampled] = field(default_factory=list)  # by ref, from the first after the params

    def results(self, cotangents: Sequence[Array] = ()) -> list[Bounded]:
        """Those of a call of the setting's order. In forward mode `cotangents` holds the tangents."""
        tape, graph = self.tape, self.op.graph(self.attrs)
        flat: dict[str, Given] = flattened(self.inputs)
        given = {name: _given(it) for name, it in flat.items()}
        self.params.update({it: ref for ref, it in enumerate(given.values())})
        wrt = [given[name] for name in differentiable_inputs(self.op, self.inputs, self.fixed)]
        tape.tracked.update(wrt if tape.setting.order else ())
        steps, flow = graph.every_step(), ControlFlow(tape)
        summed = {ref for step in steps if step.op in rewriting.ADDITIONS for ref in step.refs()}
        outermost = {id(step): at for at, step in enumerate(graph.steps)}

        def apply(position: int, step: Step, operands: list[Any]) -> Sequence[Sampled]:
            at = outermost.get(id(step))
            try:
                if step.bodies:
                    results = flow.run(position, step, operands)
                else:
                    application = self._application(position, steps[position], operands)
                    # A sum that is added to may be taken in another order, in which it does not cancel.
                    reordered = step.op in rewriting.ADDITIONS and (at is None or graph.first_result(at) in summed)
                    application.may_stay_exact = not reordered
                    results = flow.apply(application)
                _require_form(step, operands, results, all_returned=not graph.outputs and step is graph.steps[-1])
            except InvalidStep:
                raise
            except InvalidInput as error:
                raise InvalidStep(f"{KEYWORDS[step.op] if step.bodies else step.op}: {error}", step) from None
            self.step_results.extend(() if at is None else results)
            return results

        values: list[Any] = [*given.values(), *graph.params[len(given) :]]
        results: Sequence[Sampled] = interpret(graph, values, apply)
        seeds = [_given(array) for array in cotangents]
        if tape.setting.forward_mode:
            return [flow.expected(it) for it in tape.jvp([it for it in results if it.dtype in INEXACT], seeds, wrt)]
        for _ in range(tape.setting.order):
            outputs = [result for result in results if result.dtype in INEXACT]
            own, seeds = seeds[: len(outputs)], seeds[len(outputs) :]
            tape.tracked.update(own)
            results = tape.vjp(outputs, own, wrt)
            wrt = [*wrt, *own]
        return [flow.expected(result) for result in results]

    def number_tensors(self) -> tuple[Array, ...]:
        """After `results`. One of a step that was not reached gets the check's dtype, or else its own."""
        tensors = []
        for ref, param in enumerate(self.op.graph(self.attrs).params):
            if param.number is not None:
                unreached = (
                    narrow(param.number, self.tape.setting.dtype) if self.tape.setting.dtype in INEXACT else None
                )
                tensors.append(self.numbers.get(ref, np.asarray(param.number) if unreached is None else unreached))
        return tuple(tensors)

    def _application(self, position: int, step: Step, operands: list[Any]) -> Application:
        op = self.op.ops[step.op]
        given = [(declared, it) for declared, it in zip(op.inputs, operands, strict=False) if it is not None]
        dtype = self._dtype(op, step, given)
        inputs: dict[str, Sampled | tuple[Sampled, ...]] = {}
        for (declared, operand), refs in zip(given, [it for it in step.args if it is not None], strict=True):
            if isinstance(refs, int):
                inputs[declared.name] = self._operand(declared, operand, refs, dtype)
            else:
                inputs[declared.name] = tuple(
                    self._operand(declared, *it, dtype) for it in zip(operand, refs, strict=True)
                )
        return Application(op, dtype, inputs, step.attrs, position)

    def _dtype(self, op: Op, step: Step, given: Sequence[tuple[Input, Any]]) -> str:
        """Frameworks promote differently, so the operands must agree. Only a convention can make them differ."""
        members = [(declared, it) for declared, one in given for it in (one if isinstance(one, list) else [one])]
        tensors = [(declared.role, it.dtype) for declared, it in members if isinstance(it, Sampled)]
        dtypes = list(dict.fromkeys(dtype for role, dtype in tensors if role in (Role.VALUE, Role.VALUES)))
        setting = self.tape.setting
        may_be_widened = set(dtypes) <= set(INTEGERS) and any(it.endswith(WIDENING) for it in setting.asked)
        if may_be_widened and not op.elementwise and sum(role is not Role.INDEX for role, _ in tensors) > 1:
            setting.refusable = True  # only elementwise ops promote everywhere
        if len(dtypes) > 1 and may_be_widened and setting.choices:
            dtypes = [np.result_type(*dtypes).name]
            if dtypes[0] not in INTEGERS:
                raise Undefined("no integer dtype holds both operands")
            ranked = {it.dtype for _, it in members if isinstance(it, Sampled) and it.value.ndim} & set(INTEGERS)
            if len(ranked) == 1 and dtypes[0] not in ranked:  # in some frameworks a scalar widens no tensor
                setting.asked[_BY_A_SCALAR] = ("widens", "is kept")
                dtypes = list(ranked) if setting.choices.get(_BY_A_SCALAR) == "is kept" else dtypes
        if len(dtypes) > 1:
            raise InvalidInput(f"its inputs are {' and '.join(dtypes)}; cast one to the other")
        dtypes += [dtype for role, dtype in tensors if role is Role.DATA]
        dtype: str = dtypes[0] if dtypes else self.tape.setting.dtype if op.inputs else step.attrs["dtype"]
        if dtype not in op.dtypes and not (may_be_widened and setting.choices and dtype in INTEGERS):
            raise InvalidInput(f"it is not defined for {dtype}")
        return dtype

    def _operand(self, declared: Input, operand: Sampled | Param, ref: Ref, dtype: str) -> Sampled:
        if isinstance(operand, Sampled):
            indices = KNOWN if _is_zero_point(declared) else INTEGERS
            due = {Role.MASK: ("bool",), Role.INDEX: indices}.get(declared.role)
            if due and operand.dtype not in due:
                raise InvalidInput(f"'{declared.name}' cannot be {operand.dtype}")
            return operand
        number = operand.number
        assert number is not None
        if _is_zero_point(declared):
            raise InvalidInput(f"'{declared.name}' has a dtype of its own, so it must be an input and not a number")
        if declared.role is Role.DATA and declared.name == "scale" and dtype not in FLOATS:
            dtype = self.tape.setting.dtype if self.tape.setting.dtype in FLOATS else "float32"
        array = self.numbers[ref] = _as_tensor(number, declared.dtype(dtype))
        value = _given(array)
        if not is_exact(value.dtype) and np.abs(value.value) < float_format(value.dtype).largest:
            # A framework that takes the number itself may not round it first. The largest is meant as that.
            value = value.widened(np.asarray(np.abs(value.value - number)), ref if self.tape.sampling else None)
        self.params[value] = ref
        return value


def _is_zero_point(declared: Input) -> bool:
    return declared.name.endswith("zero_point")


def _given(array: Given) -> Sampled:
    return Sampled(array) if isinstance(array, Bounded) else exact(array, dtype_of(array))


def _as_tensor(number: bool | int | float, dtype: str) -> Array:
    if is_exact(dtype):
        low, high = integer_range(dtype)
        fits = low <= number <= high and number == int(number) and isinstance(number, bool) == (dtype == "bool")
    else:
        fits = not isinstance(number, bool) and np.isfinite(widen(narrow(float(number), dtype))) == np.isfinite(
            float(number)
        )
    if not fits:
        raise InvalidInput(f"{dtype} cannot hold the number {number}")
    return narrow(number if is_exact(dtype) else float(number), dtype)


def _require_form(step: Step, operands: Sequence[Any], results: Sequence[Sampled], *, all_returned: bool) -> None:
    if len(results) != step.outputs and not all_returned:
        raise InvalidInput(f"it gives {len(results)} results, where the text takes {step.outputs}")
    if step.in_place and results[0].value.shape != operands[0].value.shape:
        shapes = [list(it.value.shape) for it in (operands[0], results[0])]
        raise InvalidInput("an update cannot change the shape {} to {}".format(*shapes))
