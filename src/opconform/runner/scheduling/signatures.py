"""Refuse a vendor's binding whose inputs are not those of its op, before every check fails for it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from opconform.errors import InputError
from opconform.reference.additions import is_later_op
from opconform.reference.graphs.composite import is_graph
from opconform.reference.op import Op, catalogue
from opconform.suite.check import Check
from opconform.worker.binding import Signature


def require_fit(checks: Iterable[Check], signatures: Mapping[str, Signature | None], *, shipped: bool = False) -> None:
    """`shipped`: the catalogue's ops too. In a run, one such binding should not stop the checks of all the others."""
    for op, check in {it.definition: it for it in checks if it.op in signatures}.items():
        signature = signatures[check.op]
        if op is None or signature is None or is_graph(op):
            continue
        is_own = op is not catalogue().get(op.name)
        if (is_own or shipped) and (misfit := _misfit(op, signature, by_name=is_own)):
            inputs = ", ".join(declared.name for declared in op.inputs)
            cause = f"{op.name} has the inputs ({inputs}), but its binding at {signature.place} {misfit}"
            raise InputError(cause, check.source, "it gets the inputs by position, and the attributes by keyword")


def why_a_namesake(check: Check, name: str, signatures: Mapping[str, Signature]) -> str | None:
    """Why the binding of this name must be a vendor's custom op, older than the catalogue's op that the check calls."""
    op = check.definition.ops[name] if is_graph(check.definition) else check.definition
    if op is None or name not in signatures or not is_later_op(op):
        return None
    names, taken = [declared.name for declared in op.inputs], signatures[name].positional
    is_reordered = any(it in names and names.index(it) != at for at, it in enumerate(taken))
    misfit = _misfit(op, signatures[name], by_name=False) or (is_reordered and f"takes ({', '.join(taken)})")
    return f"{name} has the inputs ({', '.join(names)}), but the binding of that name {misfit}" if misfit else None


def _misfit(op: Op, signature: Signature, *, by_name: bool) -> str | None:
    """`by_name`: one author named the inputs of both, so their order can be compared."""
    names = [declared.name for declared in op.inputs]
    due = sum(declared.is_usual for declared in op.inputs)
    taken = [name for name in signature.positional if name not in op.attrs]
    if len(taken) < due and not signature.takes_more:
        return f"takes ({', '.join(taken)})"
    if wanting := [name for name in signature.required if name not in (*taken[: len(names)], *op.attrs)]:
        return f"also needs '{wanting[0]}'" + (f"; the attributes are ({', '.join(op.attrs)})" if op.attrs else "")
    if early := [name for name in signature.positional[:due] if name in op.attrs]:
        return f"takes the attribute '{early[0]}' before the last input"
    if by_name and set(names) <= set(taken) and taken[: len(names)] != names:
        return f"takes them in the order ({', '.join(taken)})"
    return None
