"""Refuse a vendor's binding whose inputs are not those of its op, before every check fails for it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from opconform.errors import InputError
from opconform.reference.composite import is_graph
from opconform.reference.op import Op, catalogue
from opconform.suite.check import Check
from opconform.worker.binding import Signature


def require_fit(checks: Iterable[Check], signatures: Mapping[str, Signature | None]) -> None:
    for op, check in {it.definition: it for it in checks if it.op in signatures}.items():
        signature = signatures[check.op]
        if op is None or signature is None or is_graph(op) or op is catalogue().get(op.name):
            continue
        if misfit := _misfit(op, signature):
            inputs = ", ".join(declared.name for declared in op.inputs)
            cause = f"{op.name} has the inputs ({inputs}), but its binding at {signature.place} {misfit}"
            raise InputError(cause, check.source, "it gets the inputs by position, and the attributes by keyword")


def _misfit(op: Op, signature: Signature) -> str | None:
    names = [declared.name for declared in op.inputs]
    due = sum(not declared.optional for declared in op.inputs)
    taken = [name for name in signature.positional if name not in op.attrs]
    if len(taken) < due and not signature.takes_more:
        return f"takes ({', '.join(taken)})"
    if wanting := [name for name in signature.required if name not in (*taken[: len(names)], *op.attrs)]:
        return f"also needs '{wanting[0]}'"
    if any(name in names and name != own for name, own in zip(taken, names, strict=False)) and set(names) <= set(taken):
        return f"takes them in the order ({', '.join(taken)})"
    return None
