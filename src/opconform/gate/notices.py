"""What a run shows about the baselines themselves, so that they do not rot."""

from __future__ import annotations

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from opconform.gate import conventions, portable
from opconform.gate.baseline import Baseline, Claim
from opconform.gate.reach import Reach
from opconform.gate.targets import absences, recorded_targets
from opconform.results.records import Header, Notice, Record, Standing
from opconform.worker import HOST

LOST = "lost"
# All that a review of the baselines gives, and so all that another review replaces.
TOPICS = (LOST, "fixed", "stale", "expired", "untriaged", "foreign", portable.ADVISORY, conventions.TOPIC)


def enforce(found: Iterable[Notice]) -> tuple[Notice, ...]:
    """The notices under `--strict`, where fixed and stale entries fail the gate."""
    return tuple(replace(it, fails_gate=True) if it.topic in ("fixed", "stale") else it for it in found)


def _checks(records: Sequence[Record]) -> str:
    more = f" and {len(records) - 1} more" if len(records) > 1 else ""
    return f"{records[0].id} on {records[0].target}{more}"


def _name(claim: Claim) -> str:
    return f"{claim.where}: entry" + (f" '{claim.entry.id}'" if claim.entry.id else "")


def _first_of_each_entry(claims: Iterable[Claim]) -> dict[str, Claim]:
    first: dict[str, Claim] = {}
    for claim in claims:
        first.setdefault(claim.cause, claim)
    return first


def lost(
    layers: Sequence[Baseline], header: Header, elsewhere: Collection[str] = (), *, lenient: bool = False
) -> Iterator[Notice]:
    recorded = recorded_targets(layers, header)
    for absence in absences(recorded, header, elsewhere):
        layer = recorded[absence.target]
        message = f"{absence.target} is recorded in {layer.document.path}, and this run lacks it: {absence.why}"
        if lenient and layer.shipped and absence.unavailable:  # such as a mode that needs a compiler
            yield Notice(portable.ADVISORY, message)
            continue
        advice = "; leave it out with -b, --mode or --device"
        advice += "" if layer.shipped else f", or retire it with `baseline update --forget {absence.target}`"
        yield Notice(LOST, message + advice * absence.certain, fails_gate=absence.certain)


def fixed(layers: Sequence[Baseline], records: Sequence[Record]) -> Iterator[Notice]:
    entries = _first_of_each_entry(claim for layer in layers for claim in layer.claims)
    by_cause: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        if record.standing is Standing.FIXED and record.cause in entries:
            by_cause[record.cause].append(record)
    for cause, passing in by_cause.items():
        message = f"{_name(entries[cause])} is stale for what is now fixed: {_checks(passing)}"
        targets = tuple(sorted({record.target for record in passing}))
        yield Notice("fixed", f"{message}; run `opconform baseline update`", targets=targets)


def advisory(records: Sequence[Record]) -> Iterator[Notice]:
    if excused := [record for record in records if record.advisory]:
        message = f"not in the shipped baseline, and let pass because {portable.SWITCH} is set: {_checks(excused)}"
        yield Notice(portable.ADVISORY, message)


def _applicable(layer: Baseline, header: Header) -> Iterator[tuple[str, Claim]]:
    for info in header.backends:
        for claim in layer.claims:
            if any(claim.applies(target, header) for target in info.targets):
                yield info.name, claim


def stale(layer: Baseline, header: Header, planned_ids: Collection[str]) -> Iterator[Notice]:
    """Rules for checks that no longer exist."""
    if not planned_ids:
        return
    live = {claim for check in planned_ids for claim in layer.near(check) if claim.rule.check_globs.match(check)}
    for backend, claim in _applicable(layer, header):
        reach = Reach(header.selection, (), layer.content.recorded.get(backend))
        if (
            claim not in live
            and not claim.rule.is_for_incidents
            and all(map(reach.selects, claim.rule.check_globs.atoms))
        ):
            live.add(claim)  # once is enough
            message = f"{_name(claim)} is stale: no check matches {', '.join(claim.rule.pattern)}"
            targets = tuple(it for info in header.backends for it in info.targets if claim.applies(it, header))
            yield Notice("stale", message, targets=targets)


def upkeep(layer: Baseline, header: Header, today: datetime.date) -> Iterator[Notice]:
    claims = _first_of_each_entry(claim for _, claim in _applicable(layer, header)).values()
    for claim in claims:
        if claim.entry.expires and claim.entry.expires < today:
            yield Notice("expired", f"{_name(claim)} expired on {claim.entry.expires}, and excuses nothing")
    if unexplained := [claim for claim in claims if claim.entry.untriaged]:
        more = f", and so are {len(unexplained) - 1} more" if len(unexplained) > 1 else ""
        yield Notice("untriaged", f"{_name(unexplained[0])} is untriaged{more}; give each a reason")
    for info in header.backends:
        recording = layer.recording_for(info.name, header)
        keys = portable.differences(layer, header, info.name)
        if recording and recording.profile is not header.profile:
            keys.append("profile")
        if recording and recording.other_arithmetic(header):
            keys.append("arithmetic")
        if keys:
            message = f"{layer.document.path}: this run of {info.name} differs from the recorded one in"
            yield Notice("foreign", f"{message} {', '.join(keys)}, so the baseline may not hold")
        for target, then in recording.hardware.items() if recording else ():
            if (now := info.hardware.get(target, then)) != then:
                message = f"{layer.document.path}: {target} was recorded on {then}, and now runs on {now}"
                yield Notice(LOST, message, fails_gate=True) if now == HOST else Notice("foreign", message)
