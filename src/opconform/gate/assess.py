"""Compare records with baselines."""

from __future__ import annotations

import datetime
import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from opconform.gate import conventions, notices, portable, steps
from opconform.gate.baseline import Baseline, Claim, deciding, is_new_check, load_baselines
from opconform.gate.schema import UNTRIAGED
from opconform.results.records import Cause, Header, Notice, Record, Standing

_Judgement = tuple[Standing, str | None, str]  # with its cause and its note
_R = TypeVar("_R", bound=Record)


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

    def assess(self, record: _R, header: Header) -> _R:
        """The record with its standing, whatever standing it had before."""
        claims = deciding(self.layers, record, header)
        if self._lacks_forward_mode(record):
            claims = [it for it in claims if not it.objection(record) or record.id in it.rule.check_globs.exact]
        departures = conventions.departures(self.layers, claims, record, header) if record.conventions else []
        standing, cause, note = self._departed(claims, departures) if departures else self._compare(claims, record)
        if standing is Standing.NEW and not claims and (known := steps.excusing(self.layers, record, header)):
            standing, cause, note = self._expected([min(known, key=lambda it: it.entry.expires or datetime.date.max)])
        new_check = standing.fails_gate and not departures and is_new_check(self.layers, claims, record)
        if new_check and not claims:
            note = "the baseline never saw it, so it is no regression of the backend"
        excusable = standing.fails_gate and self.lenient and not any(it.required for it in departures)
        if excusable and portable.excuses(self.layers, record, header):
            standing, cause = Standing.ADVISORY, portable.ADVISORY
        if (standing, cause, note, new_check) == (record.standing, record.cause, record.gate_note, record.new_check):
            return record
        return replace(record, standing=standing, cause=cause, gate_note=note, new_check=new_check)

    def _lacks_forward_mode(self, record: Record) -> bool:
        """Whether this is a `jvp` check that did not run, and that no baseline has seen.

        A rule such as `tanh/*` matches it but was not written with it in mind, so it does not count as worse.
        """
        is_refused = record.id.endswith("/jvp") and not record.status.executed
        return is_refused and not any(layer.saw(record) for layer in self.layers)

    def expects_only(self, record: Record, header: Header) -> bool:
        """Whether the rules in force give the record's check this status on its target, every time."""
        claims = deciding(self.layers, record, header)
        is_sure = all(claim.rule.status is record.status and not claim.entry.intermittent for claim in claims)
        return bool(claims) and is_sure and self._expected(claims)[0] is Standing.KNOWN

    def _departed(self, claims: Sequence[Claim], departures: Sequence[conventions.Departure]) -> _Judgement:
        if allowing := conventions.allowing(claims, departures):
            return self._expected(allowing)
        standing = Standing.NEW if all(it.required for it in departures) else Standing.WORSE
        return standing, None, "; ".join(map(str, departures))

    def _compare(self, claims: Sequence[Claim], record: Record) -> _Judgement:
        if record.status.fine:
            fixed = [claim for claim in claims if claim.objection(record)]
            return (Standing.FIXED, fixed[0].cause, "") if fixed else (Standing.OK, None, "")
        if not claims:
            if record.status.failed:
                return Standing.NEW, None, "no baseline entry covers it" if self.layers else ""
            if any(layer.saw(record) for layer in self.layers):
                return Standing.NEW, None, "it ran when the baseline was recorded, and no entry covers this"
            return Standing.OK, None, ""
        if fitting := [claim for claim in claims if not claim.objection(record)]:
            return self._expected(fitting)
        nearest = max(claims, key=lambda it: (it.rule.status is record.status, it.rule.kind is record.kind))
        return Standing.WORSE, nearest.cause, f"{nearest.objection(record)} ({nearest.where})"

    def _expected(self, fitting: Sequence[Claim]) -> _Judgement:
        for claim in fitting:
            if not claim.entry.expires or self.today <= claim.entry.expires:
                return Standing.KNOWN, claim.cause, ""
        return Standing.NEW, fitting[0].cause, f"its baseline entry expired on {fitting[0].entry.expires}"

    def review(
        self, records: Sequence[Record], header: Header, planned_ids: Collection[str], elsewhere: Collection[str] = ()
    ) -> tuple[Notice, ...]:
        """What wants attention, beyond single records.

        `planned_ids` is the selection before sharding; empty if unknown. `elsewhere` has the targets that other runs
        of that selection cover.
        """
        found = [
            *notices.lost(self.layers, header, elsewhere, lenient=self.lenient),
            *notices.fixed(self.layers, records),
            *notices.advisory(records),
            *conventions.untested(records, header),
        ]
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
