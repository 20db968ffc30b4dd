"""Making a result worse never turns a red gate green, and never leaves the gate of a fresh baseline green."""

import itertools
import random
from dataclasses import replace

import pytest

from opconform.gate.decision import decide, decide_difference
from opconform.gate.diff import diff
from opconform.gate.rejudge import rejudge
from opconform.results.records import Footer, Grade, Kind, Record, Status

CHECKS = ["/".join(parts) for parts in itertools.product(["add", "exp"], "abc", ["int8", "float32"], ["forward"])]
BROKEN = [Status.ERROR, Status.CRASH, Status.TIMEOUT, Status.FALLBACK]
REFUSED = [Status.UNSUPPORTED, Status.UNMAPPED]


def anew(record, status, **fields):
    return Record(id=record.id, backend="npu", mode=record.mode, device="cpu", status=status, **fields)


def wrong_values(rng, record, kind):
    judged = rng.choice([1, 2, 50, 4096])
    bad = rng.choice([1, judged, rng.randint(1, judged)])
    special = {Kind.SPECIAL: bad, Kind.WRONG: rng.choice([0, rng.randrange(bad)])}.get(kind, 0)
    grade = Grade.RELAXED if kind is Kind.INACCURATE else None
    error = rng.random() if kind is Kind.SPECIAL else 10 ** rng.uniform(0, rng.choice([1, 12]))
    return anew(record, Status.FAIL, kind=kind, grade=grade, error=error, bad=bad, special=special, judged=judged)


def any_result(rng, record):
    return rng.choice(
        [
            record,
            replace(record, conventions={"integer overflow": rng.choice(["wraps", "saturates"])}),
            anew(record, rng.choice([Status.SURVIVED, *BROKEN, *REFUSED])),
            anew(record, Status.FAIL, kind=rng.choice([Kind.SHAPE, Kind.DTYPE])),
            *(wrong_values(rng, record, kind) for kind in (Kind.INACCURATE, Kind.WRONG, Kind.SPECIAL)),
        ]
    )


def worsenings(rng, record):
    """Each by the least that docs/baselines.md promises to notice."""
    status = record.status
    yield from (anew(record, other) for other in BROKEN if other is not status)
    yield from (anew(record, other) for other in REFUSED if status.executed)
    yield from (wrong_values(rng, record, kind) for kind in (Kind.WRONG, Kind.SPECIAL) if kind is not record.kind)
    if status.fine:
        yield anew(record, Status.FLAKY)
        yield wrong_values(rng, record, Kind.INACCURATE)
    if record.conventions:
        (other,) = {"wraps", "saturates"} - set(record.conventions.values())
        yield replace(record, conventions={"integer overflow": other})
    if record.grade:
        yield replace(record, grade=None)
    if record.bad:
        factor = 4 if record.error < 100 else 8 if record.error < 1e6 else 60
        yield replace(record, error=max(record.error, 0.5) * factor * 1.02)
    if 0 < record.bad < record.judged:
        yield replace(record, bad=min(2 * record.bad, record.judged))
    if record.bad and record.special < record.judged:
        special = min(max(2 * record.special, 1), record.judged)
        yield replace(record, special=special, bad=max(record.bad, special))


def worse_runs(bench, rng, records):
    for at, record in enumerate(records):
        for worse in worsenings(rng, record):
            yield worse, bench.results(*records[:at], worse, *records[at + 1 :])
    yield "a target is gone", bench.results(*(record for record in records if record.mode == "eager"))
    yield "cut short", bench.results(*records[:-1], footer=Footer(complete=False))


def a_run(bench, rng):
    blank = [bench.record(f"{check} @{mode}") for check in CHECKS for mode in ("eager", "graph")]
    return [any_result(rng, record) for record in blank]


def exit_code(results, gate):
    return decide(rejudge([results], gate, [])).exit_code


@pytest.mark.parametrize("seed", range(8))
def test_nothing_gets_worse_under_a_fresh_baseline_or_in_a_diff_unseen(bench, seed):
    rng = random.Random(seed)
    records = a_run(bench, rng)
    bench.update(*records)
    gate, before = bench.gate(strict=True), bench.results(*records)
    assert exit_code(before, gate) == decide_difference(diff(before, before), before, before).exit_code == 0
    for what, after in worse_runs(bench, rng, records):
        assert exit_code(after, bench.gate() if isinstance(what, str) else replace(gate, strict=False)) == 1, what
        assert decide_difference(diff(before, after), before, after).exit_code == 1, what


@pytest.mark.parametrize("seed", range(8))
def test_a_red_gate_stays_red(bench, seed):
    """With one red record, so that no other can keep the gate red for it."""
    rng = random.Random(seed)
    records = a_run(bench, rng)
    bench.update(*records)
    gate = bench.gate()
    for at, record in enumerate(records):
        red = rng.choice(list(worsenings(rng, record)))
        for worse in worsenings(rng, red):
            # Crashes, refusals and the kinds have no order among them, so a change may lead back to what is known.
            same_way = (worse.status, worse.kind) == (red.status, red.kind)
            back = (worse.status, worse.kind) == (record.status, record.kind) or {worse.status, record.status} <= {
                *REFUSED
            }
            if (same_way and not worse.conventions) or not back:
                assert exit_code(bench.results(*records[:at], worse, *records[at + 1 :]), gate) == 1, (red, worse)
