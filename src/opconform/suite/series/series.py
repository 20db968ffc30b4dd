"""What a series is, the list of them all, and how an entry that uses one becomes that series's entries."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from opconform.dtypes import HALVES
from opconform.reference.op import Op
from opconform.suite.probes.spec import ProbeSpec

Entry = dict[str, Any]  # as in a case file. One without `inputs` is laid over the entry that uses the series
Make = Callable[[Op], Iterable[Entry]]

FORWARD: Entry = {"use": "ordinary", "dtypes": "float32", "checks": "forward"}
BACKWARD: Entry = {**FORWARD, "checks": "grad"}
BOTH: Entry = {**FORWARD, "checks": ["forward", "grad"]}
FULL: Entry = {"tier": "full"}
WIDE = ["float32", "float64"]
NARROW = [*HALVES, "float32"]


@dataclass(frozen=True)
class Series:
    name: str
    make: Make
    applies: Callable[[Op], bool]

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.make) or ""

    def entries(self, op: Op, user: ProbeSpec) -> Iterator[ProbeSpec]:
        """Narrowed by the op's dtypes, and by the keys of the entry that uses it."""
        for entry in self.make(op):
            own = ProbeSpec.model_validate(entry)
            if "inputs" not in entry:
                shared = {key: getattr(user, key) | getattr(own, key) for key in ("attrs", "sizes", "vary")}
                own = own.model_copy(update={**shared, "inputs": user.inputs})
            narrowed = {
                "dtypes": _common(own.dtypes, user.dtypes or op.dtypes) if own.dtypes or user.dtypes else None,
                "checks": _common(own.checks, user.checks) if user.checks else own.checks,
            }
            if () not in narrowed.values():
                name = "-".join(filter(None, [own.name, user.name])) or None
                yield own.model_copy(
                    update={**narrowed, "name": name, "tier": user.tier or own.tier, "without": user.without}
                )


SERIES: dict[str, Series] = {}


def series(applies: Callable[[Op], bool]) -> Callable[[Make], Make]:
    """Enter a series under its function's name."""

    def register(make: Make) -> Make:
        name = make.__name__.replace("_", "-")
        SERIES[name] = Series(name, make, applies)
        return make

    return register


def shaped(**shapes: Iterable[int | str]) -> dict[str, dict[str, Any]]:
    return {name: {"shape": tuple(shape)} for name, shape in shapes.items()}


def _common(own: tuple[Any, ...] | None, allowed: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(it for it in own or allowed if it in allowed)
