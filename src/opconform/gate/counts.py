"""How many elements of a known failure may fail. An error alone does not show a defect spreading, nor any NaN."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from opconform.results.records import Record

COUNTED = {"bad": "elements fail", "special": "elements have a wrong NaN, infinity or sign of zero"}


def count(record: Record, key: str) -> int | None:
    """None where nobody counted, as for a wrong shape."""
    return getattr(record, key) if record.bad else None


def tolerated(found: int, judged: int) -> int:
    """The bound to record when `found` of `judged` elements fail.

    It is a quarter more, since errors near the allowance come and go, but never all of them if some were right.
    """
    return max(found, min(found + found // 4, judged - 1))


def _widest(found: int, judged: int) -> float:
    """The loosest bound that is still exceeded when twice as many elements fail, or all do."""
    return math.inf if found >= judged > 0 else max(found, min(2 * found, judged) - 1)


def bands(records: Iterable[Record], key: str) -> Iterator[tuple[int | None, list[Record]]]:
    """Groups of records, each with one bound that suits all its members."""
    left = []
    uncounted = []
    for record in records:
        if (found := count(record, key)) is None:
            uncounted.append(record)
        else:
            left.append((tolerated(found, record.judged), _widest(found, record.judged), record))
    if uncounted:
        yield None, uncounted
    while left:
        top = min(widest for _, widest, _ in left)
        band = [member for member in left if member[0] <= top]
        yield max(needed for needed, _, _ in band), [record for _, _, record in band]
        left = [member for member in left if member[0] > top]
