"""What differs between the ways in which two runs were made. A change in the results is most often due to that."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from opconform.results.records import Header, Results


def setup_differences(old: Results, new: Results) -> list[tuple[str, str, str]]:
    """Each with its old and its new value. A backend that only one run has shows in the targets alone."""
    shared = set.intersection(*({it.name for run in side.runs for it in run.header.backends} for side in (old, new)))
    before, after = _setup(old, shared), _setup(new, shared)
    rows = [(name, before.get(name, "–"), after.get(name, "–")) for name in {**before, **after}]
    return [(name, then, now) for name, then, now in rows if then != now]


def _setup(results: Results, backends: set[str]) -> dict[str, str]:
    values: defaultdict[str, set[str]] = defaultdict(set)
    for run in results.runs:
        for name, value in _settings(run.header, backends):
            values[name].add(value)
    return {name: ", ".join(sorted(each - {""})) or "–" for name, each in values.items()}


def _settings(header: Header, backends: set[str]) -> Iterator[tuple[str, str]]:
    for info in (it for it in header.backends if it.name in backends):
        yield f"{info.name} version", info.version
        yield from ((f"{info.name} {key}", value) for key, value in info.declared.items())
        yield from ((f"arithmetic of {target}", str(info.arithmetic_on(target))) for target in info.arithmetic)
        yield from ((f"hardware of {target}", name) for target, name in info.hardware.items())
        yield f"{info.name} Python", info.python
    yield from (("targets", target) for info in header.backends for target in info.targets)
    hardware, selection = header.hardware, header.selection
    yield "hardware", " ".join(filter(None, (hardware.cpu, hardware.machine, hardware.system)))
    yield from (("CPU features", feature) for feature in hardware.features)
    yield "profile", header.profile.value
    yield "tier", selection.tier
    yield from (("cases", path) for path in selection.paths or ("shipped",))
    yield from ((flag, value) for flag, given in selection.flags().items() for value in given)
    yield "judged against", selection.against or ""
    yield "corpus", header.corpus.rpartition(":")[2][:12]
    yield "opconform", header.opconform
