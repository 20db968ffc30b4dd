"""Targets that were there earlier, and that a run lacks without having left them out."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from opconform.gate.baseline import Baseline
from opconform.results.records import Header, Narrowing


@dataclass(frozen=True)
class Absence:
    target: str
    why: str
    unavailable: bool = False  # the backend still names it, and says why it cannot run
    certain: bool = True  # false if the results do not say how the run was narrowed


def targets_of(headers: Iterable[Header]) -> set[str]:
    return {target for header in headers for info in header.backends for target in info.targets}


def absences(earlier: Iterable[str], header: Header, elsewhere: Collection[str] = ()) -> Iterator[Absence]:
    """`elsewhere` has the targets that other runs cover in this one's place."""
    infos = {info.name: info for info in header.backends}
    present = {*targets_of([header]), *elsewhere, header.selection.against}
    for target in sorted(set(earlier) - present):
        backend = target.partition("/")[0]
        info = infos.get(backend)
        judged = info is not None and bool(info.required or info.targets)
        if header.narrowing and _leaves_out(header.narrowing, target, judged):
            continue
        if info and (why := info.unavailable.get(target) or info.unavailable.get(backend)):
            yield Absence(target, why, unavailable=True)
        elif header.narrowing:
            yield Absence(target, "the backend no longer offers it" if info else "its backend was not found")
        elif judged:
            yield Absence(target, "these results do not say whether it was left out on purpose", certain=False)


def _leaves_out(narrowing: Narrowing, target: str, backend_is_judged: bool) -> bool:
    mode, _, device = target.partition("/")[2].partition("/")
    return (
        (bool(narrowing.backends) and not backend_is_judged)
        or (bool(narrowing.modes) and mode not in narrowing.modes)
        or (bool(narrowing.devices) and not {device, device.partition(":")[0]} & set(narrowing.devices))
        or target in narrowing.deselected
    )


def recorded_targets(layers: Sequence[Baseline], header: Header) -> dict[str, Baseline]:
    """Those that the run owes, each with a baseline that records it.

    A shipped baseline cannot know a user's hardware. It speaks only for the devices that the run has, and only until
    a baseline of the user's own records that backend.
    """
    own = {backend for layer in layers if not layer.shipped for backend in layer.content.recorded}
    devices = {tuple(target.split("/")[::2]) for target in targets_of([header])}
    return {
        target: layer
        for layer in layers
        for backend, recording in layer.content.recorded.items()
        for target in recording.targets
        if not layer.shipped or (backend not in own and tuple(target.split("/")[::2]) in devices)
    }
