"""Findings: failures grouped by their baseline entry or else by cause, worst first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from opconform.gate.causes import Group, by_cause, numbers_of, one_cause
from opconform.gate.schema import UNTRIAGED
from opconform.render.escape import one_line
from opconform.results.autodiff import is_derivative
from opconform.results.records import Cause, Kind, Record, Status
from opconform.results.signs import Sign

_PHRASES = {
    Kind.WRONG: "wrong {part}",
    Kind.INACCURATE: "inaccurate {part}",
    Kind.SPECIAL: "wrong NaN, infinity or -0 in {part}",
    Kind.INCONSISTENT: "inconsistent {part}",
    Kind.SHAPE: "wrong shape",
    Kind.DTYPE: "wrong dtype",
    Kind.KERNELS: "other kernels ran than the case names",
    Kind.ACCEPTED: "invalid input is accepted",
    Kind.MUTATED: "an input is changed",
}


@dataclass(frozen=True)
class Finding:
    group: Group
    cause: Cause | None

    @property
    def records(self) -> tuple[Record, ...]:
        return self.group.records

    @property
    def example(self) -> Record:
        return self.records[0]

    @property
    def title(self) -> str:
        return f"{self.group.ops}: {self.symptom}"

    @property
    def symptom(self) -> str:
        if (likely := self.group.likely) and likely.sign is Sign.ACCURACY:
            return f"float64 has only about the accuracy of {likely.detail}"
        blame = self.example.blame
        origin = blame and (blame.passes or (blame.culprit == "op" and [it.op for it in blame.steps[:1]]))
        return _symptom(self.example) + (f", from {' and '.join(origin)}" if origin else "")

    @property
    def likely(self) -> str:
        """The cause that the numbers point to, unless a baseline gives the true one."""
        is_explained = self.cause and self.cause.reason != UNTRIAGED and not (self.fails_gate or self.example.advisory)
        return one_line(str(self.group.likely)) if self.group.likely and not is_explained else ""

    @property
    def fails_gate(self) -> bool:
        return self.example.fails_gate

    @property
    def targets(self) -> list[str]:
        return sorted({record.target for record in self.records})


def find(records: Iterable[Record], causes: Mapping[str, Cause]) -> list[Finding]:
    """Regressions come first, then the failures of new checks, then advisory ones."""
    records = list(records)
    sorts: defaultdict[tuple[object, ...], list[Record]] = defaultdict(list)
    for record in records:
        if record.status.failed or record.fails_gate or record.advisory:
            sorts[_urgency(record), _entry(record) and (record.backend, _entry(record))].append(record)
    groups = [
        group
        for (_, entry), members in sorts.items()
        for group in ([one_cause(members)] if entry else by_cause(members, records))
    ]
    findings = [Finding(group, causes.get(group.records[0].cause or "")) for group in groups]
    return sorted(findings, key=lambda it: (*_urgency(it.example), it.group.rank, -len(it.records), it.title))


def _urgency(record: Record) -> tuple[bool, ...]:
    return not record.fails_gate, record.new_check, not record.advisory


def _entry(record: Record) -> str | None:
    return None if record.advisory else record.cause


def _symptom(record: Record) -> str:
    if record.status.fine:
        return one_line(record.gate_note, 200)
    if record.status is not Status.FAIL or record.kind is None:
        message = record.message.strip().partition("\n")[0]
        return f"{record.status.value}, {one_line(message, 100)}" if message else record.status.value
    part = f"{numbers_of(record)} {'gradients' if is_derivative(record) else 'values'}"
    return _PHRASES[record.kind].format(part=part.strip())
