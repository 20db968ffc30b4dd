"""Derivatives as nested VJPs or as one JVP, and where their cotangents or tangents stand among a call's tensors."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Sequence

JVP = "jvp"  # the ability, and the adapter's method


@dataclass(frozen=True)
class Level:
    """One VJP of a function of `arity` tensors. It takes those, then a cotangent for each result in `of`, and it
    gives a gradient for each tensor in `wrt`. A JVP takes a tangent for each in `wrt`, and gives one for each in `of`.
    """

    arity: int
    wrt: tuple[int, ...]
    of: tuple[int, ...]
    forward_mode: bool = False

    @property
    def cotangents(self) -> range:
        """The positions of those, or of the tangents."""
        return range(self.arity, self.arity + len(self.wrt if self.forward_mode else self.of))

    def next(self) -> Level:
        """The VJP of this one, which varies its cotangents too."""
        return Level(self.cotangents.stop, (*self.wrt, *self.cotangents), tuple(range(len(self.wrt))))


def levels(order: int, arity: int, wrt: Sequence[int], of: Sequence[int], forward_mode: bool = False) -> list[Level]:
    """The VJPs that make a derivative of this order, the innermost first."""
    nested = [Level(arity, tuple(wrt), tuple(of), forward_mode)]
    while len(nested) < order:
        nested.append(nested[-1].next())
    return nested[:order]
