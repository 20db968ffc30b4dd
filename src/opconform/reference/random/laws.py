"""Random ops. Each is defined by a law, which tells how likely the draws in a backend's result were."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.value import Value
from opconform.reference.op import Op, op


@dataclass(frozen=True, eq=False)
class Event:
    """Something that befalls each of some independent things, with a known chance."""

    words: str  # such as `of the elements are kept`
    happened: Array
    chance: Array | float


@dataclass(frozen=True, eq=False)
class Draws:
    """The draws of one call, which are due to be independent. Each stands for a share of its own distribution:
    `below` is the chance of a smaller outcome, and `up_to` that of one that is no larger.
    """

    outcomes: Array
    below: Array
    up_to: Array
    slack: float  # by how much rounding may move any such chance
    known: Array | bool = True  # where the result shows the outcome. It must not depend on the outcome
    events: Sequence[Event] = ()
    blemish: str = ""  # what makes the result inaccurate, though not wrong
    is_continuous: bool = False


class Impossible(Exception):
    """A result that the law cannot give. The text says why."""


class Law(Protocol):
    """Of an op on particular inputs. `seen` is the op's last result, as a backend gave it."""

    def unseen(self) -> Value | tuple[Value, ...]:
        """Results of the right form that later steps can take, and open wherever they depend on a draw."""

    def read(self, seen: Array) -> Draws:
        """Raises `Impossible`."""

    def given(self, seen: Array) -> Value | tuple[Value, ...]:
        """The results that go with these draws."""


@dataclass(eq=False, kw_only=True)
class RandomOp(Op):
    law: Callable[..., Law]
    draws_if: Callable[[Mapping[str, Any]], bool]  # of the attributes

    def conditioned(self, seen: Array, note: Callable[[Draws], object]) -> Op:
        """The same op, with its draws settled. `note` is told of them each time that it is evaluated."""

        def definition(*inputs: Any, **attrs: Any) -> Value | tuple[Value, ...]:
            law = self.law(*inputs, **attrs)
            note(law.read(seen))
            return law.given(seen)

        return replace(self, definition=definition, draws_if=lambda attrs: False)


def random_op(
    dtypes: tuple[str, ...],
    *,
    differentiable: bool = False,
    draws_if: Callable[[Mapping[str, Any]], bool] = lambda attrs: True,
) -> Callable[[Callable[..., Law]], RandomOp]:
    """Like `op`, for a definition that returns a law."""

    def register(law: Callable[..., Law]) -> RandomOp:
        @functools.wraps(law)
        def definition(*inputs: Any, **attrs: Any) -> Value | tuple[Value, ...]:
            return law(*inputs, **attrs).unseen()

        return RandomOp(**vars(op(dtypes, differentiable=differentiable)(definition)), law=law, draws_if=draws_if)

    return register


def draws_numbers(op: Op | None, attrs: Mapping[str, Any]) -> bool:
    return isinstance(op, RandomOp) and op.draws_if(op.with_defaults(attrs))


def refuse_where(impossible: Array, seen: Array, why: str) -> None:
    if impossible.any():
        index = np.unravel_index(np.argmax(impossible), seen.shape)
        count = f"{np.count_nonzero(impossible):,} of {seen.size:,} elements"
        raise Impossible(f"it gave {seen[index]:.9g} at {list(map(int, index))}, {why} ({count})")
