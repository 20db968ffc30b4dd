"""Find the nodes that make a window fail: those that fail alone and explain it, or else the shortest run that fails."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence

from opconform.model.examining import Errors, Examined, Examiner
from opconform.model.walking import Visit
from opconform.results.records import Kind, Status

_MOST_THINNED = 24  # nodes of a run, each of which is then left out in turn
_OF_FORM = (Kind.SHAPE, Kind.DTYPE, Kind.MUTATED)


def culprits(failing: Examined, examiner: Examiner) -> list[Examined]:
    """The nodes, or runs of nodes, to blame, each confirmed in a new worker. Empty if the failure is intermittent."""
    window = failing.window
    alone = examiner.examine([window.of([it]) for it in window.visits]) if window.visits[1:] else [failing]
    suspects = [it for it in alone if it.verdict.status.failed]
    errors = {it: examiner.errors(it) for it in suspects}
    by_values = failing.verdict.status is Status.FAIL and failing.verdict.kind not in _OF_FORM

    def joined(some: Sequence[Examined]) -> Errors:
        return {result: error for it in some for result, error in errors[it].items()}

    def explain(some: Sequence[Examined]) -> bool:
        if by_values:
            return bool(some) and examiner.excusing(failing, joined(some)).status.fine
        return any(map(shows, some))

    def shows(suspect: Examined) -> bool:
        """Whether this node alone would make the window fail.

        Asking whether excusing it helps would not do: with several like faults, excusing one may excuse them all.
        """
        return examiner.reaches(failing, errors[suspect]) if by_values else _symptom(suspect) == _symptom(failing)

    def fails(visits: Sequence[Visit]) -> bool:
        [part] = examiner.examine([window.of(visits)])
        return part.verdict.status is failing.verdict.status and examiner.excusing(part, joined(suspects)).status.failed

    if not window.visits[1:]:
        found = [window]
    elif explain(suspects):
        # A node may be a little off alone, and not show in the window.
        for suspect in sorted(suspects, key=_gravity):
            others = [it for it in suspects if it is not suspect]
            suspects = others if explain(others) and not shows(suspect) else suspects
        found = [it.window for it in suspects]
    else:
        # No bound carries a gross error far, so such nodes are taken out, and the others get right values from them.
        found = [it.window for it in suspects if it.verdict.kind not in (None, Kind.INACCURATE)]
        rest = [visit for visit in window.visits if all(visit not in it.visits for it in found)]
        if not found or (rest and fails(rest)):
            found.append(window.of(_shortest_run(rest, fails)))
    found.sort(key=lambda it: window.visits.index(it.visits[-1]))
    return [it for it in examiner.examine(found, fresh=True) if it.verdict.status.failed]


def _gravity(examined: Examined) -> tuple[bool, float]:
    return examined.verdict.kind is not Kind.INACCURATE, examined.verdict.error or 0


def _symptom(examined: Examined) -> tuple[Status, Kind | None]:
    return examined.verdict.status, examined.verdict.kind


def _shortest_run(visits: list[Visit], fails: Callable[[Sequence[Visit]], bool]) -> list[Visit]:
    """By bisection, for its end and then for its start. The nodes between that play no part are then left out."""
    stop = bisect_left(range(len(visits)), True, 1, key=lambda count: fails(visits[:count]))
    start = bisect_left(range(stop), True, 1, key=lambda at: not fails(visits[at:stop])) - 1
    run = visits[start:stop]
    for visit in run[1:-1] if len(run) <= _MOST_THINNED else ():
        others = [it for it in run if it is not visit]
        run = others if fails(others) else run
    return run
