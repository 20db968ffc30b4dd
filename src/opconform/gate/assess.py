"""Compare records with baselines."""

from __future__ import annotations

import datetime
import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from opconform.gate import notices, portable
from opconform.gate.baseline import Baseline, Claim, deciding, load_baselines
from opconform.gate.schema import UNTRIAGED
from opconform.results.records import Cause, Header, Notice, Record, Standing


@dataclass(frozen=True)
class Gate:
    layers: tuple[Baseline, ...]
    today: datetime.date
    strict: bool = False  # fixed and stale entries fail too
    lenient: bool = False  # see `portable`

    @classmethod
    def load(cls, baseline_args: Iterable[str | Path], *, strict: bool = False) -> Gate:
        today = datetime.datetime.now(datetime.timezone.utc).date()
        return cls(tuple(load_baselines(baseline_args)), today, strict, os.environ.get(portable.SWITCH) == "1")

    @property
    def causes(self) -> dict[str, Cause]:
        causes = {claim.cause: _cause(claim) for layer in self.layers for claim in layer.claims}
        return causes | {portable.ADVISORY: portable.ADVISORY_CAUSE} if self.lenient else causes

    def assess(self, record: Record, header: Header) -> Record:
        """The record with its standing, whatever standing it had before."""
        standing, cause, note = self._compare(record, header)
        if standing.fails_gate and self.lenient and any(portable.excuses(it, record, header) for it in self.layers):
            standing, cause = Standing.KNOWN, portable.ADVISORY
        if (standing, cause, note) == (record.standing, record.cause, record.gate_note):
            return record
        return replace(record, standing=standing, cause=cause, gate_note=note)

    def _compare(self, record: Record, header: Header) -> tuple[Standing, str | None, str]:
        claims = deciding(self.layers, record, header)
        if record.status.fine:
            fixed = [claim for claim in claims if claim.objection(record)]
            return (Standing.FIXED, fixed[0].cause, "") if fixed else (Standing.OK, None, "")
        if not claims:
            if record.status.failed:
                return Standing.NEW, None, "no baseline entry covers it" if self.layers else ""
            if any(layer.says_it_worked(record) for layer in self.layers):
                return Standing.NEW, None, f"{record.op} ran when the baseline was recorded, and no entry covers this"
            return Standing.OK, None, ""
        fitting = [claim for claim in claims if not claim.objection(record)]
        for claim in fitting:
            if not claim.entry.expires or self.today <= claim.entry.expires:
                return Standing.KNOWN, claim.cause, ""
        if fitting:
            return Standing.NEW, fitting[0].cause, f"its baseline entry expired on {fitting[0].entry.expires}"
        nearest = max(claims, key=lambda it: (it.rule.status is record.status, it.rule.kind is record.kind))
        return Standing.WORSE, nearest.cause, f"{nearest.objection(record)} ({nearest.where})"

    def review(self, records: Sequence[Record], header: Header, planned_ids: Collection[str]) -> tuple[Notice, ...]:
        """What wants attention in the baselines. `planned_ids` is the selection before sharding; empty if unknown."""
        found = [*notices.fixed(self.layers, records), *notices.advisory(records)]
        for layer in self.layers:
            found += notices.stale(layer, header, planned_ids)
            found += notices.upkeep(layer, header, self.today)
        return notices.enforce(found) if self.strict else tuple(found)


def _cause(claim: Claim) -> Cause:
    entry = claim.entry
    return Cause(
        reason=(entry.reason or UNTRIAGED).strip(),
        category=entry.category or (UNTRIAGED if entry.untriaged else ""),
        link=entry.link,
        expires=entry.expires.isoformat() if entry.expires else None,
    )
