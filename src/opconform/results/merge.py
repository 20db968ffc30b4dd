"""Merge runs and shards into one set of results."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from opconform.errors import InputError
from opconform.results.records import Header, Incident, Record, Results, Run, Status

_ALIKE_KEPT = 5


def merge(parts: Sequence[Results], *, mixed: bool = False) -> Results:
    """Of two records for one check and target the worse stays, so that a second try never hides a failure."""
    runs: list[Run] = []
    kept: dict[tuple[str, str], Record] = {}
    incidents: list[Incident] = []
    for part in parts:
        positions = [_admit(run, runs) for run in part.runs]
        for incident in part.incidents:
            if is_news(incident, incidents):
                incidents.append(replace(incident, run=positions[incident.run]))
        for record in part.records:
            key = record.id, record.target
            if key not in kept or severity(record) > severity(kept[key]):
                position = positions[record.run]
                kept[key] = record if position == record.run else replace(record, run=position)
    headers = [run.header for run in runs]
    if not mixed:
        _refuse_mixture(headers)
    return Results(tuple(runs), tuple(kept.values()), _missing_shards(headers), tuple(incidents))


def is_news(incident: Incident, kept: Sequence[Incident]) -> bool:
    """Whether to keep this incident. What goes wrong in one batch may do so in thousands, so only a few are kept."""
    kind = incident.id, incident.target, incident.fails_gate
    alike = [it.message for it in kept if (it.id, it.target, it.fails_gate) == kind]
    return incident.message not in alike and len(alike) < _ALIKE_KEPT


def _admit(run: Run, runs: list[Run]) -> int:
    if run not in runs:
        runs.append(run)
    return runs.index(run)


def severity(record: Record) -> tuple[bool, bool, bool, bool, float]:
    status = record.status
    return record.fails_gate, status.failed, not status.executed, status is not Status.PASS, record.error or 0.0


def _refuse_mixture(headers: Sequence[Header]) -> None:
    seen: dict[str, set[str]] = defaultdict(set)
    for header in headers:
        seen["corpora"].add(header.corpus)
        seen["profiles"].add(header.profile.value)
        for info in header.backends:
            # Each device may have a build of its own.
            for device in {target.rpartition("/")[2] for target in info.targets}:
                seen[f"versions of {info.name} on {device}"].add(info.version or "unknown")
                seen[f"releases of opconform for {info.name} on {device}"].add(header.opconform)
            for target in info.targets:
                seen[f"arithmetic on {target}"].add(str(info.arithmetic_on(target)))
                seen[f"declared arithmetic on {target}"].add(str(dict(sorted(info.declared.items()))))
    for name, values in seen.items():
        if len(values) > 1:
            raise InputError(
                f"the runs have different {name} ({', '.join(sorted(values))}), so their verdicts do not compare",
                hint="pass --allow-mixed to merge them all the same",
            )


def _missing_shards(headers: Sequence[Header]) -> tuple[str, ...]:
    """Shards belong together when they split the same selection the same number of ways. Each target needs all."""
    splits: dict[tuple[object, int], dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for header in headers:
        if shard := header.selection.shard:
            chosen = header.selection
            selection = header.corpus, chosen.tier, frozenset(chosen.flags().items()), chosen.against
            # An empty shard may have started no backend; it then stands for every target.
            for target in [target for backend in header.backends for target in backend.targets] or [""]:
                splits[selection, shard[1]][target].add(shard[0])
    missing: dict[str, None] = {}
    for (_, count), by_target in splits.items():
        empty = by_target.pop("", set())
        for target, present in (by_target or {"": empty}).items():
            for index in range(1, count + 1):
                if index not in present and index not in empty:
                    missing[f"{index}/{count} of {target.partition('/')[0] or 'the run'}"] = None
    return tuple(missing)
