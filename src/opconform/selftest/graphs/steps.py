"""Apply one step of a graph, by the op's own kernel or else by its rounded reference."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import narrow
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import differentiable_inputs, evaluate, flattened
from opconform.reference.op import Op, Role
from opconform.selftest.kernels.arithmetic import KernelArithmetic
from opconform.selftest.kernels.traced import Traced
from opconform.selftest.styles import KERNELS, Style
from opconform.worker.program import as_tuple

_UNTYPED = (Role.INDEX, Role.MASK)


def applied(op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any], style: Style) -> list[Traced]:
    formula = style.kernels.get(op.name) or KERNELS.get(op.name)
    if formula is None:
        named = {declared.name: it for declared, it in zip(op.inputs, inputs, strict=False) if it is not None}
        return _by_reference(op, named, attrs, style.arithmetic)
    results = as_tuple(formula(*inputs, **attrs))
    return [it if isinstance(it, Traced) else Traced(it, style.arithmetic) for it in results]


def _by_reference(
    op: Op,
    inputs: Mapping[str, Any],
    attrs: Mapping[str, Any],
    arithmetic: KernelArithmetic,
    cotangents: Sequence[Traced] = (),
    order: int = 0,
) -> list[Traced]:
    """Its derivative is the reference's of the next order."""
    arrays = {key: tuple(x.array for x in it) if isinstance(it, tuple) else it.array for key, it in inputs.items()}
    typed = {it.name: inputs[it.name] for it in op.inputs if it.name in inputs and it.role not in _UNTYPED}
    dtype = next((it.dtype for it in flattened(typed).values()), attrs.get("dtype", "float32"))
    bounded = evaluate(op, arrays, attrs, [it.array for it in cotangents], Setting(dtype, precision_of(dtype), order))
    results = [narrow(it.value, it.dtype) for it in bounded]
    flat: dict[str, Traced] = flattened(inputs)
    sources = [*(flat[name] for name in differentiable_inputs(op, arrays) if op.differentiable), *cotangents]
    inexact = [at for at, it in enumerate(results) if it.dtype.kind not in "iub"]

    def pullback(result: int, source: int, g: Traced) -> Traced:
        seeds = [g if at == result else g.derived(np.zeros_like(results[at])) for at in inexact]
        return _by_reference(op, inputs, attrs, arithmetic, [*cotangents, *seeds], order + 1)[source]

    return [
        Traced(array, arithmetic, *((x, partial(pullback, at, its)) for its, x in enumerate(sources) if at in inexact))
        for at, array in enumerate(results)
    ]
