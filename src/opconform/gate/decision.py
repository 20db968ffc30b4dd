"""From results to an exit code, with the reasons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from opconform.gate import portable
from opconform.gate.diff import Difference
from opconform.gate.notices import LOST
from opconform.results.records import Record, Results, Run, Standing

PASSED, FAILED, NOTHING_VERIFIED = 0, 1, 3

# What to call the records that fail the gate: one, and several.
_SORTS = _NEW, _REFUSED, _WORSE, _CONVENTION, _NEW_CHECK = (
    ("new failure", "new failures"),
    ("newly unsupported or unmapped check", "newly unsupported or unmapped checks"),
    ("check is worse than the baseline allows", "checks are worse than the baseline allows"),
    ("check follows another convention than it should", "checks follow other conventions than they should"),
    ("new check fails, which the baseline never saw", "new checks fail, which the baseline never saw"),
)


@dataclass(frozen=True)
class Decision:
    exit_code: int
    reasons: tuple[str, ...] = ()  # empty when the gate passes


def decide(results: Results) -> Decision:
    return _decision(_failures(results), _gaps(results))


def decide_difference(difference: Difference, old: Results, new: Results) -> Decision:
    failures = []
    if count := len(difference.regressed):
        failures.append(f"{count} {'regression' if count == 1 else 'regressions'}")
    familiar = {(it.id, it.target) for it in old.incidents if not it.warning}
    fresh = [it for it in new.incidents if not it.warning and (it.id, it.target) not in familiar]
    failures += [f"a new incident on {it.target}: {it.message}" for it in fresh]
    if not new.complete:
        failures.append("the new run is incomplete, so it may hide a regression")
    if difference.failing_additions and not old.complete:
        failures.append("the old run is incomplete, so a failing check that it lacks may be a regression")
    gaps = [missing for run in new.runs if run.footer for missing in run.footer.missing]
    if not difference.executed:
        gaps.append("the runs executed no check on any target in common")
    lost = [f"{absence.target} is lost: {absence.why}" for absence in difference.lost]
    return _decision(failures, gaps + lost) if gaps else _decision(failures + lost, ())


def _decision(failures: Iterable[str], gaps: Iterable[str]) -> Decision:
    failures, gaps = tuple(dict.fromkeys(failures)), tuple(dict.fromkeys(gaps))
    return Decision(FAILED if failures else NOTHING_VERIFIED if gaps else PASSED, failures + gaps)


def _failures(results: Results) -> Iterator[str]:
    red = Counter(_sort(record) for record in results.records if record.fails_gate)
    yield from (f"{red[sort]} {sort[red[sort] > 1]}" for sort in _SORTS if red[sort])
    yield from (reason for _, reason in portable.excess(results.records))
    yield from (f"an incident on {it.target}: {it.message}" for it in results.incidents if it.fails_gate)
    for run in results.runs:
        if not run.complete:
            why = run.footer.interruption if run.footer else "its results file was cut off"
            yield "the run is incomplete" + (f": {why}" if why else "")
        yield from _failing_notices(run, gaps=False)
    yield from (f"shard {shard} is missing" for shard in results.missing_shards)


def _sort(record: Record) -> tuple[str, str]:
    if record.new_check:
        return _NEW_CHECK
    if record.status.fine:
        return _CONVENTION
    if record.standing is Standing.WORSE:
        return _WORSE
    return _NEW if record.status.executed else _REFUSED


def _failing_notices(run: Run, *, gaps: bool) -> Iterator[str]:
    """The messages of the notices that fail the gate: with `gaps` those that mean exit code 3, else the others.

    A lost target means 3 where something that was asked for is missing, since that explains the loss.
    """
    for notice in run.footer.notices if run.footer else ():
        if notice.fails_gate and gaps == bool(notice.topic == LOST and run.footer and run.footer.missing):
            yield notice.message


def _gaps(results: Results) -> Iterator[str]:
    for run in results.runs:
        yield from run.footer.missing if run.footer else ()
        yield from _failing_notices(run, gaps=True)
    if _is_empty_shard(results):
        return
    executed = {record.backend for record in results.records if record.status.executed}
    required = [info.name for run in results.runs for info in run.header.backends if info.required]
    idle = [name for name in required if name not in executed]
    yield from (f"{name} executed no check" for name in idle)
    if not executed and not idle:
        yield "no check was executed"


def _is_empty_shard(results: Results) -> bool:
    shard = results.runs[0].header.selection.shard if len(results.runs) == 1 else None
    return shard is not None and shard[1] > 1 and not results.records
