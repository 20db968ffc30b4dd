"""What the steps of a graph are given: constants, and Python numbers."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Collection

import tensorflow as tf

from opconform.worker import Program
from opconform.worker.program import Lowered

from ..python_numbers import ARITHMETIC, BITWISE, COMPARISONS, SECOND

_OTHERS = ("trunc_divide", "fmod", "maximum", "minimum", "atan2", "xlogy", "squared_difference")
# A number in first place is traced as float32 or int32, whatever follows it. Keras's functions promote.
NUMBER_INPUTS: dict[str, Collection[tuple[int, ...]]] = {
    **dict.fromkeys(
        (*ARITHMETIC, *BITWISE, *COMPARISONS, *_OTHERS, "logical_and", "logical_or", "logical_xor"), SECOND
    ),
    "clip": ((1,), (2,), (1, 2)),
    "where": ((2,),),
}


class _Embedding(Lowered):
    """A traced function takes any but a small tensor that it closes over as a hidden argument, of unknown value."""

    def __call__(self, *fed: Any) -> tuple[Any, ...]:
        known = {ref: tf.constant(it.numpy()) if tf.is_tensor(it) else it for ref, it in self.known.items()}
        return Lowered(self.graph, self.bindings, known)(*fed)


def with_constants_embedded(program: Program) -> Program:
    lowered = program.binding
    return replace(program, binding=_Embedding(**vars(lowered))) if isinstance(lowered, Lowered) else program
