"""Linear algebra. Of the solves and factorisations, ONNX has only the determinant."""

from __future__ import annotations

from opconform.worker import Binding

from ..graph import Value, node


def _linear(x: Value, weight: Value, bias: Value | None = None) -> Value:
    """As exporters have it: Gemm for a matrix, and otherwise MatMul and Add."""
    if len(x.shape) == 2:
        return node("Gemm", x, weight, *([] if bias is None else [bias]), transB=1)
    product = node("MatMul", x, node("Transpose", weight, perm=[1, 0]))
    return product if bias is None else product + bias


def _addmm(
    x: Value, y: Value, bias: Value, *, alpha: float, beta: float, transpose_x: bool, transpose_y: bool
) -> Value:
    scales = {"alpha": float(alpha), "beta": float(beta)}
    return node("Gemm", x, y, bias, transA=int(transpose_x), transB=int(transpose_y), **scales)


def _einsum(xs: list[Value], *, equation: str) -> Value:
    terms = zip(equation.replace(" ", "").partition("->")[0].split(","), xs)
    if len({len(x.shape) - len(term) for term, x in terms if "..." in term}) > 1:
        raise NotImplementedError("every ellipsis of ONNX's Einsum must stand for as many axes")
    return node("Einsum", *xs, equation=equation)


def _trace(x: Value, *, offset: int) -> Value:
    if offset or len(set(x.shape[-2:])) > 1:
        raise NotImplementedError("Einsum sums only the main diagonal of a square matrix")
    return node("Einsum", x, equation="ii->" if len(x.shape) == 2 else "...ii->...")


def _grouped_matmul(x: Value, weight: Value, splits: Value) -> Value:
    """ONNX takes the group of each row."""
    rows = node("Unsqueeze", node("Range", splits.constant(0), x.shape[0], 1), (1,))
    groups = node("ReduceSum", (rows >= splits).cast("int64"), (1,))
    return node("Squeeze", node("GroupedMatMul", x, weight, groups), (1,))


OPS: dict[str, Binding] = {
    "grouped_matmul": _grouped_matmul,
    "matmul": lambda x, y: node("MatMul", x, y),
    "linear": _linear,
    "addmm": _addmm,
    "einsum": _einsum,
    "outer": lambda x, y: node("Einsum", x, y, equation="i,j->ij"),
    "trace": _trace,
    "det": lambda x: node("Det", x),
}
