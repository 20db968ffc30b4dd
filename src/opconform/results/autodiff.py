"""A target with no automatic differentiation cannot be asked for derivatives. That is one fact, not thousands."""

from __future__ import annotations

from collections.abc import Iterable

from opconform.results.records import Record, Status
from opconform.suite.kinds import CheckKind

DERIVATIVES = tuple(kind.value for kind in CheckKind if kind.order)
_ENDINGS = tuple(f"/{kind}" for kind in DERIVATIVES)


def is_derivative(record: Record) -> bool:
    return record.id.endswith(_ENDINGS)


def without_autodiff(records: Iterable[Record]) -> frozenset[str]:
    """The targets that said so, in the words of the runner and of the worker, and ran no derivative."""
    said, ran = set(), set()
    for record in filter(is_derivative, records):
        if record.status.executed:
            ran.add(record.target)
        elif record.status is Status.UNSUPPORTED and record.message.endswith("has no automatic differentiation"):
            said.add(record.target)
    return frozenset(said - ran)


def is_unasked(record: Record, lacking: frozenset[str]) -> bool:
    """Whether it is a derivative on a target without autodiff. One that a baseline saw run is a loss instead."""
    return bool(lacking) and is_derivative(record) and record.target in lacking and not _is_lost(record)


def _is_lost(record: Record) -> bool:
    return record.fails_gate or record.advisory
