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
from dataclasses import dataclass, replace
from typing import Any

from opconform.render.commands import repro_command, rerun_command
from opconform.render.detail import OpDetail, Pool, Row
from opconform.render.escape import printable, web_link
from opconform.render.overview import Overview
from opconform.results.records import Record

# Characters of tensor values that a page may hold. Digits pack to about 0.6 bytes each, base64 included.
TENSOR_BUDGET = 13_000_000


@dataclass(frozen=True)
class Payload:
    index: str
    details: list[str]  # in the order of the index's ops


def rows_by_op(overview: Overview) -> dict[tuple[str, str], dict[str, Row]]:
    """By family and op, then by check id."""
    width = len(overview.by_target)
    rows: dict[str, Row] = {}
    ops: defaultdict[str, dict[str, Row]] = defaultdict(dict)
    families: dict[str, str] = {}
    for column, records in enumerate(overview.by_target.values()):
        for record in records:
            if (row := rows.get(record.id)) is None:
                row = rows[record.id] = ops[record.op][record.id] = [None] * width
                families[record.op] = record.family
            row[column] = record
    return {(family, op): ops[op] for family, op in sorted((family, op) for op, family in families.items())}


def pack(overview: Overview, ops: dict[tuple[str, str], dict[str, Row]], tensor_budget: int) -> Payload:
    details = {op: OpDetail(rows.values()) for (_, op), rows in ops.items()}
    rows = {check: row for checks in ops.values() for check, row in checks.items()}
    for check in _most_wanted_first(overview, rows):
        if tensor_budget <= 0:
            break
        tensor_budget -= details[check.partition("/")[0]].add_evidence(rows[check])
    return Payload(_squeeze(_index(overview, ops, rows)), [_squeeze(detail.data()) for detail in details.values()])


def _most_wanted_first(overview: Overview, rows: dict[str, Row]) -> Iterator[str]:
    """Every finding's first check, then every second one, and so on; checks that pass everywhere come last."""
    ranked = [
        (not finding.fails_gate and rank > 0, rank, record.id)
        for finding in overview.findings
        for rank, record in enumerate(finding.records)
    ]
    yield from dict.fromkeys([*(check for *_, check in sorted(ranked)), *rows])


def _index(overview: Overview, ops: dict[tuple[str, str], dict[str, Row]], rows: dict[str, Row]) -> dict[str, Any]:
    outcomes = Pool()
    cells = [outcomes.add(record and _outcome(record)) for row in rows.values() for record in row]
    columns = {target: column for column, target in enumerate(overview.by_target)}
    starts = {check: number * len(columns) for number, check in enumerate(rows)}
    return {
        "targets": [printable(target) for target in columns],
        "ops": [(printable(family), printable(op), len(checks)) for (family, op), checks in ops.items()],
        "checks": [printable(check) for check in rows],
        "outcomes": outcomes.items(),
        "cells": cells,
        "bits": [group for row in rows.values() for group in _bit_groups(row)],
        "findings": [
            (printable(finding.title), sorted(starts[record.id] + columns[record.target] for record in finding.records))
            for finding in overview.findings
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


def _outcome(record: Record) -> Hashable:
    return record.status, record.kind, record.label, record.fails_gate


def _bit_groups(row: Row) -> list[int]:
    """Targets whose outputs are bit-identical share a number; 0 where there is no output."""
    groups: dict[str, int] = {}
    return [groups.setdefault(record.digest, len(groups) + 1) if record and record.digest else 0 for record in row]


def _commands(overview: Overview, records: Sequence[Record]) -> dict[int, list[str]]:
    """By run: the rerun and repro commands, with `@ID@` where the page puts the check id."""
    examples = {record.run: record for record in records}
    return {
        run: [
            printable(command(replace(record, id="@ID@"), overview.header_of(record)))
            for command in (rerun_command, repro_command)
        ]
        for run, record in examples.items()
    }


def _squeeze(data: object) -> str:
    return base64.b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 5)).decode()
