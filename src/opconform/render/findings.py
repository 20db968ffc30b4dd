"""Failures grouped by root cause, worst first.

A baseline entry is a root cause by definition. Other failures of one backend are grouped by their symptom.
"""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from opconform.render.escape import one_line
from opconform.results.records import Cause, Kind, Record, Status
from opconform.suite.kinds import CheckKind

_NARROWED = "float64 has only about the accuracy of float32"
_WORST_FIRST = (
    *(Status.CRASH, Status.TIMEOUT, Kind.WRONG, Kind.MUTATED, Kind.SHAPE, Kind.INCONSISTENT, Kind.SPECIAL, Kind.DTYPE),
    *(Status.ERROR, Status.FALLBACK, Kind.KERNELS, Kind.ACCEPTED, Status.FLAKY, Status.UNSUPPORTED, Status.UNMAPPED),
    *(_NARROWED, Kind.INACCURATE),
)
_RANK: dict[object, int] = {symptom: rank for rank, symptom in enumerate(_WORST_FIRST)}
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
_KINDS = {kind.value: kind for kind in CheckKind}
_SMALL = 64  # elements
_PARTICULARS = re.compile(r"0x[0-9a-f]+|(?:b?float|u?int|complex)\d+|\[[^\]]*\]|\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Finding:
    symptom: str
    records: tuple[Record, ...]  # the most telling one first
    cause: Cause | None
    likely: str = ""  # the cause that the numbers show

    @cached_property
    def title(self) -> str:
        ops = list(dict.fromkeys(record.op for record in self.records))
        named = ", ".join(ops) if len(ops) <= 3 else f"{', '.join(ops[:2])} and {len(ops) - 2} more ops"
        return f"{named}: {self.symptom}"

    @property
    def example(self) -> Record:
        return self.records[0]

    @property
    def fails_gate(self) -> bool:
        return self.example.fails_gate

    @property
    def targets(self) -> list[str]:
        return sorted({record.target for record in self.records})


def find(records: Iterable[Record], causes: Mapping[str, Cause]) -> list[Finding]:
    """Regressions come first, then the failures of new checks, then advisory ones."""
    groups: defaultdict[tuple[object, ...], list[Record]] = defaultdict(list)
    for record in records:
        if record.status.failed or record.fails_gate or record.advisory:
            groups[record.backend, record.fails_gate, record.new_check, record.advisory, _root_cause(record)].append(
                record
            )
    findings = [_finding(sorted(group, key=_most_telling), causes) for group in groups.values()]
    return sorted(findings, key=lambda f: (*_urgency(f.example), _rank(f.example), -len(f.records), f.title))


def _urgency(record: Record) -> tuple[bool, ...]:
    return not record.fails_gate, record.new_check, not record.advisory


def _root_cause(record: Record) -> tuple[object, ...]:
    if record.cause and not record.advisory:
        return ("baseline", record.cause)
    if record.status.fine:
        return ("convention", record.gate_note)
    if (blame := record.blame) and blame.passes:
        return ("optimiser", blame.passes)
    if blame and blame.culprit == "op" and record.kind in (Kind.WRONG, Kind.INACCURATE):
        return (blame.steps[0].op, blame.steps[0].check != "forward", _numbers(record))
    if record.status is not Status.FAIL:
        return (record.status, _PARTICULARS.sub("#", _first_line(record.message)) or record.op)
    if record.kind not in (Kind.WRONG, Kind.INACCURATE):
        return (record.op, record.kind, _numbers(record))
    if record.computed_in:
        return ("computed in", record.computed_in)
    if _is_narrowed(record):
        return (_NARROWED,)
    return (record.op, _is_derivative(record), _numbers(record))


def _finding(records: list[Record], causes: Mapping[str, Cause]) -> Finding:
    example = records[0]
    origin = example.blame and (example.blame.passes or (example.blame.culprit == "op" and [example.blame.steps[0].op]))
    symptom = _symptom(example) + (f", from {' and '.join(origin)}" if origin else "")
    return Finding(symptom, tuple(records), causes.get(example.cause or ""))


def _symptom(record: Record) -> str:
    if record.status.fine:
        return one_line(record.gate_note, 200)
    if record.status is not Status.FAIL or record.kind is None:
        message = _first_line(record.message)
        return f"{record.status.value}, {one_line(message, 100)}" if message else record.status.value
    if _is_narrowed(record) and not record.computed_in:
        return _NARROWED
    part = f"{_numbers(record)} {'gradients' if _is_derivative(record) else 'values'}"
    phrase = _PHRASES[record.kind].format(part=part.strip())
    return f"{phrase}, computed in {record.computed_in}" if record.computed_in else phrase


def _most_telling(record: Record) -> tuple[object, ...]:
    """The gravest symptom, in the lowest derivative, with tensors that can be shown. Ties keep the cases' order."""
    kind = _KINDS.get(record.id.rpartition("/")[2], CheckKind.FORWARD)
    return (_rank(record), kind.by_differences, kind.order, record.blame is not None, record.judged > _SMALL)


def _rank(record: Record) -> int:
    if _is_narrowed(record):
        return _RANK[_NARROWED]
    return _RANK.get(record.kind if record.status is Status.FAIL and record.kind else record.status, len(_RANK))


def _is_narrowed(record: Record) -> bool:
    """float32 has 29 bits fewer. Against a loose stated tolerance a gross error looks the same, so see the element."""
    if record.kind is not Kind.WRONG or "/float64/" not in record.id or not 2**14 < (record.error or 0) < 2**33:
        return False
    try:
        return math.isclose(float(record.worst[0].got), float(record.worst[0].expected), rel_tol=1e-3, abs_tol=1e-6)
    except (IndexError, ValueError):
        return False


def _numbers(record: Record) -> str:
    """Complex numbers and integers take other code paths than floats do."""
    dtype = "".join(record.id.split("/")[2:3])
    return "complex" if "complex" in dtype else "integer" if "int" in dtype else ""


def _is_derivative(record: Record) -> bool:
    return not record.id.endswith("/forward")


def _first_line(message: str) -> str:
    return message.strip().partition("\n")[0]
