"""What a graph's steps may use beside the bindings: Python numbers, and updates in place."""

from __future__ import annotations

import operator

import numpy as np

from opconform.worker import Binding

from ..python_numbers import AS_IN_NUMPY
from .ops.shape import assign

# NumPy 1 widens a value of rank 0 that meets a Python number.
NUMBER_INPUTS = {} if np.__version__.startswith("1.") else AS_IN_NUMPY

IN_PLACE_OPS: dict[str, Binding] = {
    "copy": np.copy,
    "add": operator.iadd,
    "subtract": operator.isub,
    "multiply": operator.imul,
    "divide": operator.itruediv,
    "update_slice": assign,
}
