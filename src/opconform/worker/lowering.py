"""Find what an adapter can do, and make a program of a call with its bindings."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Collection, Mapping

from opconform.worker.adapter import Adapter, Target
from opconform.worker.aliasing import COPY, with_copies
from opconform.worker.binding import Binding, accepted_keywords, forms_of, names_parameter, unwrap
from opconform.worker.derivatives import JVP
from opconform.worker.graph import Graph, Param, Ref, Step
from opconform.worker.messages import Call
from opconform.worker.program import Lowered, Program
from opconform.worker.tensor import Tensor

_FOR_EVERY_ADAPTER = ("graphs", "channels_last", "additions")
_HOW_IT_RUNS = ("to_native", "function", "compile")


class Unmapped(Exception):
    """The adapter lacks a binding, or its binding lacks an attribute."""


def has_derivatives(adapter: Adapter) -> bool:
    return type(adapter).vjp is not Adapter.vjp if adapter.derivatives is None else adapter.derivatives


def abilities_of(adapter: Adapter) -> tuple[str, ...]:
    """A subclass that runs programs in a way of its own inherits none: the inherited hooks would pass it by.

    No subclass inherits forward mode, which its own bindings and its own `vjp` may know nothing of.
    """
    listed = () if _is_passed_by(adapter, "abilities") else adapter.abilities
    implied = ["control_flow"] if adapter.control_flow and not _is_passed_by(adapter, "control_flow") else []
    return (*_FOR_EVERY_ADAPTER, *implied, *(it for it in listed if it != JVP or JVP in vars(type(adapter))))


def dialects_of(adapter: Adapter, target: Target) -> list[str]:
    """The formats whose own nodes the adapter takes. They need constants, and are inherited only as abilities are."""
    reads = "constants" in abilities_of(adapter) and not _is_passed_by(adapter, "node_binding")
    return list(adapter.dialects(target)) if reads else []


def as_taken_by(adapter: Adapter, call: Call) -> Call:
    return call if "constants" in abilities_of(adapter) else call.with_numbers_fed()


def route_of(adapter: Adapter, call: Call) -> str:
    """`composed` if any step's binding is declared so. Raises `Unmapped` if one has none that will do."""
    steps = [] if call.dialect else [_bound(adapter, step) for step in call.as_graph().every_step()]
    for op, name, position in call.additions:
        if name not in forms_of(adapter.ops[op]) and not names_parameter(unwrap(adapter.ops[op])[0], name, position):
            raise Unmapped(f"the binding of {op} does not take {name}")
    return "composed" if any(route == "composed" for _, _, route in steps) else "native"


def refined_route(adapter: Adapter, program: Program, declared: str) -> str:
    """The declared route, or `composed` if the adapter sees that a native binding takes several ops."""
    return "composed" if declared == "native" and not program.call.dialect and adapter.composes(program) else declared


def lower(adapter: Adapter, call: Call, target: Target) -> Program:
    graph = call.as_graph()
    if call.graph is None:
        step, binding, _ = _bound(adapter, graph.steps[0])
        return Program(binding, step.attrs, call)
    tensors = dict(zip((ref for ref, param in enumerate(graph.params) if not param.is_fed), call.constants))
    if call.dialect:
        bindings = [adapter.node_binding(step, target) for step in graph.steps]
        graph = replace(graph, steps=tuple(replace(step, attrs={}) for step in graph.steps))
        known = {ref: adapter.to_constant(it, target) for ref, it in tensors.items()}
        return Program(Lowered(graph, bindings, known), {}, call)
    in_place = adapter.in_place_ops
    steps = tuple(replace(step, in_place=step.in_place and step.op in in_place) for step in graph.steps)
    graph = with_copies(replace(graph, steps=steps), differentiated=call.order > 0)

    def bound(step: Step) -> tuple[Step, Binding]:
        return (step, in_place[step.op]) if step.in_place or step.op == COPY else _bound(adapter, step)[:2]

    numbers = _numbers(adapter, graph, tensors)
    known = {ref: numbers[ref] if ref in numbers else adapter.to_constant(it, target) for ref, it in tensors.items()}
    bindings = [bound(step)[1] for step in graph.every_step()]
    return Program(Lowered(graph.with_each_step(lambda step: bound(step)[0]), bindings, known), {}, call)


def _bound(adapter: Adapter, step: Step) -> tuple[Step, Binding, str]:
    """The step with the attributes that its binding takes, that binding, and its route."""
    table = adapter.control_flow if step.bodies else adapter.ops
    if step.op not in table:
        raise Unmapped(f"{adapter.name} has no binding for {step.op}")
    binding, route = unwrap(table[step.op], step)
    accepted = accepted_keywords(binding, step.attrs)
    lacking = [name for name in step.needed if name not in accepted]
    if lacking:
        raise Unmapped(f"the binding of {step.op} does not take {', '.join(lacking)}")
    return replace(step, attrs={name: step.attrs[name] for name in accepted}), binding, route


def _numbers(adapter: Adapter, graph: Graph, tensors: Mapping[Ref, Tensor]) -> dict[Ref, Any]:
    """The params that go to all their steps as Python numbers."""
    written = {ref: _number(graph.params[ref], it) for ref, it in tensors.items() if ref not in graph.outputs}
    numbers = {ref: number for ref, number in written.items() if number is not None}
    # An input may be carried, or be what a body gives. A number of the text is only ever an op's operand.
    passed_on = {ref for step in graph.steps if step.bodies for ref in step.refs()}
    numbers = {ref: it for ref, it in numbers.items() if ref not in passed_on or graph.params[ref].role == "number"}
    ops = [step for step in graph.every_step() if not step.bodies]
    while refused := {
        ref for step in ops if not _takes(adapter, step, numbers) for ref in step.refs() if ref in numbers
    }:
        numbers = {ref: number for ref, number in numbers.items() if ref not in refused}
    return numbers


def _number(param: Param, tensor: Tensor) -> Any:
    """The Python number to pass for a param, or None. Frameworks read an int as int64, so it must fit that.

    Beside integers it is an int, since `2.0` would change their dtype.
    """
    exact = tensor.dtype.startswith(("bool", "int", "uint"))
    number = tensor.data.item() if exact and param.number is not None else param.number
    return None if isinstance(number, int) and not -(2**63) <= number < 2**63 else number


def _takes(adapter: Adapter, step: Step, numbers: Collection[Ref]) -> bool:
    """Whether the step's binding takes Python numbers there. `number_inputs` does not hold for a replaced binding."""
    stock = (adapter, *type(adapter).__mro__)[_depth(adapter, "number_inputs")].ops  # type: ignore[attr-defined]
    wanted = tuple(at for at, ref in enumerate(step.args) if ref in numbers)
    return wanted in adapter.number_inputs.get(step.op, ()) and stock.get(step.op) is adapter.ops.get(step.op)


def _is_passed_by(adapter: Adapter, name: str) -> bool:
    return _depth(adapter, name) > min(_depth(adapter, hook) for hook in _HOW_IT_RUNS)


def _depth(adapter: Adapter, name: str) -> int:
    """How far up from the adapter itself an attribute is set."""
    return next(depth for depth, holder in enumerate((adapter, *type(adapter).__mro__)) if name in vars(holder))
