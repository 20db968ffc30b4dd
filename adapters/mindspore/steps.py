"""What the steps of a graph use: Python numbers, and in-place ops."""

from __future__ import annotations

from typing import Collection

from mindspore import ops

from opconform.worker import Binding

from ..python_numbers import BITWISE, COMPARISONS, EITHER, SECOND
from .ops.shape import assign_slice

# Not multiply, divide, trunc_divide and fmod: there a number widens a tensor of rank 0.
NUMBER_INPUTS: dict[str, Collection[tuple[int, ...]]] = {
    **dict.fromkeys(("add", "subtract", "floor_divide", "pow", *BITWISE, *COMPARISONS), EITHER),
    **dict.fromkeys(("maximum", "minimum", "atan2", "hypot", "squared_difference"), EITHER),
    **dict.fromkeys(("remainder", "copysign", "equal", "less", "update_slice"), SECOND),
    "clip": ((1, 2),),  # never a number beside a tensor
    "where": ((1,), (2,)),
}

IN_PLACE_OPS: dict[str, Binding] = {
    "copy": ops.deepcopy,  # `clone` has no CPU kernel, and `Tensor.copy` goes through floats
    "add": lambda x, y: x.add_(y),
    "subtract": lambda x, y: x.sub_(y),
    "multiply": lambda x, y: x.mul_(y),
    "divide": lambda x, y: x.div_(y),
    "update_slice": assign_slice,
}
