"""Where targets legitimately differ: the conventions that they follow, and the bits of their outputs."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from opconform.results.records import Record


@dataclass(frozen=True)
class FollowedChoice:
    """A convention that one target follows."""

    value: str
    dtypes: tuple[str, ...]  # named only where the target follows another one too


@dataclass(frozen=True)
class ConventionRow:
    """Ops on which every target behaves alike."""

    examples: dict[str, str]  # op: a check that shows it
    targets: tuple[tuple[FollowedChoice, ...], ...]

    @property
    def differs(self) -> bool:
        return len({followed.value for target in self.targets for followed in target}) > 1


@dataclass(frozen=True)
class ModePair:
    targets: tuple[str, str]
    compared: int
    differing: Counter[str]  # checks by op


def conventions(by_target: Mapping[str, Sequence[Record]]) -> dict[str, list[ConventionRow]]:
    """By topic; rows on which targets differ come first."""
    seen: defaultdict[tuple[str, str], list[defaultdict[str, set[str]]]]
    seen = defaultdict(lambda: [defaultdict(set) for _ in by_target])
    examples: dict[tuple[str, str], str] = {}
    for column, records in enumerate(by_target.values()):
        for record in records:
            for topic, value in record.conventions.items():
                seen[topic, record.op][column][value].update(record.id.split("/")[2:3])
                examples.setdefault((topic, record.op), record.id)
    alike: defaultdict[str, dict[tuple[tuple[FollowedChoice, ...], ...], dict[str, str]]] = defaultdict(dict)
    for (topic, op), targets in sorted(seen.items()):
        alike[topic].setdefault(tuple(map(_followed, targets)), {})[op] = examples[topic, op]
    return {
        topic: sorted((ConventionRow(ops, targets) for targets, ops in rows.items()), key=lambda row: not row.differs)
        for topic, rows in alike.items()
    }


def _followed(dtypes: Mapping[str, set[str]]) -> tuple[FollowedChoice, ...]:
    return tuple(
        FollowedChoice(value, tuple(sorted(dtypes[value])) if len(dtypes) > 1 else ()) for value in sorted(dtypes)
    )


def mode_pairs(by_target: Mapping[str, Sequence[Record]]) -> list[ModePair]:
    """Every two modes of one backend on one device."""
    digests = {
        target: {record.id: record.digest for record in records if record.digest}
        for target, records in by_target.items()
    }
    pairs = []
    for one, other in combinations(by_target, 2):
        if one.split("/")[::2] == other.split("/")[::2]:
            first, second = digests[one], digests[other]
            both = [check for check in first if check in second]
            differing = Counter(check.partition("/")[0] for check in both if first[check] != second[check])
            pairs.append(ModePair((one, other), len(both), differing))
    return pairs


Followed = FollowedChoice  # its name in the first release
