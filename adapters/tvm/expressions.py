"""The bindings of mode `te`: tensor expressions, from TOPI where it has the op."""

from __future__ import annotations

import math
from typing import Any, Mapping, Sequence

from tvm import relax, te, topi

from opconform.worker import Binding


def _softplus(x: Any) -> Any:
    # Above these thresholds the result rounds to x, and below them exp(x) does not overflow.
    return topi.nn.softplus(x, beta=1.0, threshold=10.0 if x.dtype == "float16" else 40.0)


def _softmax_cross_entropy(logits: Any, labels: Any, *, reduction: str) -> Any:
    losses = topi.negative(topi.sum(labels * topi.nn.log_softmax(logits), axis=1))
    if reduction == "none":
        return losses
    rows = math.prod(int(size) for size in losses.shape)
    return topi.sum(losses) / te.const(rows, losses.dtype) if reduction == "mean" else topi.sum(losses)


_EXPRESSIONS: dict[str, Binding] = {
    "sigmoid": topi.sigmoid,
    "sigmoid_grad": lambda y, dy: dy * y * topi.subtract(te.const(1, y.dtype), y),
    "softplus": _softplus,
    "softmax": lambda x, *, axis: topi.nn.softmax(x, axis),
    "softmax_cross_entropy": _softmax_cross_entropy,
}
# TOPI lacks these, but TVM has a tensor expression for each: the one that it lowers the Relax op to.
_LOWERED: dict[str, Binding] = {"selu": relax.op.nn.selu}


def kernel(op: str, examples: Sequence[Any], attrs: Mapping[str, Any]) -> tuple[Any, list[str]]:
    """An op as one function, whose last parameter is the output, and the names of its stages."""
    if op in _LOWERED:
        operands = [relax.Var(f"input_{at}", relax.TensorType(x.shape, str(x.dtype))) for at, x in enumerate(examples)]
        builder = relax.BlockBuilder()
        with builder.function("main", operands):
            builder.emit_func_output(_LOWERED[op](*operands, **attrs))
        return relax.transform.LegalizeOps()(builder.get())[op].with_attr("global_symbol", "main"), [op]
    if op not in _EXPRESSIONS:
        raise NotImplementedError(f"mode te has only {', '.join([*_EXPRESSIONS, *_LOWERED])}")
    inputs = [te.placeholder(x.shape, str(x.dtype), name=f"input_{at}") for at, x in enumerate(examples)]
    output = _EXPRESSIONS[op](*inputs, **attrs)
    return te.create_prim_func([*inputs, output]), list(dict.fromkeys(_stages(output)))


def _stages(tensor: Any) -> list[str]:
    if isinstance(tensor.op, te.PlaceholderOp):
        return []
    return [*(name for source in tensor.op.input_tensors for name in _stages(source)), str(tensor.op.name)]
