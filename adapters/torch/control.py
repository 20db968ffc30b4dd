"""Control flow as torch's higher-order operators. In eager mode too, dynamo traces their bodies.

They demand that no two tensors that a body takes or gives share memory, and that strides stay the same.
"""

from __future__ import annotations

from typing import Any, Sequence

import torch

from opconform.worker import Binding, Function, Program


def cond(predicate: Any, then: Function, otherwise: Function) -> Any:
    return torch.cond(predicate, lambda: _apart(then()), lambda: _apart(otherwise()), ())


def while_loop(carried: Sequence[Any], test: Function, body: Function) -> Any:
    return torch.while_loop(lambda *it: test(*it)[0].clone(), lambda *it: _apart(body(*it)), _apart(carried))


def scan(carried: Sequence[Any], scanned: Sequence[Any], body: Function, reverse: bool) -> Any:
    def trip(values: Sequence[Any], rows: Sequence[Any]) -> Any:
        results = _apart(body(*values, *rows))
        return results[: len(values)], results[len(values) :]

    last, stacked = torch._higher_order_ops.scan(trip, _apart(carried), tuple(scanned), reverse=reverse)
    return (*last, *stacked)


def _apart(tensors: Sequence[Any]) -> tuple[Any, ...]:
    return tuple([it.clone(memory_format=torch.contiguous_format) for it in tensors])


def needs_autograd(program: Program) -> bool:
    """torch.func cannot differentiate these operators. Autograd can, and dynamo traces it if it is told to."""
    call = program.call
    return call.order > 0 and not call.forward_mode and call.as_graph().has_control_flow


def tracing_autograd(compiled: Function) -> Function:
    from torch import _dynamo

    patched: Function = _dynamo.config.patch(trace_autograd_ops=True)(compiled)
    return patched


# They are prototypes, whose names and rules change from release to release.
CONTROL_FLOW: dict[str, Binding] = (
    {"cond": cond, "while_loop": while_loop, "scan": scan} if torch.__version__ >= "2.13" else {}
)
