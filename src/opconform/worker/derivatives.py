"""Derivatives as nested VJPs, and where their cotangents stand among a call's tensors."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Sequence


@dataclass(frozen=True)
class Level:
    """One VJP of a function of `arity` tensors. It takes those, then a cotangent for each result in `of`, and it
    gives a gradient for each tensor in `wrt`.
    """

    arity: int
    wrt: tuple[int, ...]
    of: tuple[int, ...]

    @property
    def cotangents(self) -> range:
        return range(self.arity, self.arity + len(self.of))

    def next(self) -> Level:
        """The VJP of this one, which varies its cotangents too."""
        return Level(self.cotangents.stop, (*self.wrt, *self.cotangents), tuple(range(len(self.wrt))))


def levels(order: int, arity: int, wrt: Sequence[int], of: Sequence[int]) -> list[Level]:
    """The VJPs that make a derivative of this order, the innermost first."""
    nested = [Level(arity, tuple(wrt), tuple(of))]
    while len(nested) < order:
        nested.append(nested[-1].next())
    return nested[:order]
