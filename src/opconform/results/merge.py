"""Merge runs and shards into one set of results."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from opconform.errors import InputError
from opconform.results.records import Header, Record, Results, Run, Status


def merge(parts: Sequence[Results], *, mixed: bool = False) -> Results:
    """Of two records for one check and target the worse stays, so that a second try never hides a failure."""
    runs: list[Run] = []
    kept: dict[tuple[str, str], Record] = {}
    for part in parts:
        positions = [_admit(run, runs) for run in part.runs]
        for record in part.records:
            key = record.id, record.target
            if key not in kept or severity(record) > severity(kept[key]):
                position = positions[record.run]
                kept[key] = record if position == record.run else replace(record, run=position)
    headers = [run.header for run in runs]
    if not mixed:
        _refuse_mixture(headers)
    return Results(tuple(runs), tuple(kept.values()), _missing_shards(headers))


def _admit(run: Run, runs: list[Run]) -> int:
    if run not in runs:
        runs.append(run)
    return runs.index(run)


def severity(record: Record) -> tuple[bool, bool, bool, bool, float]:
    status = record.status
    return record.fails_gate, status.failed, not status.executed, status is not Status.PASS, record.error or 0.0


def _refuse_mixture(headers: Sequence[Header]) -> None:
    seen = {
        "corpora": {header.corpus for header in headers},
        "profiles": {header.profile.value for header in headers},
    }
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
            selection = header.corpus, header.selection.tier, frozenset(header.selection.globs)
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
