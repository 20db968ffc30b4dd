"""Judge a check's outputs against its candidates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform.dtypes import Array, dtype_of
from opconform.reference.bounds.setting import ARBITRARY
from opconform.results.records import Element, Grade, Kind, Status, Verdict
from opconform.verdict.compare import Comparison
from opconform.verdict.consistency import unequal_twins
from opconform.verdict.evidence import element, evidence, is_small, worst_positions
from opconform.verdict.expected import Candidate, Expected
from opconform.verdict.identities import compare_identities
from opconform.verdict.overall import Excess, excess_of
from opconform.verdict.question import Question

Outputs = Sequence[Sequence[Array] | None]  # for each call; none where it raised and was allowed to
_WORST_ELEMENTS = 3
_SEVERITY = (None, Kind.INACCURATE, Kind.SPECIAL, Kind.WRONG)


@dataclass(frozen=True, eq=False)
class _Fit:
    """How the outputs compare with one candidate."""

    conventions: dict[str, str]
    by_sample: list[list[Comparison]]

    @cached_property
    def all(self) -> list[Comparison]:
        return [comparison for comparisons in self.by_sample for comparison in comparisons]

    @cached_property
    def bad(self) -> int:
        return _bad_elements(self.all)

    @cached_property
    def kind(self) -> Kind | None:
        return max((comparison.kind for comparison in self.all), key=_SEVERITY.index, default=None)

    @cached_property
    def excess(self) -> Excess | None:
        found = (excess_of(sample, it) for sample, comparisons in enumerate(self.by_sample) for it in comparisons)
        return max(filter(None, found), key=lambda it: (_SEVERITY.index(it.kind), it.ratio), default=None)

    @cached_property
    def misfit(self) -> tuple[int, int, int]:
        """Orders candidates, the best first. The last term tells apart those that both pass."""
        serious = sum(int(np.count_nonzero(c.bad & c.fails(Grade.RELAXED))) for c in self.all)
        return serious, self.bad, sum(int(np.count_nonzero(_not_nearest(c))) for c in self.all)


def judge_outputs(
    questions: Sequence[Question], candidates: Sequence[Candidate], outputs: Outputs, profile: Grade
) -> Verdict:
    faults = [_fault_of_form(candidate, outputs) for candidate in candidates]
    formed = [candidate for candidate, fault in zip(candidates, faults, strict=True) if not fault]
    fits = _with_arbitrary_choices_made([_fit(questions, candidate, outputs, profile) for candidate in formed])
    if not fits:
        sample, kind, message = next(fault for fault in faults if fault)
        return Verdict(status=Status.FAIL, kind=kind, message=message, evidence=evidence(questions[sample], sample))

    best = min(fits, key=lambda fit: fit.misfit) if len(fits) > 1 else fits[0]
    verdict = _measured(questions, best)
    if best.kind not in (None, Kind.INACCURATE) and _each_element_fits_some(fits):
        topics = [topic for topic in best.conventions if _depends_on(topic, best, fits)]
        message = f"it follows different conventions in different places: {', '.join(topics)}"
        return replace(verdict, kind=Kind.INCONSISTENT, message=message)
    if best.kind in (None, Kind.INACCURATE) and best.excess and all(it.excess for it in fits if it.kind is best.kind):
        verdict = _with_excess(verdict, best.excess, questions[best.excess.sample], best.by_sample[best.excess.sample])
    if verdict.kind:
        return verdict
    if twins := unequal_twins(questions, best.by_sample):
        worst = tuple(element(questions[at.sample], at.sample, at.comparison, at.position) for at in reversed(twins))
        return replace(
            verdict,
            status=Status.FAIL,
            kind=Kind.INCONSISTENT,
            grade=None,
            bad=1,
            special=0,
            judged=max(verdict.judged, 2),
            worst=worst,
            message="equal inputs gave " + " and ".join(f"{one.got} at {list(one.index)}" for one in reversed(worst)),
            evidence=evidence(questions[twins[1].sample], twins[1].sample, best.by_sample[twins[1].sample]),
        )
    # An empty result still has a shape and a dtype to get right.
    if not verdict.judged and not any(comparison.got.size == 0 for comparison in best.all):
        return Verdict(status=Status.SURVIVED)
    followed = {
        topic: choice
        for topic, choice in best.conventions.items()
        if all(fit.misfit > best.misfit for fit in fits if fit.conventions.get(topic, choice) != choice)
    }
    return replace(verdict, conventions=followed) if followed else verdict


def closest_comparisons(
    questions: Sequence[Question], candidates: Sequence[Candidate], outputs: Outputs, profile: Grade
) -> list[list[Comparison] | None]:
    """For each call, with the candidate that fits best; or none, where the outputs have the wrong form."""

    def formed(candidate: Candidate) -> list[bool]:
        pairs = zip(candidate.outputs, outputs, strict=True)
        return [wanted is None or got is None or not form_fault(wanted, got) for wanted, got in pairs]

    mask = max(map(formed, candidates), key=sum)
    kept = [got if fits else None for got, fits in zip(outputs, mask, strict=True)]
    fits = _with_arbitrary_choices_made([_fit(questions, it, kept, profile) for it in candidates if formed(it) == mask])
    best = min(fits, key=lambda fit: fit.misfit) if len(fits) > 1 else fits[0]
    return [comparisons if fits else None for comparisons, fits in zip(best.by_sample, mask, strict=True)]


def _with_excess(verdict: Verdict, excess: Excess, question: Question, beside: Sequence[Comparison]) -> Verdict:
    comparison, is_wrong = excess.comparison, excess.kind is Kind.WRONG
    verdict = replace(verdict, grade=None if is_wrong else verdict.grade and Grade.RELAXED)
    if not is_wrong and (verdict.kind or comparison.profile is Grade.RELAXED):
        return verdict
    return replace(
        verdict,
        status=Status.FAIL,
        kind=excess.kind,
        error=_short(max(excess.ratio, verdict.error or 0.0)),
        bad=max(verdict.bad, 1),
        special=0,
        worst=tuple(element(question, excess.sample, comparison, at) for at in worst_positions(comparison, 1)),
        message=excess.message,
        evidence=evidence(question, excess.sample, beside),
    )


def _not_nearest(comparison: Comparison) -> Array:
    """Rounding speaks against no convention. Otherwise a product that underflows would count as flushed."""
    return np.asarray((comparison.distance > comparison.expected.spread) & (comparison.ulps > 0.5))


def _bad_elements(comparisons: Sequence[Comparison]) -> int:
    return sum(int(np.count_nonzero(comparison.bad)) for comparison in comparisons)


def _fault_of_form(candidate: Candidate, outputs: Outputs) -> tuple[int, Kind, str] | None:
    for sample, (wanted, got) in enumerate(zip(candidate.outputs, outputs, strict=True)):
        if wanted is not None and got is not None and (fault := form_fault(wanted, got)):
            return sample, *fault
    return None


def form_fault(wanted: Sequence[Expected], got: Sequence[Array]) -> tuple[Kind, str] | None:
    if len(wanted) != len(got):
        return Kind.SHAPE, f"expected {len(wanted)} results, got {len(got)}"
    for expected, array in zip(wanted, got, strict=True):
        if array.shape != expected.value.shape:
            return Kind.SHAPE, f"{expected.name}: expected shape {list(expected.value.shape)}, got {list(array.shape)}"
        if dtype_of(array) != expected.dtype:
            return Kind.DTYPE, f"{expected.name}: expected dtype {expected.dtype}, got {dtype_of(array)}"
    return None


def _fit(questions: Sequence[Question], candidate: Candidate, outputs: Outputs, profile: Grade) -> _Fit:
    def compared(question: Question, wanted: Sequence[Expected], got: Sequence[Array]) -> list[Comparison]:
        direct = [Comparison(expected, array, profile) for expected, array in zip(wanted, got, strict=True)]
        return direct + compare_identities(question, wanted[-1].identities, got, profile)

    calls = zip(questions, candidate.outputs, outputs, strict=True)
    by_sample = [compared(question, wanted, got) if wanted and got else [] for question, wanted, got in calls]
    return _Fit(candidate.conventions, by_sample)


def _with_arbitrary_choices_made(fits: Sequence[_Fit]) -> list[_Fit]:
    """One fit for each choice of conventions. What is arbitrary, each call has chosen as suits it best."""

    def misfit(comparisons: Sequence[Comparison]) -> tuple[int, float]:
        """The count comes first: a NaN is as far from one choice as from another."""
        worst = max((float(comparison.ratio.max(initial=0.0)) for comparison in comparisons), default=0.0)
        return _bad_elements(comparisons), worst

    def best_of(group: Sequence[_Fit]) -> _Fit:
        by_sample = zip(*(fit.by_sample for fit in group), strict=True)
        return _Fit(_lasting(group[0].conventions), [min(choices, key=misfit) for choices in by_sample])

    if all(fit.conventions == _lasting(fit.conventions) for fit in fits):
        return list(fits)
    groups: dict[frozenset[tuple[str, str]], list[_Fit]] = {}
    for fit in fits:
        groups.setdefault(frozenset(_lasting(fit.conventions).items()), []).append(fit)
    return list(map(best_of, groups.values()))


def _lasting(conventions: dict[str, str]) -> dict[str, str]:
    return {topic: choice for topic, choice in conventions.items() if not topic.startswith(ARBITRARY)}


def _each_element_fits_some(fits: Sequence[_Fit]) -> bool:
    if len(fits) < 2 or len({len(fit.all) for fit in fits}) > 1:
        return False
    return not any(
        np.logical_and.reduce([c.bad & c.fails(Grade.RELAXED) for c in comparisons]).any()
        for comparisons in zip(*(fit.all for fit in fits), strict=True)
    )


def _depends_on(topic: str, best: _Fit, fits: Sequence[_Fit]) -> bool:
    return any(fit.conventions.get(topic) != best.conventions[topic] for fit in fits)


def _measured(questions: Sequence[Question], fit: _Fit) -> Verdict:
    if not fit.all:
        return Verdict(status=Status.PASS)
    ranked = [
        (_SEVERITY.index(comparison.kind), comparison.largest_finite(comparison.ratio), sample, comparison)
        for sample, comparisons in enumerate(fit.by_sample)
        for comparison in comparisons
    ]
    *_, sample, worst = max(ranked, key=lambda entry: entry[:2])
    question = questions[sample]
    grades = [comparison.grade for comparison in fit.all]
    graded = None not in grades and all(comparison.expected.stated is None for comparison in fit.all)
    elements: tuple[Element, ...] = ()
    if fit.kind or worst.distance.any():
        elements = tuple(element(question, sample, worst, at) for at in worst_positions(worst, _WORST_ELEMENTS))
    shown = fit.kind or (len(questions) == 1 and is_small(question))
    return Verdict(
        status=Status.FAIL if fit.kind else Status.PASS,
        kind=fit.kind,
        grade=max(filter(None, grades), key=list(Grade).index) if graded else None,
        error=_short(max(entry[1] for entry in ranked)),
        ulp=_short(max(comparison.worst_ulp() for comparison in fit.all)),
        bad=fit.bad,
        special=sum(int(np.count_nonzero(c.bad & np.isinf(c.distance))) for c in fit.all) if fit.kind else None,
        judged=sum(comparison.got.size - int(np.count_nonzero(comparison.expected.open)) for comparison in fit.all),
        worst=elements,
        message=_remark(worst),
        evidence=evidence(question, sample, fit.by_sample[sample]) if shown else None,
    )


def _remark(worst: Comparison) -> str:
    if worst.expected.limits and (worst.bad & worst.out_of_range).any():
        return "results leave the op's range, [{:g}, {:g}]".format(*worst.expected.limits)
    return ""


def _short(figure: float) -> float:
    return float(f"{figure:.4g}")
