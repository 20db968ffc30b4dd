"""The styles in which every op is computed correctly. None of them may raise an alarm."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from opconform.dtypes import COMPLEX, FLOATS, INEXACT, Array, component, dtype_of, is_exact, narrow
from opconform.modules import modules_of
from opconform.reference.additions import is_later_name, is_later_op
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import evaluate
from opconform.reference.op import Op
from opconform.selftest.kernels.arithmetic import KernelArithmetic, blocked, pairwise
from opconform.selftest.kernels.traced import Formula, Traced, jvp, vjp
from opconform.selftest.request import Request
from opconform.worker.program import Program


def _collected(table: str) -> dict[str, Formula]:
    modules = modules_of("opconform.selftest.kernels")
    return {op: kernel for module in modules for op, kernel in getattr(module, table, {}).items()}


KERNELS = _collected("KERNELS")
_REARRANGED = _collected("REARRANGED")  # the same ops by other formulas or algorithms
_OF_DTYPES = ("quantization", "microscaling", "quantized")  # the families whose dtypes are their meaning
_WIDER = {"float16": "float32", "bfloat16": "float32", "float32": "float64", "complex64": "complex128"}


@dataclass(frozen=True, eq=False)
class Style:
    name: str
    arithmetic: KernelArithmetic = field(default_factory=KernelArithmetic)
    kernels: Mapping[str, Formula] = field(default_factory=dict)  # in place of the usual ones
    differs: Callable[[Op, str], bool] = lambda op, dtype: True  # where it is worth running beside the first

    def __call__(self, request: Request) -> list[Array]:
        call, arithmetic = request.call, self.arithmetic
        formula = self.kernels.get(call.op) or KERNELS.get(call.op)
        if formula is None or _is_namesake(request.op):
            return _rounded_reference(request)
        tensors = [Traced(arithmetic.stored(array), arithmetic) for array in request.arrays]
        computes_in = {} if request.op.family in _OF_DTYPES else arithmetic.computes_in
        working = [x.astype(computes_in.get(x.dtype, x.dtype)) for x in tensors]
        results = Program(formula, call.attrs, call).function(vjp, jvp)(*working)
        arrays = [np.asarray(result.array if isinstance(result, Traced) else result) for result in results]
        if request.dtype not in computes_in:
            return arrays
        return [narrow(array, _dtype_before_widening(array, request.dtype)) for array in arrays]


def _is_namesake(op: Op) -> bool:
    """A user's own op, which the kernel of that name does not compute."""
    return is_later_name(op.name) and not is_later_op(op)


def _dtype_before_widening(result: Array, dtype: str) -> str:
    if is_exact(dtype_of(result)):
        return dtype_of(result)
    return (
        component(dtype) if result.dtype.kind != "c" else "complex128" if component(dtype) == "float64" else "complex64"
    )


def _rounded_reference(request: Request) -> list[Array]:
    """Stands in for an op that has no kernel. It takes planted faults, but cannot show the reference to be wrong."""
    op, call, inputs = request.op, request.call, request.inputs
    cotangents = request.arrays[call.arity :]
    setting = Setting(request.dtype, precision_of(request.dtype), call.order, forward_mode=call.forward_mode)
    return [narrow(result.value, result.dtype) for result in evaluate(op, inputs, call.attrs, cotangents, setting)]


def _sums(op: Op, dtype: str) -> bool:
    return not op.elementwise and dtype in INEXACT


PLAIN = Style("stepwise")
# What nan_to_num makes of an infinity depends on the dtype that it sees.
WIDENED = Style(
    "widened",
    KernelArithmetic(computes_in=_WIDER),
    differs=lambda op, dtype: dtype in _WIDER and op.name != "nan_to_num",
)
STYLES = (
    PLAIN,
    Style("pairwise", KernelArithmetic(add_up=pairwise), differs=_sums),
    Style("blocked", KernelArithmetic(add_up=blocked), differs=_sums),
    WIDENED,
    Style(
        "flushing",
        KernelArithmetic(flushes=True),
        differs=lambda op, dtype: dtype in FLOATS and dtype != "float16" and not op.copies,
    ),
    Style(
        "other-conventions", KernelArithmetic(other_conventions=True), differs=lambda op, dtype: dtype not in COMPLEX
    ),
    Style(
        "rearranged",
        KernelArithmetic(add_up=blocked),
        _REARRANGED,
        differs=lambda op, dtype: op.name in _REARRANGED and dtype in FLOATS,
    ),
)


def styles_for(op: Op, dtype: str) -> list[Style]:
    return [style for style in STYLES if style.differs(op, dtype)] if op.name in KERNELS else [PLAIN]
