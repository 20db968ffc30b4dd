"""What the catalogue has gained since its first release, and so what a user's older cases and adapters cannot mean.

`first_release.txt` lists the ops of that release, with the names of their inputs and attributes. It never changes.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from opconform.reference.op import Op, catalogue
from opconform.worker.graph import Step
from opconform.worker.messages import Addition


@cache
def first_release() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("first_release.txt").read_text(encoding="utf-8").splitlines()
    return {name: parameters.split() for name, _, parameters in (line.partition(":") for line in lines)}


def is_later_name(name: str) -> bool:
    """Whether the catalogue has it, but a user may have had it first."""
    return name in catalogue() and name not in first_release()


def is_later_op(op: Op | None) -> bool:
    return op is not None and is_later_name(op.name) and op is catalogue()[op.name]


def added_to(op: Op | None) -> list[str]:
    """The inputs and attributes that an op of the first release has gained."""
    if op is None or op.name not in first_release() or op is not catalogue()[op.name]:
        return []
    return [name for name in (*(it.name for it in op.inputs), *op.attrs) if name not in first_release()[op.name]]


def without_idle_additions(op: Op | None, step: Step) -> Step:
    """The step without the later attributes that are at their default.

    An older binding that forwards `**attrs` would hand them to a kernel that does not know them.
    """
    idle = set(added_to(op)) - set(step.needed)
    return replace(step, attrs={name: it for name, it in step.attrs.items() if name not in idle}) if idle else step


def additions_in(op: Op | None, step: Step) -> Iterator[Addition]:
    """Those that the step uses."""
    if op and (added := added_to(op)):
        for position, (declared, given) in enumerate(zip(op.inputs, step.args, strict=False)):
            if given is not None and declared.name in added:
                yield op.name, declared.name, position
        yield from ((op.name, name, None) for name in step.needed if name in added)
    if op and op.later_forms:
        inputs = [*step.args, *[None] * (len(op.inputs) - len(step.args))]
        yield from ((op.name, name, None) for name, holds in op.later_forms.items() if holds(*inputs, **step.attrs))
