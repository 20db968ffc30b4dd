"""Start the backends, and work out which targets a run covers and which of those asked for are missing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from threading import Event

from opconform.errors import InputError, suggest
from opconform.results.records import BackendInfo
from opconform.runner.attempt import Place
from opconform.runner.configuration.backends import Backend
from opconform.runner.configuration.options import Limits, RunOptions
from opconform.runner.supervision.client import Client, NotStarted
from opconform.runner.supervision.hello import Hello

_STARTS_AT_ONCE = 4


@dataclass(frozen=True)
class Lineup:
    """The targets that a run covers."""

    places: tuple[Place, ...]
    against: Place | None
    infos: tuple[BackendInfo, ...]
    missing: tuple[str, ...]


def start_all(backends: Sequence[Backend], limits: Limits, stop: Event) -> list[Client | NotStarted]:
    """A worker for each backend, or the reason why there is none."""

    def start(backend: Backend) -> Client | NotStarted:
        try:
            return Client(backend, limits, stop)
        except NotStarted as error:
            return error

    with ThreadPoolExecutor(_STARTS_AT_ONCE) as pool:
        starts = [pool.submit(start, backend) for backend in backends]
        try:
            wait(starts)
        except KeyboardInterrupt:
            stop.set()
            raise
    if any(started.exception() for started in starts):
        for started in starts:
            if not started.exception() and isinstance(client := started.result(), Client):
                client.close()
    return [started.result() for started in starts]


def cover(greetings: Sequence[tuple[Backend, Hello | NotStarted]], options: RunOptions, selected: int) -> Lineup:
    """Backends after the first `selected` are there only for `--against`."""
    hellos = [(backend, hello) for backend, hello in greetings if isinstance(hello, Hello)]
    _refuse_namesakes(hellos)
    offered = {Place(hello.name, target): why for _, hello in hellos for target, why in hello.targets.items()}
    judged = {hello.name for _, hello in greetings[:selected] if isinstance(hello, Hello)}
    chosen = {place: why for place, why in offered.items() if place.backend in judged and _is_chosen(place, options)}
    missing = [
        f"{backend.label} is not available: {error}"
        for backend, error in greetings
        if isinstance(error, NotStarted) and (backend.required or error.broken)
    ]
    missing += _missing_targets(hellos, offered, chosen, options)
    places = [place for place, why in chosen.items() if why is None]
    against = None
    if options.against:
        against = _find_against(options.against, [place for place, why in offered.items() if why is None])
        places = [place for place in places if against and place != against]
        if against is None:
            missing.append(f"{options.against}, which --against names, is not available")

    infos = []
    for backend, hello in greetings:
        if isinstance(hello, NotStarted):
            if not (backend.required or hello.broken):
                label = backend.label
                infos.append(BackendInfo(name=label, argument=backend.argument, unavailable={label: str(hello)}))
            continue
        targets = tuple(str(place) for place in places if place.backend == hello.name)
        only_consulted = against is not None and against.backend == hello.name and not targets
        infos.append(
            BackendInfo(
                name=hello.name,
                version=hello.version,
                python=hello.python,
                argument=backend.argument,
                targets=targets,
                unavailable={str(place): why for place, why in chosen.items() if why and place.backend == hello.name},
                declared=dict(hello.declared),
                arithmetic={
                    str(place): it.table()
                    for place in places
                    if place.backend == hello.name and (it := hello.arithmetic[place.target])
                },
                hardware={
                    str(place): hello.hardware[place.target]
                    for place in places
                    if place.backend == hello.name and place.target in hello.hardware
                },
                conventions=dict(backend.conventions),
                required=backend.required and not only_consulted and (bool(options.backends) or bool(targets)),
            )
        )
    return Lineup(tuple(places), against, tuple(infos), tuple(dict.fromkeys(missing)))


def _refuse_namesakes(hellos: Sequence[tuple[Backend, Hello]]) -> None:
    named: dict[str, Backend] = {}
    for backend, hello in hellos:
        if (first := named.setdefault(hello.name, backend)) is not backend:
            raise InputError(
                f"'{first.argument}' and '{backend.argument}' are both named {hello.name}, so their results would mix",
                hint="run them apart, or give one another `name`, in its adapter or in opconform.toml",
            )


def _is_device(device: str, wanted: str) -> bool:
    return wanted in (device, device.partition(":")[0])


def _is_chosen(place: Place, options: RunOptions) -> bool:
    mode, device = place.target.mode, place.target.device
    by_device = not options.devices or any(_is_device(device, wanted) for wanted in options.devices)
    return by_device and (not options.modes or mode in options.modes)


def _missing_targets(
    hellos: Sequence[tuple[Backend, Hello]],
    offered: dict[Place, str | None],
    chosen: dict[Place, str | None],
    options: RunOptions,
) -> Iterator[str]:
    if not hellos:
        return
    modes, devices = {place.target.mode for place in offered}, {place.target.device for place in offered}
    for mode in options.modes:
        if mode not in modes:
            yield f"no backend has the mode '{mode}'; {suggest(mode, modes)}"
    for wanted in options.devices:
        if not any(_is_device(device, wanted) for device in devices):
            yield f"no backend has the device '{wanted}'; {suggest(wanted, devices)}"
    for backend, hello in hellos:
        own = {place: why for place, why in chosen.items() if place.backend == hello.name}
        working = {place.target.device for place, why in own.items() if why is None}
        for place, why in own.items():
            device_lost = (options.devices or backend.devices) and place.target.device not in working
            if why is not None and (options.modes or device_lost):
                yield f"{place} is not available: {why}"


def _find_against(name: str, available: Sequence[Place]) -> Place | None:
    """A target may be named by its first parts, where they tell it from the others."""
    found = [place for place in available if f"{place}/".startswith(f"{name}/")]
    if len(found) > 1:
        raise InputError(f"--against {name} fits several targets", hint="name one of " + ", ".join(map(str, found)))
    return found[0] if found else None


Coverage = Lineup  # its name in the first release
