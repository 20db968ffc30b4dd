"""From results to an exit code, with the reasons."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from opconform.results.records import Results, Standing

PASSED, FAILED, NOTHING_VERIFIED = 0, 1, 3


@dataclass(frozen=True)
class Decision:
    exit_code: int
    reasons: tuple[str, ...] = ()  # empty when the gate passes


def decide(results: Results) -> Decision:
    failures = tuple(dict.fromkeys(_failures(results)))
    gaps = tuple(dict.fromkeys(_gaps(results)))
    return Decision(FAILED if failures else NOTHING_VERIFIED if gaps else PASSED, failures + gaps)


def _failures(results: Results) -> Iterator[str]:
    red = [record for record in results.records if record.fails_gate]
    worse = sum(record.standing is Standing.WORSE for record in red)
    lost = sum(record.standing is Standing.NEW and not record.status.executed for record in red)
    if new := len(red) - worse - lost:
        yield f"{new} new {'failure' if new == 1 else 'failures'}"
    if lost:
        yield f"{lost} newly unsupported or unmapped {'check' if lost == 1 else 'checks'}"
    if worse:
        yield f"{worse} {'check is' if worse == 1 else 'checks are'} worse than the baseline allows"
    for run in results.runs:
        if not run.complete:
            why = run.footer.interruption if run.footer else "its results file was cut off"
            yield "the run is incomplete" + (f": {why}" if why else "")
        yield from (notice.message for notice in (run.footer.notices if run.footer else ()) if notice.fails_gate)
    yield from (f"shard {shard} is missing" for shard in results.missing_shards)


def _gaps(results: Results) -> Iterator[str]:
    for run in results.runs:
        yield from run.footer.missing if run.footer else ()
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
