"""Functions of one number. Those that ONNX lacks, and that have no accurate short formula, are left out."""

from __future__ import annotations

import math

from opconform.worker import Binding, composed

from ..formulas import equal, trunc, where
from ..graph import Value, node


def _sinc(x: Value) -> Value:
    # For the derivatives at 0: the series has the right ones, and 0 / 0 in the branch not taken would make them NaN.
    zero, angle = equal(x, 0), math.pi * x
    safe = where(zero, 1, angle)
    return where(zero, 1 - angle * angle / 6, node("Sin", safe) / safe)


OPS: dict[str, Binding] = {
    "abs": lambda x: node("Abs", x),
    "neg": lambda x: node("Neg", x),
    "sign": lambda x: node("Sign", x),
    "sqrt": lambda x: node("Sqrt", x),
    "reciprocal": lambda x: node("Reciprocal", x),
    "exp": lambda x: node("Exp", x),
    "expm1": lambda x: node("Expm1", x),
    "log": lambda x: node("Log", x),
    "log1p": lambda x: node("Log1p", x),
    "sin": lambda x: node("Sin", x),
    "cos": lambda x: node("Cos", x),
    "tan": lambda x: node("Tan", x),
    "asin": lambda x: node("Asin", x),
    "acos": lambda x: node("Acos", x),
    "atan": lambda x: node("Atan", x),
    "sinh": lambda x: node("Sinh", x),
    "cosh": lambda x: node("Cosh", x),
    "tanh": lambda x: node("Tanh", x),
    "asinh": lambda x: node("Asinh", x),
    "acosh": lambda x: node("Acosh", x),
    "atanh": lambda x: node("Atanh", x),
    "erf": lambda x: node("Erf", x),
    "floor": lambda x: node("Floor", x),
    "ceil": lambda x: node("Ceil", x),
    "round": lambda x: node("Round", x),
    "isnan": lambda x: node("IsNaN", x),
    "isinf": lambda x: node("IsInf", x),
    "square": composed(lambda x: x * x),
    "rsqrt": composed(lambda x: node("Reciprocal", node("Sqrt", x))),
    "exp2": composed(lambda x: node("Pow", 2, x)),
    "log2": composed(lambda x: node("Log", x) / math.log(2)),
    "log10": composed(lambda x: node("Log", x) / math.log(10)),
    "sinc": composed(_sinc),
    "logit": composed(lambda x: node("Log", x / (1 - x))),
    "trunc": composed(trunc),
    "isfinite": composed(lambda x: ~(node("IsInf", x) | node("IsNaN", x))),
}
