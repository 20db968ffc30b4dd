"""Check an adapter against the contract, apart from how accurate its kernels are."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

import numpy as np

from opconform.arithmetic import Arithmetic
from opconform.dtypes import Array, dtype_of
from opconform.errors import Location, nearest
from opconform.reference.additions import added_to, is_later_name, is_later_op
from opconform.reference.op import Op, Role, catalogue
from opconform.results.records import Grade, Status
from opconform.runner.configuration.backends import Backend
from opconform.runner.configuration.options import Limits
from opconform.runner.doctor.measuring import arithmetic_of, measure
from opconform.runner.supervision.client import Client, NotStarted
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.supervisor import Crashes, Exchange, GivenUp, Supervisor
from opconform.suite.check import Check, CheckKind, Sample, Tolerance
from opconform.verdict.trial import Trial
from opconform.worker import Target
from opconform.worker.derivatives import JVP

# Smooth ops that are defined on (0, 1) and need no attributes. The first that an adapter binds tests its plumbing.
_WITNESSES = ("sigmoid", "tanh", "exp", "softplus", "softmax", "multiply", "add", "relu", "selu", "sqrt", "log")
_ROUGHLY = Tolerance(rtol=0.02, atol=0.01)


class Health(Enum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "problem"


@dataclass(frozen=True)
class Diagnosis:
    health: Health
    text: str
    to_paste: str = ""


def examine(backend: Backend, limits: Limits, ops: Mapping[str, Op] | None = None) -> Iterator[Diagnosis]:
    ops = ops or catalogue()
    try:
        client = Client(backend, limits, examine={name: _outline(op) for name, op in ops.items()})
    except NotStarted as error:
        yield Diagnosis(Health.PROBLEM, f"converting tensors ends the worker: {error}")
        return
    with contextlib.closing(Supervisor(backend, limits, Event(), Crashes(limits.crashes), client)) as supervisor:
        hello = client.hello
        yield from _names(hello, ops)
        yield from _reported(hello.examined)
        witness = next((ops[name] for name in _WITNESSES if name in hello.ops and name in ops), None)
        if witness is None:
            yield Diagnosis(Health.NOTE, f"inputs and derivatives are not checked: bind one of {', '.join(_WITNESSES)}")
        else:
            yield from _on_each_target(supervisor, hello, witness)
        yield from _arithmetic(supervisor, hello, backend)
    for incident in supervisor.incidents:
        yield Diagnosis(Health.NOTE if incident.warning else Health.PROBLEM, incident.message)


def _on_each_target(supervisor: Supervisor, hello: Hello, witness: Op) -> Iterator[Diagnosis]:
    kinds = [CheckKind.FORWARD, CheckKind.GRAD, CheckKind.GRADGRAD] if hello.derivatives else [CheckKind.FORWARD]
    kinds += [CheckKind.JVP] if JVP in hello.abilities else []
    try:
        for target in (target for target, reason in hello.targets.items() if reason is None):
            yield from (_exercise(supervisor, hello, target, witness, kind) for kind in kinds)
    except GivenUp as reason:
        yield Diagnosis(Health.PROBLEM, str(reason))


def _arithmetic(supervisor: Supervisor, hello: Hello, backend: Backend) -> Iterator[Diagnosis]:
    """Never a problem: it is for `run` to judge the kernels."""
    undeclared: dict[Arithmetic, list[str]] = {}
    for target in (target for target, reason in hello.targets.items() if reason is None):
        place, declared = f"{hello.name}/{target.mode}/{target.device}", hello.arithmetic[target]
        try:
            measurements = measure(partial(_results, supervisor, hello, target))
        except GivenUp as reason:
            yield Diagnosis(Health.NOTE, f"{place}: its arithmetic is not measured: {reason}")
            break
        yield from (Diagnosis(Health.OK, f"{place}: {it}") for it in measurements)
        if declared:
            yield Diagnosis(Health.NOTE, f"{place}: declared arithmetic: {declared}")
        if (wanted := declared.widened_to(arithmetic_of(measurements))) != declared:
            undeclared.setdefault(wanted, []).append(place)
    for wanted, places in undeclared.items():
        text = f"to judge {', '.join(places)} by the arithmetic that was measured, put this in opconform.toml:"
        yield Diagnosis(Health.NOTE, text, "\n".join([*_heading(backend, hello), *wanted.lines()]))


def _heading(backend: Backend, hello: Hello) -> Iterator[str]:
    name = backend.argument.partition("=")[0]
    is_named = backend.where is not None or not (name.endswith(".py") or ":" in name)
    key = name if is_named else hello.name
    key = key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else json.dumps(key, ensure_ascii=False)
    if not is_named:
        yield from (f"[backends.{key}]", f"adapter = {json.dumps(name, ensure_ascii=False)}")
    yield f"[backends.{key}.arithmetic]"


def _results(
    supervisor: Supervisor,
    hello: Hello,
    target: Target,
    name: str,
    inputs: Sequence[Sequence[Array]],
    attrs: Mapping[str, Any],
) -> list[Array] | None:
    if name not in hello.ops:
        return None
    names = [each.name for each in catalogue()[name].inputs]
    samples = [Sample(dict(zip(names, arrays, strict=False)), attrs) for arrays in inputs]
    dtype = dtype_of(inputs[0][0])
    exchange = Exchange(Trial(Check(name, "doctor", dtype, CheckKind.FORWARD, samples.copy, Location(Path()))).calls)
    supervisor.answer([exchange], target, batch=False)
    fits = all(reply.outcome == "ok" and [it.dtype for it in reply.outputs] == [dtype] for reply in exchange.replies)
    return [reply.outputs[0].numpy() for reply in exchange.replies] if fits else None


def _outline(op: Op) -> dict[str, Any]:
    added, positions = added_to(op), {each.name: at for at, each in enumerate(op.inputs)}
    return {
        "required": sum(each.is_usual for each in op.inputs),
        "inputs": len(positions.keys() - added),
        "attrs": [name for name in op.attrs if name not in added],
        "additions": {name: positions.get(name) for name in added},
        "later": is_later_op(op),
    }


def _names(hello: Hello, ops: Mapping[str, Op]) -> Iterator[Diagnosis]:
    bound = hello.ops.keys() & ops.keys()
    yield Diagnosis(
        Health.OK if hello.ops else Health.PROBLEM, f"binds {len(bound)} of the {len(ops)} ops with a reference"
    )
    custom = []
    for name in sorted(hello.ops.keys() - bound):
        if close := nearest(name, [it for it in ops.keys() - bound if not is_later_name(it)], cutoff=0.8):
            yield Diagnosis(Health.PROBLEM, f"binds '{name}', which is no op; did you mean '{close}'?")
        else:
            custom.append(name)
    if custom:
        yield Diagnosis(Health.NOTE, f"custom ops, which need cases of your own: {', '.join(custom)}")


def _reported(found: Mapping[str, Sequence[str]]) -> Iterator[Diagnosis]:
    if not found:
        yield Diagnosis(Health.NOTE, "round trips and signatures are not checked: the worker is a program of its own")
        return
    for topic, fine in (("altered", "tensors go there and back bit for bit"), ("uncallable", "signatures fit the ops")):
        yield from [Diagnosis(Health.PROBLEM, text) for text in found.get(topic, ())] or [Diagnosis(Health.OK, fine)]
    for topic, label in (
        ("refused", "unsupported tensors"),
        ("partial", "attributes that bindings do not take"),
        ("namesakes", "taken for custom ops, as they do not fit the ops of their names"),
    ):
        if found.get(topic):
            yield Diagnosis(Health.NOTE, f"{label}: {', '.join(found[topic])}")


def _exercise(supervisor: Supervisor, hello: Hello, target: Target, op: Op, kind: CheckKind) -> Diagnosis:
    """Two samples of one form share a compiled function, so the second shows whether it reads its arguments."""
    assert all(each.role is Role.VALUE for each in op.inputs)
    values = np.linspace(0.1, 0.9, 6, dtype=np.float32).reshape(2, 3)
    samples = [Sample({each.name: x for each in op.inputs}) for x in (values, 1 - values)]
    trial = Trial(Check(op.name, "doctor", "float32", kind, lambda: samples, Location(Path()), tolerance=_ROUGHLY))
    exchange = Exchange(trial.calls)
    supervisor.answer([exchange], target, batch=True)
    place = f"{hello.name}/{target.mode}/{target.device}"
    verdict = trial.judge(exchange.replies, profile=Grade.RELAXED, target=place)

    subject = f"{place}: {op.name}/{kind.value}"
    if verdict.status is Status.PASS:
        return Diagnosis(Health.OK, f"{subject} is right, with inputs fed at run time")
    if not verdict.status.executed:
        return Diagnosis(Health.NOTE, f"{subject} is {verdict.status.value}: {verdict.message}")
    first, last = exchange.replies[0].outputs, exchange.replies[-1].outputs
    if not kind.order and first and last and first[0].same_bits(last[0]):
        return Diagnosis(Health.PROBLEM, f"{subject} gives the same result for other inputs; are they compiled in?")
    detail = [f"expected {worst.expected}, got {worst.got}" for worst in verdict.worst[:1]] or [verdict.message]
    return Diagnosis(Health.PROBLEM, f"{subject} gives '{verdict.status.value}': {detail[0]}")


Finding = Diagnosis  # its name in the first release
