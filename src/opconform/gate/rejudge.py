"""Put finished runs through a gate again, without running anything."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from opconform.gate.assess import Gate
from opconform.gate.notices import TOPICS, enforce
from opconform.gate.targets import targets_of
from opconform.results.merge import merge
from opconform.results.records import Header, Record, Results, Run


def rejudge(parts: Sequence[Results], gate: Gate, names: Sequence[str], *, mixed: bool = False) -> Results:
    """Judging comes before merging, so that of two records for one check the gate's worse one stays."""
    results = merge([_assessed(part, gate) for part in parts], mixed=mixed)
    by_run: dict[int, list[Record]] = defaultdict(list)
    for record in results.records:
        by_run[record.run].append(record)
    planned = {record.id for record in results.records} if results.complete else set()
    runs = []
    for position, run in enumerate(results.runs):
        header = replace(run.header, baselines=tuple(names), causes=gate.causes)
        footer = run.footer
        if footer:
            # Machines may share out the targets of one selection.
            elsewhere = targets_of(it.header for it in results.runs if _checks(it.header) == _checks(header))
            others = tuple(notice for notice in footer.notices if notice.topic not in TOPICS)
            footer = replace(footer, notices=gate.review(by_run[position], header, planned, elsewhere) + others)
        runs.append(Run(header, footer))
    return replace(results, runs=tuple(runs))


def _checks(header: Header) -> tuple[object, ...]:
    return header.corpus, header.selection.tier, header.selection.flags()


def _assessed(part: Results, gate: Gate) -> Results:
    records = tuple(gate.assess(record, part.runs[record.run].header) for record in part.records)
    incidents = tuple(it if it.warning else gate.assess(it, part.runs[it.run].header) for it in part.incidents)
    return replace(part, records=records, incidents=incidents)


def strictly(results: Results) -> Results:
    """The results as if their runs had been given `--strict`."""
    runs = (Run(it.header, it.footer and replace(it.footer, notices=enforce(it.footer.notices))) for it in results.runs)
    return replace(results, runs=tuple(runs))
