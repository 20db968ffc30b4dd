"""Give an op a reference in Python, for what a case file's `reference` cannot express. See docs/kernels.md.

Every function here carries a bound on its rounding error and its own derivative, so a definition that is written with
them has an allowance and gradients.
"""

from opconform.dtypes import BOOL, COMPLEX, FLOATS, INEXACT, INTEGERS, NUMBERS, REALS
from opconform.reference.bounds.value import Data, Index, Mask, Value, detach, left_open
from opconform.reference.op import InvalidInput, Op, catalogue, op
from opconform.reference.primitives.branching import above, absolute, at_least, at_most, where
from opconform.reference.primitives.elementary import (
    Elementary,
    cos,
    exp,
    expm1,
    log,
    log1p,
    power,
    rsqrt,
    sigmoid,
    sin,
    softplus,
    sqrt,
    tanh,
)
from opconform.reference.primitives.gathering import rearranged, scatter_total, take
from opconform.reference.primitives.reducing import amax, average, contract, running_total, total
from opconform.reference.primitives.shaping import concatenate, reshape, section, squeezed, transpose
from opconform.reference.primitives.special import erf

__all__ = [
    "BOOL", "COMPLEX", "FLOATS", "INEXACT", "INTEGERS", "NUMBERS", "REALS",
    "Data", "Elementary", "Index", "InvalidInput", "Mask", "Op", "Value",
    "above", "absolute", "amax", "at_least", "at_most", "average", "catalogue", "concatenate", "contract", "cos",
    "detach", "erf", "exp", "expm1", "left_open", "log", "log1p", "op", "power", "rearranged", "reshape", "rsqrt",
    "running_total", "scatter_total", "section", "sigmoid", "sin", "softplus", "sqrt", "squeezed", "take", "tanh",
    "total", "transpose", "where",
]  # fmt: skip
