"""The bindings of mode `te`: tensor expressions, from TOPI where it has the op."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Sequence

from tvm import relax, te, topi

from opconform.worker import Binding
from opconform.worker.adapter import Shape
from opconform.worker.program import Lowered


def _softplus(x: Any, beta: float = 1.0, threshold: float | None = None) -> Any:
    # Above these thresholds the result rounds to x, and below them exp(x) does not overflow.
    unseen = 10.0 if x.dtype == "float16" else 40.0
    return topi.nn.softplus(x, beta=beta, threshold=unseen if threshold is None else threshold)


def _softmax_cross_entropy(
    logits: Any, labels: Any, weight: Any = None, *, reduction: str, class_axis: Any = None
) -> Any:
    if weight is not None or class_axis is not None:
        raise NotImplementedError("mode te has the cross entropy only of matrices, and without weights")
    losses = topi.negative(topi.sum(labels * topi.nn.log_softmax(logits), axis=1))
    if reduction == "none":
        return losses
    [rows] = losses.shape
    return topi.sum(losses) / rows.astype(losses.dtype) if reduction == "mean" else topi.sum(losses)


_EXPRESSIONS: dict[str, Binding] = {
    "sigmoid": topi.sigmoid,
    "sigmoid_grad": lambda y, dy: dy * y * topi.subtract(te.const(1, y.dtype), y),
    "softplus": _softplus,
    "softmax": lambda x, *, axis: topi.nn.softmax(x, axis),
    "softmax_cross_entropy": _softmax_cross_entropy,
}
# TOPI lacks these, but TVM has a tensor expression for each: the one that it lowers the Relax op to.
_LOWERED: dict[str, Binding] = {"selu": relax.op.nn.selu}


def kernel(lowered: Lowered, dtypes: Sequence[str], shapes: Sequence[Shape]) -> tuple[Any, list[str]]:
    """An op or a graph as one function, whose last parameters are the outputs, and the names of its stages."""
    graph, first = lowered.graph, lowered.graph.steps[0]
    for step in graph.steps:
        if step.op not in _EXPRESSIONS and step.op not in _LOWERED:
            raise NotImplementedError(f"mode te has only {', '.join([*_EXPRESSIONS, *_LOWERED])}")
        if step.op in _LOWERED and len(graph.steps) > 1:
            raise NotImplementedError(f"mode te has {step.op} only as a whole kernel")
    if lowered.known:
        raise NotImplementedError("a tensor expression has no constant tensors")
    symbols = {size: te.var(size, "int64") for shape in shapes for size in shape if isinstance(size, str)}
    declared = [
        (f"input_{at}", [symbols.get(size, size) for size in shape], dtype)  # type: ignore[arg-type]
        for at, (shape, dtype) in enumerate(zip(shapes, dtypes))
    ]
    if first.op in _LOWERED:
        operands = [relax.Var(name, relax.TensorType(shape, dtype)) for name, shape, dtype in declared]
        builder = relax.BlockBuilder()
        with builder.function("main", operands):
            builder.emit_func_output(_LOWERED[first.op](*operands, **first.attrs))
        return relax.transform.LegalizeOps()(builder.get())[first.op].with_attr("global_symbol", "main"), [first.op]
    inputs = [te.placeholder(shape, dtype, name=name) for name, shape, dtype in declared]
    outputs = replace(lowered, bindings=[_EXPRESSIONS[step.op] for step in graph.steps])(*inputs)
    # Each parameter needs a tensor of its own.
    outputs = tuple(
        topi.identity(it) if any(it.same_as(other) for other in (*inputs, *outputs[:at])) else it
        for at, it in enumerate(outputs)
    )
    stages = dict.fromkeys(name for output in outputs for name in _stages(output))
    return te.create_prim_func([*inputs, *outputs]), list(stages)


def _stages(tensor: Any) -> list[str]:
    if isinstance(tensor.op, te.PlaceholderOp):
        return []
    return [*(name for source in tensor.op.input_tensors for name in _stages(source)), str(tensor.op.name)]
