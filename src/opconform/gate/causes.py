"""Failures grouped by cause. The terminal, the reports and `baseline update` all use this one grouping."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opconform.gate.likely import Likely, likely_causes
from opconform.results.autodiff import is_derivative
from opconform.results.records import FaultyStep, Kind, Record, Status
from opconform.results.signs import Sign
from opconform.suite.kinds import CheckKind

_NARROWED = "narrowed"
_WORST_FIRST = (
    *(Status.CRASH, Status.TIMEOUT, Kind.WRONG, Kind.MUTATED, Kind.SHAPE, Kind.INCONSISTENT, Kind.SPECIAL, Kind.DTYPE),
    *(Status.ERROR, Status.FALLBACK, Kind.KERNELS, Kind.ACCEPTED, Status.FLAKY, Status.UNSUPPORTED, Status.UNMAPPED),
    *(_NARROWED, Kind.INACCURATE),
)
_RANK: dict[object, int] = {symptom: rank for rank, symptom in enumerate(_WORST_FIRST)}
_KINDS = {kind.value: kind for kind in CheckKind}
_OF_ACCURACY = (Kind.WRONG, Kind.INACCURATE)
_SMALL = 64  # elements
_PARTICULARS = re.compile(r"0x[0-9a-f]+|(?:b?float|u?int|complex)\d+|\[[^\]]*\]|\d+", re.IGNORECASE)
# A backend's arithmetic, which one change mends for every op.
ACROSS_OPS = (Sign.NARROWER, Sign.ACCURACY, Sign.ARITHMETIC, Sign.FLUSHED)
_TOLD_APART_BY_DETAIL = (Sign.IGNORED, Sign.FACTOR)


@dataclass(frozen=True)
class Group:
    records: tuple[Record, ...]  # of one backend, the most telling one first
    likely: Likely | None = None

    @property
    def rank(self) -> int:
        """The gravest is 0."""
        is_narrowed = self.likely and self.likely.sign in ACROSS_OPS and self.records[0].kind is not Kind.INACCURATE
        return _RANK[_NARROWED] if is_narrowed else _rank(self.records[0])

    @property
    def ops(self) -> str:
        ops = list(dict.fromkeys(record.op for record in self.records))
        return ", ".join(ops) if len(ops) <= 3 else f"{', '.join(ops[:2])} and {len(ops) - 2} more ops"


def by_cause(failures: Sequence[Record], records: Sequence[Record]) -> list[Group]:
    """`records` are all of the run. Where no cause shows, failures with one symptom in one op go together."""
    named = _named(failures, records)
    groups: defaultdict[tuple[object, ...], list[Record]] = defaultdict(list)
    for record in failures:
        groups[record.backend, record.status is Status.FLAKY, _key(record, named.get(id(record)))].append(record)
    return [_group(members, named) for members in groups.values()]


def one_cause(failures: Iterable[Record]) -> Group:
    """Of failures that are known to share one, as those under a baseline's entry do."""
    members = list(failures)
    return _group(members, _named(members, ()))


def _group(members: Sequence[Record], named: dict[int, Likely]) -> Group:
    ordered = tuple(sorted(members, key=_most_telling))
    causes = [named.get(id(it)) for it in ordered]
    # Errors are grouped by their message, and the odd one may have been given a cause.
    return Group(ordered, causes[0] if all(causes) else None)


def _named(failures: Sequence[Record], records: Sequence[Record]) -> dict[int, Likely]:
    weighed = likely_causes([it for it in failures if not _blamed(it)], records)
    named = {id(it): likely for it in failures if (likely := _plain_cause(it, weighed.get(id(it))))}
    of_ops = {(it.backend, it.op, dtype_in(it), is_derivative(it)): named[id(it)] for it in failures if id(it) in named}
    for record in (it for it in failures if id(it) not in named):
        step = _blamed(record)
        if step and (likely := of_ops.get((record.backend, step.op, step.dtype, step.check != "forward"))):
            named[id(record)] = likely
    return named


def _plain_cause(record: Record, weighed: Likely | None) -> Likely | None:
    """The cause that the run itself established, by blame, a trace or an arithmetic; or else the `weighed` one.

    Results of the first release have no signs, so they get only these causes.
    """
    if not record.status.failed:
        return None
    if (blame := record.blame) and blame.culprit == "combination" and not blame.steps:
        is_of_form = weighed and weighed.sign in (Sign.CONSTANTS, Sign.SYMBOLIC) and not blame.passes
        return weighed if is_of_form else Likely(Sign.FUSED)
    if weighed and (weighed.sign in (Sign.NARROWER, Sign.FLUSHED) or not record.passes_under):
        return weighed
    if record.computed_in and record.kind in _OF_ACCURACY:
        return Likely(Sign.NARROWER, record.computed_in)
    if record.passes_under:
        return Likely(Sign.ARITHMETIC, record.passes_under)
    return Likely(Sign.ACCURACY, "float32") if _is_narrowed(record) else None


def _blamed(record: Record) -> FaultyStep | None:
    blame = record.blame
    return blame.steps[0] if blame and blame.culprit == "op" and blame.steps and record.kind in _OF_ACCURACY else None


def _key(record: Record, likely: Likely | None) -> tuple[object, ...]:
    if record.status.fine:
        return ("convention", record.gate_note)
    if record.blame and record.blame.passes:
        return ("optimiser", record.blame.passes)
    if record.status is not Status.FAIL:
        return (record.status, _PARTICULARS.sub("#", record.message.strip().partition("\n")[0]) or record.op)
    step = _blamed(record)
    op = step.op if step else record.op
    if likely and likely.sign in ACROSS_OPS:
        return ("arithmetic", likely.detail)
    if likely:
        return (op, likely.sign, likely.sign in _TOLD_APART_BY_DETAIL and likely.detail)
    if record.kind not in _OF_ACCURACY:
        return (op, record.kind, numbers_of(record))
    return (op, step.check != "forward" if step else is_derivative(record), numbers_of(record))


def _most_telling(record: Record) -> tuple[object, ...]:
    """The gravest symptom, in the lowest derivative, with tensors that can be shown. Ties keep the cases' order."""
    kind = _KINDS.get(record.id.rpartition("/")[2], CheckKind.FORWARD)
    return (_rank(record), kind.by_differences, kind.order, record.blame is not None, record.judged > _SMALL)


def _rank(record: Record) -> int:
    return _RANK.get(record.kind if record.status is Status.FAIL and record.kind else record.status, len(_RANK))


def _is_narrowed(record: Record) -> bool:
    """Whether a float64 result is off by about what float32, with 29 bits fewer, would lose.

    Against a loose stated tolerance a gross error has the same ratio, so the worst element is looked at too.
    """
    if record.kind is not Kind.WRONG or dtype_in(record) != "float64" or not 2**14 < (record.error or 0) < 2**33:
        return False
    try:
        return math.isclose(float(record.worst[0].got), float(record.worst[0].expected), rel_tol=1e-3, abs_tol=1e-6)
    except (IndexError, ValueError):
        return False


def dtype_in(record: Record) -> str:
    return "".join(record.id.split("/")[2:3])


def numbers_of(record: Record) -> str:
    """`complex`, `integer`, or empty for any other dtype. Their failures stay apart, as their kernels are separate."""
    dtype = dtype_in(record)
    return "complex" if "complex" in dtype else "integer" if "int" in dtype else ""
