"""Weigh the signs of an op's failures, and name the cause that they share."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from opconform.results.records import Record, Status
from opconform.results.signs import FITS, WORDS, Sign

# These say only what the failing calls have in common, which means nothing unless other calls pass.
_BY_CONTRAST = frozenset(
    {
        *(Sign.EMPTY, Sign.STRIDES, Sign.CONSTANTS, Sign.SYMBOLIC, Sign.WITH_NAN),
        *(Sign.LONG, Sign.LARGE, Sign.TINY, Sign.BANDS, Sign.BROADCAST, Sign.RAGGED),
    }
)
_FORMS = frozenset({Sign.LONG, Sign.BROADCAST, Sign.STRIDES, Sign.CONSTANTS, Sign.SYMBOLIC})
# One check can prove these, so they are named even where the op has other defects too.
_PROVED = frozenset(
    {
        *(Sign.IGNORED, Sign.SWAPPED, Sign.COTANGENT, Sign.OVERWRITTEN, Sign.ZERO_SIGN, Sign.NAN_DROPPED),
        *(Sign.FLUSHED, Sign.FACTOR, Sign.NARROWER),
    }
)
_PLACES = frozenset({Sign.TAIL, Sign.ONE_INDEX})  # and two checks can prove these
_PICKS: dict[Sign, Callable[[Sequence[float]], float]] = {Sign.LONG: min, Sign.LARGE: min, Sign.TINY: max}


@dataclass(frozen=True)
class Likely:
    sign: Sign
    detail: str = ""

    def __str__(self) -> str:
        return WORDS[self.sign].format(self.detail)


def likely_causes(failures: Iterable[Record], records: Iterable[Record]) -> dict[int, Likely]:
    """By a failure's identity. `records` are all of the run.

    An op's dtypes are first taken together, since one check often has several things that may be to blame.
    """
    left = [it for it in failures if it.signs]
    ops = {it.op for it in left}
    passes = [it for it in records if it.status is Status.PASS and it.op in ops] if left else []
    named: dict[int, Likely] = {}
    for bundle_of in (_of_any_dtype, _of_one_dtype):
        passing = set(map(bundle_of, passes))
        bundles: defaultdict[tuple[str, ...], list[Record]] = defaultdict(list)
        for record in (it for it in left if id(it) not in named):
            bundles[bundle_of(record)].append(record)
        for bundle, members in bundles.items():
            while members and (found := _shared(members, contrast=bundle in passing)):
                named |= dict.fromkeys(map(id, found[1]), found[0])
                members = [it for it in members if id(it) not in named]
    return named


def _of_any_dtype(record: Record) -> tuple[str, ...]:
    return record.backend, record.op, record.id.rpartition("/")[2]


def _of_one_dtype(record: Record) -> tuple[str, ...]:
    return *_of_any_dtype(record), *record.id.split("/")[2:3]


def _shared(failures: Sequence[Record], *, contrast: bool) -> tuple[Likely, list[Record]] | None:
    """The first cause that fits them all or, failing that, the proved one that the most show."""
    options = []
    for sign in Sign:
        fitting = [it for it in failures if sign.value in it.signs]
        details = [it.signs[sign.value] for it in fitting if it.signs[sign.value] != FITS]
        if not details or (sign in _BY_CONTRAST and not contrast):
            continue
        if sign is Sign.TAIL and all(Sign.LONG.value in it.signs for it in fitting):
            continue  # short rows have tails too
        if sign in _BY_CONTRAST and sign is not Sign.BANDS and 2 * len(details) < len(fitting):
            continue
        if len(fitting) == len(failures):
            if sign in _FORMS and any(all(other.value in it.signs for it in failures) for other in _FORMS - {sign}):
                return None  # one check often has several, and nothing tells which is to blame
            return Likely(sign, _detail(sign, details)), fitting
        if sign in _PROVED or (sign in _PLACES and details[1:]):
            options.append((len(details), Likely(sign, _detail(sign, details)), fitting))
    return max(options, key=lambda it: it[0])[1:] if options else None


def _detail(sign: Sign, details: Sequence[str]) -> str:
    if sign not in _PICKS:
        return Counter(details).most_common(1)[0][0]
    try:
        return f"{_PICKS[sign]([float(it) for it in details]):,g}"
    except ValueError:  # a results file may hold anything
        return details[0]
