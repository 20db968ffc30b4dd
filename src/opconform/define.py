"""Give an op a reference in Python, for what a case file's `reference` cannot express. See docs/kernels.md.

Every function here carries a bound on its rounding error and its own derivative, so a definition that is written with
them has an allowance and gradients.
"""

from opconform.dtypes import BOOL, COMPLEX, FLOATS, INEXACT, INTEGERS, NUMBERS, REALS
from opconform.reference.branching import above, absolute, at_least, at_most, where
from opconform.reference.elementary import (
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
from opconform.reference.gathering import rearranged, scatter_total, take
from opconform.reference.op import InvalidInput, Op, catalogue, op
from opconform.reference.reducing import amax, average, contract, running_total, total
from opconform.reference.shaping import concatenate, reshape, section, squeezed, transpose
from opconform.reference.special import erf
from opconform.reference.value import Data, Index, Mask, Value, detach, left_open

__all__ = [
    "BOOL", "COMPLEX", "FLOATS", "INEXACT", "INTEGERS", "NUMBERS", "REALS",
    "Data", "Elementary", "Index", "InvalidInput", "Mask", "Op", "Value",
    "above", "absolute", "amax", "at_least", "at_most", "average", "catalogue", "concatenate", "contract", "cos",
    "detach", "erf", "exp", "expm1", "left_open", "log", "log1p", "op", "power", "rearranged", "reshape", "rsqrt",
    "running_total", "scatter_total", "section", "sigmoid", "sin", "softplus", "sqrt", "squeezed", "take", "tanh",
    "total", "transpose", "where",
]  # fmt: skip
