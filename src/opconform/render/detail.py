"""Everything that report.html shows about the checks of one op, with whatever repeats stored once."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from opconform.render.blame import blamed_lines, describe_blame
from opconform.render.escape import printable
from opconform.render.text import describe_explanation
from opconform.results.records import Element, Evidence, Record

_TEXT_LENGTH = 4000
_ELEMENTS = 5

Row = list[Record | None]  # one check, on each target


class Pool:
    """Numbers each distinct item. None is 0."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {None: 0}

    def add(self, item: Hashable) -> int:
        return self._numbers.setdefault(item, len(self._numbers))

    def items(self) -> list[Any]:
        return list(self._numbers)


class OpDetail:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = list(rows)
        self._pool = Pool()
        self._evidence: dict[int, int] = {}  # by a record's identity
        self._characters = 0
        self._seen: dict[tuple[str, ...], int] = {}

    def add_evidence(self, row: Row) -> int:
        """Keep the tensors of one check. Returns the characters that this adds."""
        before = self._characters
        for record in row:
            if record and record.evidence:
                self._evidence[id(record)] = self._pool.add(self._compact(record.evidence))
        return self._characters - before

    def data(self) -> dict[str, Any]:
        """Columns with an entry for each cell. Evidence is 0 where there is none, and -1 where it was left out."""
        cells = [record for row in self._rows for record in row]
        facts = Pool()
        return {
            "error": [record and _rounded(record.error) for record in cells],
            "ulp": [record and _rounded(record.ulp) for record in cells],
            "fact": [facts.add(record and _facts(record)) for record in cells],
            "facts": [fact and _readable(fact) for fact in facts.items()],
            "worst": self._worst(),
            "evidence": [self._evidence.get(id(record), -1) if record and record.evidence else 0 for record in cells],
            "pool": self._pool.items(),
        }

    def _worst(self) -> dict[int, list[tuple[object, ...]]]:
        """By cell, for checks that fail somewhere: a target that passes is then of interest too."""
        worst = {}
        for number, row in enumerate(self._rows):
            if any(record and record.status.failed for record in row):
                for cell, record in enumerate(row, number * len(row)):
                    if record and record.worst:
                        shown = _ELEMENTS if id(record) in self._evidence else 1
                        worst[cell] = [_element(element) for element in record.worst[:shown]]
        return worst

    def _compact(self, evidence: Evidence) -> Hashable:
        values = self._values
        inputs = tuple((given.name, given.dtype, given.shape, values(given.values)) for given in evidence.inputs)
        outputs = tuple(
            (out.name, out.dtype, out.shape, values(out.expected), values(out.got), out.bad, values(out.heat))
            for out in evidence.outputs
        )
        return self._pool.add((evidence.sample, tuple(evidence.attrs.items()), inputs)), outputs

    def _values(self, values: tuple[str, ...]) -> int:
        if (number := self._seen.get(values)) is None:
            number = self._seen[values] = self._pool.add(values)
            self._characters += sum(map(len, values)) + len(values)
        return number


def _rounded(number: float | None) -> str | None:
    """Two digits, or three close to 1, where the verdict turns."""
    return None if number is None else f"{number:.3g}" if 0.95 < number < 1.5 else f"{number:.2g}"


def _facts(record: Record) -> Hashable:
    return (
        (_message(record), record.log, record.gate_note),
        record.grade,
        record.route,
        record.bad,
        record.judged,
        record.kernels,
        record.computed_in,
        tuple(record.conventions.items()),
        record.cause,
        record.run,
        (record.evidence.graph, blamed_lines(record)) if record.evidence and record.evidence.graph else None,
        record.blame and printable(describe_blame(record.blame)),
        record.special,
    )


def _message(record: Record) -> str:
    return "\n".join(filter(None, (record.message, record.passes_under and describe_explanation(record))))


def _readable(facts: tuple[Any, ...]) -> tuple[Any, ...]:
    (message, log, note), *rest = facts
    if len(message) > _TEXT_LENGTH:
        message = message[:_TEXT_LENGTH] + "…"
    return (*map(printable, (message, log[-_TEXT_LENGTH:], note)), *rest)


def _element(element: Element) -> tuple[object, ...]:
    return element.output, element.index, element.inputs, element.expected, element.got, element.allowance
