"""What a graph's steps may use beside the bindings: Python numbers, and updates in place."""

from __future__ import annotations

from typing import Collection

import torch

from opconform.worker import Binding

from ..python_numbers import ARITHMETIC, BITWISE, COMPARISONS, EITHER, SECOND
from .ops.shape import assign

NUMBER_INPUTS: dict[str, Collection[tuple[int, ...]]] = {
    **dict.fromkeys((*ARITHMETIC, *BITWISE, "trunc_divide", "xlogy"), EITHER),
    **dict.fromkeys((*COMPARISONS, "fmod", "copysign", "update_slice", "fill"), SECOND),
    "clip": ((1, 2),),  # never a number beside a tensor
    "lerp": ((2,),),
    "where": ((1,), (2,)),
}

IN_PLACE_OPS: dict[str, Binding] = {
    "copy": torch.clone,
    "add": lambda x, y: x.add_(y),
    "subtract": lambda x, y: x.sub_(y),
    "multiply": lambda x, y: x.mul_(y),
    "divide": lambda x, y: x.div_(y),
    "update_slice": assign,
}
