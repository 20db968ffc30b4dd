"""A small compiler over NumPy. Its rewrites are sound, but for the one that REWRITER_FAULT names."""

import contextlib
import itertools
import os
from dataclasses import replace

import numpy as np
from opconform.adapters.numpy import NumpyAdapter

from opconform.worker.program import Lowered

FAULT = os.environ.get("REWRITER_FAULT", "")
OPS = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "divide": np.divide,
    "neg": np.negative,
    "sqrt": np.sqrt,
    "relu": lambda x: np.maximum(x, x.dtype.type(0)),
    "transpose": lambda x, axes: np.transpose(x, axes),
    "mean": lambda x, axis, keepdims: np.mean(wide(x), axis, keepdims=keepdims).astype(x.dtype),
    "matmul": lambda x, y: matmul(x, y),
}


def wide(x):
    return x.astype(np.result_type(x, np.float64)) if x.dtype.kind in "fc" else x


def matmul(x, y):
    """Not by BLAS, whose defects differ from CPU to CPU."""
    rows, columns = (x[None] if x.ndim == 1 else x), (y[:, None] if y.ndim == 1 else y)
    product = np.einsum("...ij,...jk->...ik", wide(rows), wide(columns)).astype(x.dtype)
    return product[(..., *((0 if it.ndim == 1 else slice(None)) for it in (x, y)))]


def relu_of_relu(step, before, binding):
    """relu(relu(x)) is relu(x). The fault takes a bias for a relu."""
    if step.op == "relu" and before in (("relu", "add") if FAULT == "drop-relu" else ("relu",)):
        return lambda x: x
    return None


def product_of_transposed(step, before, binding):
    """The operand is made contiguous first. The fault loses the last term of a long product."""
    if (step.op, before) != ("matmul", "transpose"):
        return None
    if FAULT == "pack-operand":
        return lambda x, y: matmul(x * (np.arange(x.shape[-1]) != max(x.shape[-1] - 1, 2)), y)
    return lambda x, y: matmul(np.array(x), y)


def root_of_sum(step, before, binding):
    if (step.op, before) == ("sqrt", "add"):
        return (lambda x: os.abort()) if FAULT == "fuse-root" else binding
    return None


def spoiled_by_a_root():
    """The fault leaves a mode switched on, which outlasts the program that set it."""
    seen = []

    def sqrt(x):
        seen.append(True)
        return np.sqrt(x)

    return {"sqrt": sqrt, "neg": lambda x: -x - x.dtype.type(bool(seen))}


if FAULT == "lasting-mode":
    OPS = spoiled_by_a_root()
if FAULT == "limit":
    OPS = {"sqrt": lambda x: np.sqrt(x) if x.ndim != 3 else refuse("only matrices are supported")}
if FAULT == "stale":  # off by another amount each time, so that a run of the step alone need not explain the graph's
    junk = itertools.cycle([1, 100, 1, 1, 10, 1, 1])
    OPS = {**OPS, "add": lambda x, y: np.add(x, y) + np.result_type(x, y).type(next(junk))}
if FAULT == "lost-table":
    OPS = {"sqrt": lambda x: refuse("the table of roots is lost")}


def refuse(message):
    raise RuntimeError(message)


PASSES = {"drop-relu": relu_of_relu, "pack-operand": product_of_transposed, "fuse-root": root_of_sum}


class Rewriter(NumpyAdapter):
    name = "rewriter"
    ops = OPS
    modes = ("plain", "graph")
    abilities = ("constants", "sizes")
    unoptimized_modes = {"graph": "plain"}
    active = ()

    def optimizer_passes(self, target):
        return list(PASSES) if target.mode == "graph" else []

    @contextlib.contextmanager
    def without_passes(self, names):
        self.active = [name for name in PASSES if name not in names]
        yield

    def function(self, programs):
        self.plain = super().function(programs)
        return super().function([self.rewritten(it) if isinstance(it.binding, Lowered) else it for it in programs])

    def compile(self, function, examples, target):
        return super().compile(function if target.mode == "graph" else self.plain, examples, target)

    def rewritten(self, program):
        lowered = program.binding
        graph, bindings = lowered.graph, list(lowered.bindings)
        makers = {graph.first_result(position): step.op for position, step in enumerate(graph.steps)}
        for position, step in enumerate(graph.steps):
            for name in self.active:
                before = makers.get(step.args[0])
                bindings[position] = PASSES[name](step, before, bindings[position]) or bindings[position]
        return replace(program, binding=replace(lowered, bindings=bindings))
