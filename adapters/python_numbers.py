"""Which inputs of an op may be Python numbers: the parts of `Adapter.number_inputs` that frameworks share."""

from __future__ import annotations

from typing import Collection

SECOND = ((1,),)
EITHER = ((0,), (1,))

ARITHMETIC = ("add", "subtract", "multiply", "divide", "floor_divide", "remainder", "pow")
BITWISE = ("bitwise_and", "bitwise_or", "bitwise_xor", "left_shift", "right_shift")
COMPARISONS = ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal")

AS_IN_NUMPY: dict[str, Collection[tuple[int, ...]]] = {
    **dict.fromkeys((*ARITHMETIC, *BITWISE, *COMPARISONS, "logical_and", "logical_or", "logical_xor"), EITHER),
    **dict.fromkeys(("fmod", "maximum", "minimum", "atan2", "hypot", "copysign", "logaddexp"), EITHER),
    "clip": ((1,), (2,), (1, 2)),
    "where": ((1,), (2,)),
    "update_slice": SECOND,
}
