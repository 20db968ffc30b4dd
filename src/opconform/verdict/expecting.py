"""Work out the acceptable answers to a check's questions, from the reference and from what the case states."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial

import numpy as np

from opconform.arithmetic import STANDARD, Arithmetic
from opconform.dtypes import COMPLEX, HALVES, Array, float_format, held_as, is_exact, widen
from opconform.reference.bounds.dithering import Dither
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import Bounded, evaluate, evaluate_identities
from opconform.reference.graphs.composite import Composite, GraphRun
from opconform.reference.graphs.tape import Tape
from opconform.reference.op import InvalidInput, Op, Undefined
from opconform.suite.check import Check, Sample, Tolerance
from opconform.verdict.expected import (
    Candidate,
    Expected,
    Figures,
    derived,
    with_declared_cost,
    with_literal,
    with_tolerance,
)
from opconform.verdict.identities import with_stated_results
from opconform.verdict.overall import RUNS, Yardstick
from opconform.verdict.question import Evaluation, Question, Slot, output_names

Asked = dict[str, tuple[str, ...]]


def pose(check: Check, op: Op | None, sample: Sample) -> Question:
    """The forward question for a sample, with the form of its outputs."""
    evaluation = None
    numbers: tuple[Array, ...] = ()
    results: list[Bounded] = []
    setting = Setting(check.dtype, precision_of(check.dtype), shuffled=sample.shuffled)
    if isinstance(op, Composite):
        run = GraphRun(op, sample.inputs, sample.attrs, Tape(setting, sampling=False))
        with suppress(Undefined, *[InvalidInput] * sample.raises):
            results = run.results()
            evaluation = Evaluation(sample, setting, results)
        numbers = () if op.is_fused else run.number_tensors()
    elif op is not None and not sample.raises:
        with suppress(Undefined):
            results = evaluate(op, sample.inputs, sample.attrs, (), setting)
            evaluation = Evaluation(sample, setting, results)
    if sample.raises:
        return Question(check.op, op, sample, numbers=numbers)
    forms = [(result.dtype, tuple(result.value.shape)) for result in results]
    if not forms:
        stated = sample.expected or sample.expected_tangents or sample.cotangents or ()
        named = dict(enumerate(sample.expected_dtypes))
        forms = [(named.get(at) or _implied_dtype(array, check), array.shape) for at, array in enumerate(stated)]
    if sample.expected is not None and len(sample.expected) != len(forms):
        raise InvalidInput(f"it states {len(sample.expected)} outputs, but {check.op} has {len(forms)}")
    slots = tuple(Slot(name, *form) for name, form in zip(output_names(len(forms)), forms, strict=True))
    return Question(check.op, op, sample, slots, evaluation=evaluation, numbers=numbers)


def candidates_for(questions: Sequence[Question], dtype: str, tolerance: Tolerance | None) -> list[Candidate]:
    """One candidate for each combination of the conventions that these inputs run into."""
    answers = [_Answers(question, dtype, tolerance) for question in questions]
    candidates = []
    pending: list[dict[str, str]] = [{}]
    while pending:
        choices = pending.pop(0)
        asked: Asked = {}
        outputs = [answer.under(choices, asked) for answer in answers]
        for topic, (default, *others) in asked.items():
            if topic not in choices:
                pending.extend({**choices, topic: other} for other in others)
                choices = {**choices, topic: default}
        candidates.append(Candidate(choices, outputs))
    return candidates


def likeliest_candidate(questions: Sequence[Question], dtype: str) -> Candidate:
    """The one for the default conventions, without what the `relaxed` grade allows each step."""
    return Candidate({}, [_answer(replace(it, relaxes=False), dtype, None, {}, {}) for it in questions])


@dataclass
class _Answers:
    """One question's answers so far. Most conventions concern few of a check's questions."""

    question: Question
    dtype: str
    tolerance: Tolerance | None
    known: list[tuple[Mapping[str, str], Asked, tuple[Expected, ...] | None]] = field(default_factory=list)

    def under(self, choices: Mapping[str, str], asked: Asked) -> tuple[Expected, ...] | None:
        for earlier, its_topics, answer in self.known:
            if all(earlier.get(topic, one) == choices.get(topic, one) for topic, (one, *_) in its_topics.items()):
                asked.update(its_topics)
                return answer
        topics: Asked = {}
        answer = _answer(self.question, self.dtype, self.tolerance, choices, topics)
        self.known.append((choices, topics, answer))
        asked.update(topics)
        return answer


def _answer(
    question: Question, dtype: str, tolerance: Tolerance | None, choices: Mapping[str, str], asked: Asked
) -> tuple[Expected, ...] | None:
    sample = question.sample
    if sample.raises or not question.outputs:
        return None

    def standard() -> list[Expected] | None:
        return _derived_answer(replace(question, arithmetic=STANDARD), dtype, choices, {})

    own = _derived_answer(question, dtype, choices, asked)
    if own is None and question.arithmetic and standard():
        return None  # not even its shape is certain any more, as that of `nonzero` where a number may become zero
    own = own or [_anything(slot) for slot in question.results()]
    answer = tuple(with_tolerance(it, tolerance) for it in _as_stated(question, own, verify=tolerance is None))
    derivatives = sample.expected_tangents if question.forward_mode else sample.expected_grad
    states_values = bool(derivatives) if question.order else sample.expected is not None
    if question.arithmetic and (tolerance or (states_values and any(it.open.any() for it in own))):
        return tuple(with_declared_cost(*it) for it in zip(answer, own, standard() or own, strict=True))
    return answer


def _derived_answer(question: Question, dtype: str, choices: Mapping[str, str], asked: Asked) -> list[Expected] | None:
    try:
        return _from_reference(question.op, question, dtype, choices, asked) if question.op else None
    except Undefined:
        return None


def _as_stated(question: Question, answer: list[Expected], *, verify: bool) -> tuple[Expected, ...]:
    sample = question.sample
    literals: list[Array | None] = [None] * len(answer)
    if question.order == 0 and sample.expected is not None:
        literals = list(sample.expected)
        named = dict(enumerate(sample.expected_dtypes))
        answer = [replace(expected, dtype=named.get(at) or expected.dtype) for at, expected in enumerate(answer)]
    elif question.order == 1:
        literals = question.stated_derivatives()
    stated = tuple(
        expected if literal is None else with_literal(expected, literal)
        for expected, literal in zip(answer, literals, strict=True)
    )
    if answer[-1].identities and sample.expected is not None:
        return with_stated_results(question, answer, stated, verify=verify)
    return stated


def _is_real_result(dtype: str, order: int) -> bool:
    return order == 0 and dtype not in COMPLEX and not is_exact(dtype)


def _from_reference(op: Op, question: Question, dtype: str, choices: Mapping[str, str], asked: Asked) -> list[Expected]:
    sample, order, arithmetic = question.sample, question.order, question.arithmetic
    real_result = _is_real_result(dtype, order)
    correctly_rounded = op.correctly_rounded and real_result
    slots = question.results()

    def under(*, strict: bool = False, relaxed: bool = False) -> Setting:
        precision = precision_of(dtype, strict=strict, arithmetic=arithmetic)
        setting = Setting(dtype, precision, order, sample.shuffled, choices, relaxed=relaxed, strict=strict)
        return replace(setting, arithmetic=arithmetic, asked=asked, forward_mode=question.forward_mode)

    def bounds(setting: Setting, results: Sequence[Bounded] = ()) -> dict[str, Bounded]:
        named = {slot.name: it for slot, it in zip(slots, results or _results(op, question, setting), strict=True)}
        return named | evaluate_identities(op, sample.inputs, sample.attrs, setting)

    made = question.evaluation if question.rough or not isinstance(op, Composite) else None  # it was not sampled
    if made and made.sample is sample and not (choices or arithmetic):
        asked.update(made.setting.asked)
        conformant = bounds(usual := replace(made.setting, asked=asked), made.results)
    else:
        conformant = bounds(usual := under())
    strict = bounds(under(strict=True)) if dtype in HALVES and not question.rough else conformant
    relaxes = question.relaxes and not question.rough
    relaxed = bounds(under(relaxed=True)) if relaxes and usual.depends_on_grade else conformant
    terms = [
        derived(
            name,
            conformant[name],
            strict[name],
            relaxed[name],
            correctly_rounded=correctly_rounded,
            order=order,
            arithmetic=arithmetic,
        )
        for name in conformant
    ]
    answer = terms[: len(slots)]
    if dtype in HALVES and not question.rough:
        answer = _judged_as_a_whole(answer, op, question, usual)
    if terms[len(slots) :] or usual.refusable:
        answer[-1] = replace(answer[-1], identities=tuple(terms[len(slots) :]), refusable=usual.refusable)
    if real_result and op.copies:  # a zero that the op itself writes may have either sign
        return [replace(it, signed_zeros=(it.value == 0) & np.signbit(it.value)) for it in answer]
    if real_result and answer[0].dtype not in COMPLEX and not is_exact(answer[0].dtype):
        zeros = _fixed_zeros(answer[0], sample, dtype, arithmetic) if op.ieee and op.elementwise else None
        if zeros is not None or op.limits:
            answer[0] = replace(answer[0], limits=_limits(op, dtype, arithmetic), signed_zeros=zeros)
    return answer


def _results(op: Op, question: Question, setting: Setting) -> list[Bounded]:
    sample = question.sample
    if isinstance(op, Composite):
        tape = Tape(setting, not (question.rough or setting.dither), excused=question.excused)
        return GraphRun(op, sample.inputs, sample.attrs, tape, sample.constants).results(question.cotangents)
    return evaluate(op, sample.inputs, sample.attrs, question.cotangents, setting, sample.constants)


def _judged_as_a_whole(answer: list[Expected], op: Op, question: Question, usual: Setting) -> list[Expected]:
    if isinstance(op, Composite) and question.order:  # its bounds do not say where a gradient meets a kink
        return answer
    halves = [at for at, it in enumerate(answer) if it.dtype == usual.dtype]

    def dithered(formula: int, run: int) -> list[Bounded]:
        dither = Dither(float_format(usual.dtype), run << 12)
        return _results(op, question, replace(usual, formula=formula, dither=dither, asked={}, met_kink=False))

    @cache
    def by_formula() -> list[dict[int, Figures]]:
        found = []
        for formula in range(usual.formulas):
            runs = [dithered(formula, run) for run in range(RUNS)]
            found.append({at: Yardstick(answer[at]).explained_by([run[at].value for run in runs]) for at in halves})
        return found

    def explained(at: int) -> Figures:
        return max(it[at][0] for it in by_formula()), max(it[at][1] for it in by_formula())

    return [replace(it, explained=partial(explained, at)) if at in halves else it for at, it in enumerate(answer)]


def _limits(op: Op, dtype: str, arithmetic: Arithmetic) -> tuple[float, float] | None:
    """A subnormal number that counts as zero may come out in zero's place."""
    held_in = precision_of(dtype, arithmetic=arithmetic).held_in
    if op.limits is None or held_in is None or not held_in.flushes:
        return op.limits
    return op.limits[0] or -held_in.underflow, op.limits[1] or held_in.underflow


def _fixed_zeros(expected: Expected, sample: Sample, dtype: str, arithmetic: Arithmetic) -> Array:
    """Zeros whose sign is due. Flushing a subnormal may lose it."""
    fixed = (expected.value == 0) & ~expected.open
    for array in sample.flat_inputs().values():
        size = np.abs(widen(array))
        fixed = fixed & ((size == 0) | (size >= precision_of(dtype, arithmetic=arithmetic).smallest_normal))
    return np.asarray(fixed)


def _anything(slot: Slot) -> Expected:
    return Expected(slot.name, slot.dtype, widen(np.zeros(slot.shape, _storage(slot))), np.ones(slot.shape, bool))


def _storage(slot: Slot) -> str:
    return held_as(slot.dtype) if is_exact(slot.dtype) or slot.dtype in COMPLEX else "float64"


def _implied_dtype(stated: Array, check: Check) -> str:
    return "bool" if stated.dtype == bool else check.dtype
