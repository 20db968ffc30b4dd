"""The data inside report.html.

An index of every outcome is unpacked when the page opens. All else about an op is packed apart, and unpacked when one
of its checks is opened. A cell is one check on one target, numbered `check * targets + target`.
"""

from __future__ import annotations

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from opconform.render.commands import repro_command, rerun_command
from opconform.render.detail import OpDetail, Pool, Row
from opconform.render.escape import one_line, printable, web_link
from opconform.render.overview import Overview
from opconform.render.text import describe_example
from opconform.results.autodiff import is_unasked
from opconform.results.records import Record

# Characters of tensor values that a page may hold. Digits pack to about 0.6 bytes each, base64 included.
TENSOR_BUDGET = 13_000_000


def rows_by_op(overview: Overview) -> dict[tuple[str, str], dict[str, Row]]:
    """By family and op, then by check id. A check that no target could be asked has no row."""
    lacking = _without_autodiff(overview)
    asked = {record.id for record in overview.results.records if not is_unasked(record, lacking)}
    width = len(overview.by_target)
    rows: dict[str, Row] = {}
    ops: defaultdict[str, dict[str, Row]] = defaultdict(dict)
    families: dict[str, str] = {}
    for column, records in enumerate(overview.by_target.values()):
        for record in (it for it in records if it.id in asked):
            if (row := rows.get(record.id)) is None:
                row = rows[record.id] = ops[record.op][record.id] = [None] * width
                families[record.op] = record.family
            row[column] = record
    return {(family, op): ops[op] for family, op in sorted((family, op) for op, family in families.items())}


def pack(overview: Overview, ops: dict[tuple[str, str], dict[str, Row]], tensor_budget: int) -> dict[str, str]:
    """By the id of the element that holds each part."""
    details = {op: OpDetail(rows.values()) for (_, op), rows in ops.items()}
    rows = {check: row for checks in ops.values() for check, row in checks.items()}
    for check in _most_wanted_first(overview, rows):
        if tensor_budget <= 0:
            break
        tensor_budget -= details[check.partition("/")[0]].add_evidence(rows[check])
    width = len(overview.by_target)
    starts = {check: number * width for number, check in enumerate(rows)}
    columns = {target: column for column, target in enumerate(overview.by_target)}
    failures = [{starts[it.id] + columns[it.target]: it for it in finding.records} for finding in overview.findings]
    parts = {
        "index": _index(overview, ops, rows, failures),
        "examples": {cell: _example(record) for cells in failures for cell, record in cells.items()},
        "conventions": _conventions(rows),
    }
    packed = {f"detail-{at}": _squeeze(detail.data()) for at, detail in enumerate(details.values())}
    return {name: _squeeze(part) for name, part in parts.items()} | packed


def _without_autodiff(overview: Overview) -> frozenset[str]:
    return frozenset(score.target for score in overview.scores if score.unasked)


def _example(record: Record) -> tuple[str, str]:
    return one_line(describe_example(record), 300), one_line(record.gate_note, 400) if record.cause else ""


def _conventions(rows: dict[str, Row]) -> dict[str, Any]:
    choices = Pool()
    cells = [
        (cell, choices.add(choice))
        for cell, record in enumerate(record for row in rows.values() for record in row)
        if record
        for choice in record.conventions.items()
    ]
    return {"choices": [choice and tuple(map(printable, choice)) for choice in choices.items()], "cells": cells}


def _most_wanted_first(overview: Overview, rows: dict[str, Row]) -> Iterator[str]:
    """Every finding's first check, then every second one, and so on; checks that pass everywhere come last."""
    ranked = [
        (not finding.fails_gate and rank > 0, rank, record.id)
        for finding in overview.findings
        for rank, record in enumerate(finding.records)
    ]
    yield from dict.fromkeys([*(check for *_, check in sorted(ranked)), *rows])


def _index(
    overview: Overview,
    ops: dict[tuple[str, str], dict[str, Row]],
    rows: dict[str, Row],
    failures: Sequence[dict[int, Record]],
) -> dict[str, Any]:
    outcomes, lacking = Pool(), _without_autodiff(overview)
    cells = [outcomes.add(record and _outcome(record, lacking)) for row in rows.values() for record in row]
    return {
        "targets": [printable(target) for target in overview.by_target],
        "arithmetic": [printable(score.arithmetic) for score in overview.scores],
        "withoutAutodiff": sorted(map(printable, lacking)),
        "ops": [(printable(family), printable(op), len(checks)) for (family, op), checks in ops.items()],
        "checks": [printable(check) for check in rows],
        "outcomes": outcomes.items(),
        "cells": cells,
        "bits": [group for row in rows.values() for group in _bit_groups(row)],
        "findings": [
            (printable(it.symptom), printable(it.likely), it.cause and one_line(it.cause.reason, 400), list(failing))
            for it, failing in zip(overview.findings, failures, strict=True)
        ],
        "causes": [
            {
                key: (printable(cause.reason), printable(cause.category), web_link(cause.link), cause.expires)
                for key, cause in run.header.causes.items()
            }
            for run in overview.results.runs
        ],
        "commands": [_commands(overview, records) for records in overview.by_target.values()],
        "baselined": overview.baselined,
    }


def _outcome(record: Record, lacking: frozenset[str]) -> Hashable:
    if is_unasked(record, lacking):
        return "no autodiff", None, "ok", False
    return record.status, record.kind, record.label, record.fails_gate


def _bit_groups(row: Row) -> list[int]:
    """Targets whose outputs are bit-identical share a number; 0 where there is no output."""
    groups: dict[str, int] = {}
    return [groups.setdefault(record.digest, len(groups) + 1) if record and record.digest else 0 for record in row]


def _commands(overview: Overview, records: Sequence[Record]) -> dict[int, list[str]]:
    """By run: the rerun and repro commands, with `@ID@` where the page puts the check id, and their folder."""
    examples = {record.run: record for record in records}
    return {
        run: [
            printable(command(replace(record, id="@ID@"), overview.header_of(record)))
            for command in (rerun_command, repro_command)
        ]
        + [printable(overview.header_of(record).invocation.folder)]
        for run, record in examples.items()
    }


def _squeeze(data: object) -> str:
    return base64.b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 5)).decode()
