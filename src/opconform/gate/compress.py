"""Write a set of checks on targets as a few patterns that cover it and nothing else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from opconform.gate.patterns import literal

Point = tuple[str, str]  # a check and a target, or globs without braces for them
Box = tuple[frozenset[str], ...]  # alternatives for each part of the check, and then of the target

WIDTH = 100  # of a pattern, beyond which it is split

# Which to fold first, of op, case, dtype and check. No one order is the shortest for every set.
_ORDERS = ((2, 3, 1, 0), (1, 2, 3, 0), (0, 2, 3, 1), (3, 1, 0, 2))
# The parts to replace with a star, widest first. The op always stays.
_STARS = ((1, 2, 3), (1, 2), (1, 3), (2, 3), (1,))


def compress(points: Iterable[Point]) -> list[Point]:
    """Pairs of a pattern and its targets, which multiply out to exactly the points."""
    by_shape: dict[tuple[int, int], list[Box]] = defaultdict(list)
    for check, target in set(points):
        check_parts, target_parts = check.split("/", 3), target.split("/", 2)
        box = tuple(frozenset([part]) for part in (*check_parts, *target_parts))
        by_shape[len(check_parts), len(target_parts)].append(box)
    pairs: list[Point] = []
    for (size, target_size), boxes in by_shape.items():
        by_target = _fold(boxes, range(size + 1, size + target_size))  # backends stay apart
        candidates = (_spell(_fold(by_target, [at for at in order if at < size]), size) for order in _ORDERS)
        pairs += min(candidates, key=lambda found: sum(len(pattern) + WIDTH for pattern, _ in found))
    return sorted(pairs)


def _fold(boxes: Sequence[Box], positions: Iterable[int]) -> Sequence[Box]:
    for at in positions:
        joined: dict[Box, set[str]] = defaultdict(set)
        for box in boxes:
            joined[box[:at] + box[at + 1 :]] |= box[at]
        boxes = [(*rest[:at], frozenset(words), *rest[at:]) for rest, words in joined.items()]
    return boxes


def _spell(boxes: Iterable[Box], size: int) -> list[Point]:
    return [(pattern, _text(box[size:])) for box in boxes for pattern in _narrow_enough(box[:size])]


def _text(box: Box) -> str:
    return "/".join("{" + ",".join(sorted(words)) + "}" if len(words) > 1 else min(words) for words in box)


def _narrow_enough(box: Box) -> Iterator[str]:
    """Only one part is split, since splitting two would multiply the lines."""
    at = max(range(len(box)), key=lambda position: sum(map(len, box[position])))
    room = max(WIDTH - len(_text(box[:at] + box[at + 1 :])), WIDTH // 2)
    chunks: list[list[str]] = [[]]
    for word in sorted(box[at]):
        if chunks[-1] and len(",".join([*chunks[-1], word])) > room:
            chunks.append([])
        chunks[-1].append(word)
    return (_text((*box[:at], frozenset(chunk), *box[at + 1 :])) for chunk in chunks)


def starred(points: Iterable[Point], universe: Mapping[Point, Sequence[str]]) -> set[Point]:
    """Replace the checks of an op by patterns with `*`, wherever those match no check beyond `points`.

    `universe` lists every check of an op on a target. For a pair that it lacks, the checks stay spelt out.
    """
    by_op: dict[Point, set[str]] = defaultdict(set)
    for check, target in points:
        by_op[check.partition("/")[0], target].add(check)
    found: set[Point] = set()
    for (op, target), checks in by_op.items():
        left = {tuple(check.split("/")) for check in checks}
        others = [tuple(check.split("/")) for check in universe.get((op, target), ()) if check not in checks]
        for stars in _STARS if (op, target) in universe else ():
            blocked = {_star(parts, stars) for parts in others}
            free = {parts for parts in left if _star(parts, stars) not in blocked}
            found.update((_star(parts, stars), literal(target)) for parts in free)
            left -= free
        found.update((_star(parts, ()), literal(target)) for parts in left)
    return found


def _star(parts: Sequence[str], stars: Sequence[int]) -> str:
    return "/".join("*" if at in stars else literal(part) for at, part in enumerate(parts))
