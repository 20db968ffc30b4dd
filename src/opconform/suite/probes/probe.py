"""What a probe is, and the list of them all."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from opconform.dtypes import FLOATS
from opconform.suite.check import Sample, Tier
from opconform.suite.probes.scene import Scene

PROGRAMS = "programs"  # the group whose checks never share a compilation
BY_NAME = "by name"  # in place of a group: the probe repeats others, so `all` leaves it out

Make = Callable[[Scene], Iterable[Sample]]
Condition = Callable[[Scene], bool]


@dataclass(frozen=True)
class Probe:
    name: str
    group: str
    make: Make
    applies: Condition  # asked for each dtype and order
    dtypes: tuple[str, ...]
    widest: int  # how many of those dtypes to take, in order, where each costs a compilation
    order: int  # of the highest derivative
    tier: Tier
    like: tuple[str, ...] = ()  # probes whose demands it shares, so that an entry `without` one leaves this out too

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.make) or ""


PROBES: list[Probe] = []


def probe(
    applies: Condition,
    dtypes: tuple[str, ...] = FLOATS,
    *,
    order: int = 2,
    first: int = 99,
    tier: Tier = Tier.STANDARD,
    group: str = "values",
    like: str = "",
) -> Callable[[Make], Make]:
    """Enter a probe under its function's name. Probes that never apply to the same op may share one."""

    def register(make: Make) -> Make:
        name = make.__name__.replace("_", "-")
        PROBES.append(Probe(name, group, make, applies, dtypes, first, order, tier, tuple(like.split())))
        return make

    return register


def always(scene: Scene) -> bool:
    return True


def elementwise(scene: Scene) -> bool:
    return scene.op.elementwise and bool(scene.probed)


def several_operands(scene: Scene) -> bool:
    return scene.op.elementwise and len(scene.probed) > 1


def along_rows(scene: Scene) -> bool:
    return not scene.op.elementwise and bool(scene.probed)


def has_length(scene: Scene) -> bool:
    return any("n" in scene.pattern(name) for name in scene.names)
