"""What all the calls that went wrong have in common. It is a cause only if the op's other failures have it too."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from opconform.dtypes import Array, is_exact
from opconform.results.signs import Sign
from opconform.verdict.question import Question
from opconform.verdict.signs.failure import Failure, Miss, Signs, weighed

_LONG = 4096  # elements
_LARGE = 10.0  # ordinary inputs stay below it
_LARGE_INTEGER = 2.0**24
_TINY = 1e-2
_VECTOR = 4  # the shortest
_BAND = 1.03  # from its start to its end
_MOST_BANDS = 3


def read(failure: Failure) -> Signs:
    def always(has: Callable[[Miss], object]) -> bool:
        return all(map(has, failure.misses))

    yield Sign.EMPTY, weighed(always(lambda it: any(x.size == 0 for x in it.question.tensors().values())))
    yield Sign.STRIDES, weighed(always(lambda it: {*it.question.sample.layouts.values()} - {"contiguous"}))
    yield Sign.CONSTANTS, weighed(always(lambda it: it.question.sample.constants))
    yield Sign.SYMBOLIC, weighed(always(lambda it: it.question.sample.shapes))
    yield Sign.WITH_NAN, weighed(always(lambda it: any(np.any(x != x) for x in it.operands)))
    broadcasts = failure.check.definition is not None and failure.check.definition.broadcasts
    yield Sign.BROADCAST, weighed(broadcasts and always(lambda it: len(_shapes(it.question)) > 1))
    least = min(max((x.size for x in it.question.tensors().values()), default=0) for it in failure.misses)
    yield Sign.LONG, weighed(least > _LONG, detail=str(least))
    lengths = [_rows(it.question) for it in failure.misses]
    ragged = all(any(it > _VECTOR and it % (2 * _VECTOR) for it in rows) for rows in lengths)
    whole = any(rows and all(it % (2 * _VECTOR) == 0 for it in rows) for rows in map(_rows, failure.passed))
    yield Sign.RAGGED, weighed(ragged, whole)
    yield from _magnitudes(failure)


def _shapes(question: Question) -> set[tuple[int, ...]]:
    return {x.shape for x in question.sample.flat_inputs().values()}


def _rows(question: Question) -> list[int]:
    return [shape[-1] for shape in _shapes(question) if shape and shape[-1] > 1]


def _magnitudes(failure: Failure) -> Signs:
    """Each column of `sizes` is what one wrong result, or else one call, was computed from."""
    exact = is_exact(failure.check.dtype)
    beside = [miss.beside(it) for miss, it in failure.wrong] if failure.elementwise else []
    lined_up = bool(beside) and all(beside)
    if lined_up:
        sizes = [np.abs(np.array(operands, complex)) for operands in beside]
    else:
        flat = [[np.abs(x.astype(complex)).ravel() for x in it.operands] for it in failure.misses]
        sizes = [np.concatenate([[0.0], *operands])[:, None] for operands in flat]
    largest = np.concatenate([np.fmax.reduce(it) for it in sizes])
    smallest = np.concatenate([np.where(it > 0, it, np.inf).min(0) for it in sizes])
    yield Sign.LARGE, weighed(np.all(largest >= (_LARGE_INTEGER if exact else _LARGE)), detail=f"{largest.min():.3g}")
    if exact:
        return
    # Any large tensor has some tiny elements.
    shows = lined_up or all(np.mean((it > 0) & (it <= _TINY)) > 0.2 for it in sizes)
    yield Sign.TINY, weighed(np.all(smallest <= _TINY), shows, f"{smallest.max():.3g}")
    if lined_up:
        judged = sum(it.got.size for _, it in failure.wrong)
        yield Sign.BANDS, _bands(np.concatenate([it[0] for it in sizes]), judged)


def _bands(failing: Array, judged: int) -> str | None:
    distinct = np.unique(failing)
    if not np.all(np.isfinite(distinct) & (distinct > 0)):
        return None
    bands = np.split(distinct, np.flatnonzero(distinct[1:] > distinct[:-1] * _BAND) + 1)
    fits = len(bands) <= _MOST_BANDS and all(it[-1] <= it[0] * _BAND for it in bands)
    fullest = max(bands, key=len)
    return weighed(fits, len(fullest) >= 3 and 10 * failing.size < judged, f"{fullest[0]:.3g}")
