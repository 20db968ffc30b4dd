"""How much of the suite a target supports, and how much of that conforms. Every op weighs the same."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from opconform.arithmetic import Arithmetic
from opconform.results.autodiff import is_unasked, without_autodiff
from opconform.results.records import Record, Results, Status


@dataclass(frozen=True)
class Share:
    value: float | None  # the mean over ops; none when no op counts
    ops: int


@dataclass(frozen=True)
class Score:
    target: str
    statuses: Counter[Status]
    new: int  # checks that fail the gate: new or worse
    known: int  # failures that the baseline expects
    advisory: int  # results that it does not expect, and that are let pass
    supported: Share  # executed, of the checks that it could be asked
    conforms: Share  # passed, of those executed and scored
    native: Share
    composed: Share
    arithmetic: str = ""  # that the allowances were derived for, if not the standard one
    unasked: int = 0  # checks of derivatives, where it has no autodiff; in no other figure

    @property
    def executed(self) -> int:
        return sum(count for status, count in self.statuses.items() if status.executed)

    @property
    def failed(self) -> int:
        return sum(count for status, count in self.statuses.items() if status.failed)

    @property
    def not_run(self) -> int:
        return self.statuses.total() - self.executed


def declared_arithmetic(results: Results) -> dict[str, str]:
    """In words, for each target that has one. Runs that were merged with `--allow-mixed` may give it several."""
    found: defaultdict[str, dict[Arithmetic, None]] = defaultdict(dict)
    for run in results.runs:
        for target, arithmetic in run.header.arithmetic.items():
            found[target][arithmetic] = None
    return {target: "; or ".join(map(str, each)) for target, each in found.items() if any(each)}


def score(target: str, records: Sequence[Record], arithmetic: str = "") -> Score:
    lacking = without_autodiff(records)
    asked = [record for record in records if not is_unasked(record, lacking)]
    groups = Counter((record.op, record.status, record.route, record.fails_gate) for record in asked)
    # A crash leaves no word of the route, but the op's other checks do.
    routes = {op: route for op, _, route, _ in groups if route}
    statuses: Counter[Status] = Counter()
    new = known = 0
    executed, scored = [], []
    for (op, status, route, fails_gate), count in groups.items():
        statuses[status] += count
        new += count * fails_gate
        known += count * (status.failed and not fails_gate)
        executed.append((op, status.executed, count))
        if status is Status.PASS or status.failed:
            scored.append((route or routes.get(op), (op, status is Status.PASS, count)))
    return Score(
        target,
        statuses,
        new,
        known - sum(record.advisory and record.status.failed for record in records),
        sum(record.advisory for record in records),
        supported=_share(executed),
        conforms=_share(group for _, group in scored),
        native=_share(group for route, group in scored if route == "native"),
        composed=_share(group for route, group in scored if route == "composed"),
        arithmetic=arithmetic,
        unasked=len(records) - len(asked),
    )


def _share(groups: Iterable[tuple[str, bool, int]]) -> Share:
    by_op: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    for op, counts_for, count in groups:
        by_op[op][counts_for] += count
    shares = [counts[True] / counts.total() for counts in by_op.values()]
    return Share(fmean(shares) if shares else None, len(shares))
