"""Hold a backend to the conventions that it followed before, and to those that its configuration requires."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from opconform.gate.baseline import Baseline, Claim
from opconform.gate.compress import Point, compress
from opconform.gate.patterns import literal
from opconform.results.records import Header, Notice, Record

TOPIC = "conventions"  # of the notices


@dataclass(frozen=True)
class Departure:
    topic: str
    followed: str
    wanted: str
    required: bool = False  # by the configuration

    def __str__(self) -> str:
        source = "the configuration requires" if self.required else "it used to be"
        return f"the convention for {self.topic} is '{self.followed}', and {source} '{self.wanted}'"


def _required(record: Record, header: Header, topic: str) -> str | None:
    info = next((info for info in header.backends if info.name == record.backend), None)
    choices = info.conventions.get(topic, {}) if info else {}
    return next((choice for glob, choice in reversed(choices.items()) if fnmatchcase(record.id, glob)), None)


def _of_its_dtype(check: str) -> str:
    op, _, dtype, _ = map(literal, check.split("/"))
    return f"{op}/*/{dtype}/*"


def _recorded(layers: Sequence[Baseline], record: Record, topic: str, *, exact: bool = False) -> str | None:
    """The choice recorded for this check. Failing that, if a baseline saw it, the one for its op and dtype."""
    for layer in reversed(layers):
        followed, target = layer.conventions, literal(record.target)
        if choice := followed.get((topic, literal(record.id), target)):
            return choice
        if not exact and (choice := followed.get((topic, _of_its_dtype(record.id), target))) and layer.saw(record):
            return choice
    return None


def departures(layers: Sequence[Baseline], claims: Sequence[Claim], record: Record, header: Header) -> list[Departure]:
    """`claims` are the rules that decide the record. If they expect a failure, it showed no convention before."""
    failed_before = any(claim.rule.status and not claim.rule.status.fine for claim in claims)
    found = []
    for topic, followed in record.conventions.items() if record.status.fine else ():
        required = _required(record, header, topic)
        wanted = required or _recorded(layers, record, topic, exact=failed_before)
        if wanted and wanted != followed:
            found.append(Departure(topic, followed, wanted, required=bool(required)))
    return found


def allowing(claims: Sequence[Claim], found: Sequence[Departure]) -> list[Claim]:
    return [claim for claim in claims if all(claim.rule.accepts(it.topic, it.followed) for it in found)]


def learn(
    layers: Sequence[Baseline], shown: Iterable[tuple[Record, str]], whole: Collection[Point]
) -> dict[str, list[dict[str, Any]]]:
    """The last baseline's `conventions` by backend, with the choices added that no baseline has recorded yet.

    `whole` has the pairs of op and target of which the run had every check. Only those get a pattern with `*`.
    """
    news: dict[tuple[str, str, str], list[Record]] = defaultdict(list)
    for record, topic in shown:
        if _recorded(layers, record, topic, exact=True) is None:
            news[topic, _of_its_dtype(record.id), record.target].append(record)
    followed = dict(layers[-1].conventions)
    for (topic, star, target), records in news.items():
        key = topic, star, literal(target)
        usual = next((layer.conventions[key] for layer in reversed(layers) if key in layer.conventions), None)
        if usual is None and (records[0].op, target) in whole:
            usual = followed[key] = Counter(record.conventions[topic] for record in records).most_common(1)[0][0]
        for record in records:
            if record.conventions[topic] != usual:
                followed[topic, literal(record.id), literal(target)] = record.conventions[topic]
    changed = {target.partition("/")[0] for _, _, target in followed.keys() - layers[-1].conventions.keys()}
    points: dict[tuple[str, str, str], list[Point]] = defaultdict(list)
    for (topic, glob, target), choice in followed.items():
        points[target.partition("/")[0], topic, choice].append((glob, target))
    written: dict[str, list[dict[str, Any]]] = {backend: [] for backend in changed}
    for (backend, topic, choice), alike in sorted(points.items()):
        for pattern, targets in compress(alike) if backend in changed else ():
            written[backend].append({"topic": topic, "choice": choice, "pattern": pattern, "targets": targets})
    return written


def untested(records: Sequence[Record], header: Header) -> Iterator[Notice]:
    for info in header.backends:
        for topic, choices in info.conventions.items():
            telling = [it.id for it in records if it.backend == info.name and topic in it.conventions]
            for glob in choices:
                if not any(fnmatchcase(check, glob) for check in telling):
                    where = "" if glob == "*" else f" in {glob}"
                    message = f"{info.name} is required to follow a convention for {topic}{where}"
                    yield Notice(TOPIC, f"{message}, and no check of this run showed one")


def disagreements(records: Iterable[Record]) -> Iterator[Notice]:
    """Where one backend gives one check different answers, each legitimate, on different modes or devices."""
    by_check: dict[tuple[str, str, str], dict[str, str]] = defaultdict(dict)
    for record in records:
        for topic, choice in record.conventions.items():
            by_check[record.backend, topic, record.id][record.target] = choice
    split: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (backend, topic, check), choices in sorted(by_check.items()):
        if len(set(choices.values())) > 1:
            split[backend, topic].append(check)
    for (backend, topic), checks in split.items():
        ops = list(dict.fromkeys(check.partition("/")[0] for check in checks))
        named = ", ".join(ops[:8]) + (f" and {len(ops) - 8} more ops" if ops[8:] else "")
        choices = by_check[backend, topic, checks[0]]
        sides = "; ".join(f"'{choice}' on {target}" for target, choice in sorted(choices.items()))
        yield Notice(TOPIC, f"the targets of {backend} disagree on {topic}, in {named}. For {checks[0]}: {sides}")
