"""report.html. What needs no filtering is written here, so that it also reads without scripts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from opconform.render.detail import Row
from opconform.render.model import HIGHEST, LOWEST, model_views
from opconform.render.overview import Overview
from opconform.render.pages import fill
from opconform.render.payload import TENSOR_BUDGET, pack, rows_by_op
from opconform.render.portability import conventions, mode_pairs
from opconform.results.records import Header, Results, Status

_SCRIPTS = (
    *("dom", "route", "data", "filter", "form", "marks"),
    *("matrix", "checks", "findings", "support", "portability", "tensors", "values", "check", "main"),
)


def report_page(overview: Overview, tensor_budget: int = TENSOR_BUDGET) -> str:
    ops = rows_by_op(overview)
    return fill(
        "report.html",
        styles=("summary", "matrix", "check", "model"),
        scripts=_SCRIPTS,
        overview=overview,
        headers=distinct_headers(overview.results),
        versions={info.name: info.version for run in overview.results.runs for info in run.header.backends},
        checks=sum(map(len, ops.values())),
        matrix={key: _counts(rows.values()) for key, rows in ops.items()},
        conventions=conventions(overview.by_target),
        mode_pairs=mode_pairs(overview.by_target),
        models=model_views(overview.results),
        decades=range(LOWEST, HIGHEST + 1),
        payload={name: Markup(packed) for name, packed in pack(overview, ops, tensor_budget).items()},
        Status=Status,
    )


def distinct_headers(results: Results) -> list[Header]:
    """The shards of one run are described once, where they ran on the same hardware."""
    headers: list[Header] = []
    for run in results.runs:
        header = replace(run.header, selection=replace(run.header.selection, shard=None))
        setting = header.selection, header.hardware, header.backends, header.corpus, header.profile
        if setting not in [(h.selection, h.hardware, h.backends, h.corpus, h.profile) for h in headers]:
            headers.append(header)
    return headers


def _counts(rows: Iterable[Row]) -> list[tuple[int, int]]:
    """Passed and scored, for each target."""
    counts = []
    for column in zip(*rows, strict=True):
        statuses = Counter(record.status for record in column if record)
        passed = statuses[Status.PASS]
        counts.append((passed, passed + sum(count for status, count in statuses.items() if status.failed)))
    return counts
