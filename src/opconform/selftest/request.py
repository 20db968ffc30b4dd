"""A call as an in-process kernel sees it, and the reply that a worker would make of the kernel's results."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from opconform.dtypes import Array
from opconform.reference.op import Op, Role, Undefined
from opconform.worker.messages import Call, Reply
from opconform.worker.tensor import Tensor

Kernel: TypeAlias = "Callable[[Request], list[Array]]"
REFUSALS = (ValueError, IndexError, Undefined)  # anything else is a bug in a kernel, and must not count as a catch


@dataclass(frozen=True, eq=False)
class Request:
    op: Op
    dtype: str
    call: Call
    arrays: Sequence[Array]  # one for each of the call's tensors

    @property
    def inputs(self) -> dict[str, Any]:
        """Those that are given, by name."""
        return {
            declared.name: self.arrays[at] if isinstance(at, int) else tuple(self.arrays[member] for member in at)
            for declared, at in zip(self.op.inputs, self.call.arguments, strict=False)
            if at is not None
        }

    @property
    def operands(self) -> list[int]:
        """The positions of the inputs that have the check's dtype."""
        positions: list[int] = []
        for declared, given in zip(self.op.inputs, self.call.arguments, strict=False):
            if given is not None and declared.role not in (Role.INDEX, Role.MASK):
                positions += given if isinstance(given, tuple) else [given]
        return positions

    def reading(self, change: Callable[[Array], Array], positions: Sequence[int] | None = None) -> Request:
        """With the operands changed, or the tensors at these positions."""
        chosen = self.operands if positions is None else positions
        arrays = [np.asarray(change(x)).astype(x.dtype) if at in chosen else x for at, x in enumerate(self.arrays)]
        return replace(self, arrays=arrays)

    def with_attrs(self, **attrs: Any) -> Request:
        return replace(self, call=replace(self.call, attrs={**self.call.attrs, **attrs}))


def as_one_op(call: Call) -> Call:
    """A kernel is not compiled, so it takes an op's constants as it does its other inputs."""
    if call.graph is None:
        return call
    [step], params = call.graph.steps, call.graph.params
    fed = [ref for ref, param in enumerate(params) if param.is_fed]
    return replace(
        call,
        tensors=(*param_tensors(call), *call.tensors[call.arity :]),
        arguments=step.args,
        attrs=step.attrs,
        needed=step.needed,
        wrt=tuple(fed[at] for at in call.wrt),
        graph=None,
        constants=(),
        shapes=(),
    )


def param_tensors(call: Call) -> list[Tensor]:
    """One for each param of the call's graph."""
    fed, constants = iter(call.tensors), iter(call.constants)
    return [next(fed if param.is_fed else constants) for param in call.as_graph().params]


def reply_of(kernel: Kernel, op: Op, dtype: str, asked: Call) -> Reply:
    call = as_one_op(asked)
    arrays = [tensor.numpy() for tensor in call.tensors]
    try:
        with np.errstate(all="ignore"):
            results = kernel(Request(op, dtype, call, arrays))
    except REFUSALS as error:
        return Reply("error", message=f"{type(error).__name__}: {error}")
    changed = [it for it, array in zip(call.tensors, arrays, strict=True) if array.tobytes() != it.data.tobytes()]
    mutated = tuple(at for at, tensor in enumerate(asked.tensors) if tensor in changed)
    return Reply("ok", tuple(Tensor.of(result) for result in results), mutated=mutated)
