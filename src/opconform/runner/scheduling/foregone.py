"""The verdicts that need no call, since the worker's hello already gives them."""

from __future__ import annotations

from opconform.results.records import Status, Verdict
from opconform.runner.scheduling.signatures import why_a_namesake
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.withholding import why_withheld
from opconform.suite.check import Check, CheckKind
from opconform.worker import Target
from opconform.worker.derivatives import JVP
from opconform.worker.messages import unannounced


def foregone_verdict(check: Check, hello: Hello, target: Target) -> Verdict | None:
    for op in check.bindings:
        if op not in hello.ops:
            return Verdict(status=Status.UNMAPPED, message=f"{hello.name} has no binding for {op}")
        if reason := why_a_namesake(check, op, hello.signatures):
            return Verdict(status=Status.UNMAPPED, message=reason)
    if check.dtype in hello.arithmetic[target].without:
        return Verdict(status=Status.UNSUPPORTED, message=why_withheld(check.dtype))
    in_forward_mode = check.kind is CheckKind.JVP and JVP in hello.abilities
    if check.kind.order and not (hello.derivatives or in_forward_mode):
        message = f"{hello.name} has no automatic differentiation"
        route = "native" if all(hello.ops[op] == "native" for op in check.bindings) else "composed"
        return Verdict(status=Status.UNSUPPORTED, message=message, route=route)
    if check.kind is CheckKind.JVP and not in_forward_mode:
        return Verdict(status=Status.UNMAPPED, message=unannounced(hello.name, JVP))
    return None
