"""Find cases that load, but that would fail a correct kernel or pass a wrong one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.dtypes import Array, float_format, is_exact, narrow, numpy_dtype
from opconform.errors import InputError
from opconform.reference.graphs.composite import is_graph
from opconform.results.records import Grade, Status
from opconform.suite.cases import misspelt_op
from opconform.suite.check import Check, CheckKind, Sample
from opconform.suite.load import is_shipped
from opconform.verdict.compare import Comparison
from opconform.verdict.expected import Candidate, Expected
from opconform.verdict.question import Question
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply
from opconform.worker.tensor import Tensor

_PROFILE = Grade.CONFORMANT
_FEW_DRAWS = 2048  # with fewer, a chance of 0.5 is not told from one of 0.6


@dataclass(frozen=True)
class Complaint:
    problem: InputError
    is_error: bool = True

    def __str__(self) -> str:
        return f"{'error' if self.is_error else 'warning'}: {self.problem}"


def lint_checks(checks: Sequence[Check]) -> Iterator[Complaint]:
    for op, check in {check.op: check for check in reversed(checks) if check.definition is None}.items():
        if known := misspelt_op(op):
            differs = "its inputs, attributes or expected values are not those of the catalogue's op"
            hint = differs if known == op else f"did you mean '{known}'?"
            problem = InputError(f"'{op}' is taken for a custom op", check.source, hint)
            yield Complaint(problem, is_error=False)
    for check in checks:
        try:
            yield from _lint(check)
        except InputError as error:
            yield Complaint(error)


def _lint(check: Check) -> Iterator[Complaint]:
    trial = Trial(replace(check, kernels={}))
    if check.kind.by_differences:  # both sides come from the backend, so nothing is stated
        return
    if trial.experiment:
        _require_refusals(trial)
        # A scalar cannot draw more than once a call. Its check is of the shape, and of a new draw each time.
        is_scalar = all(not slot.shape for question in trial.questions for slot in question.outputs)
        if 0 < (count := trial.experiment.fewest_draws) < _FEW_DRAWS and not is_scalar:
            problem = _problem(check, f"a step makes only {count:,} draws, so a large bias would pass", "draw more")
            yield Complaint(problem, is_error=is_shipped(check.source.path))
        return
    if check.definition:
        _require_refusals(trial)
        if _states_answers(trial):
            _require_agreement(trial)
        if check.tolerance and not any(_attainable(trial, found) for found in _reference(trial).candidates):
            cause = f"even the correctly rounded {check.dtype} result is outside the tolerance"
            yield Complaint(_problem(check, cause, "widen it, or leave it out to have it derived"), is_error=False)
    if is_graph(check.definition) and (share := _open_share(trial.candidates[0])) > 0.5:
        hint = "keep its values clear of poles, jumps and overflow, or choose a wider dtype"
        problem = _problem(check, f"{share:.0%} of its elements are open, so any value passes there", hint)
        yield Complaint(problem, is_error=is_shipped(check.source.path))
    if _passes(trial, _zeros(trial.candidates[0])) and not any(map(_is_zero, trial.candidates)):
        hint = "tighten the tolerance" if check.tolerance else "choose inputs whose result does not cancel"
        yield Complaint(_problem(check, "an all-zero output would pass", hint), is_error=is_shipped(check.source.path))
    elif all(map(_has_size, trial.candidates)) and _passes(trial, _too_large(trial.candidates[0])):
        hint = "tighten the tolerance" if check.tolerance else "choose inputs that cancel less, or more of them"
        problem = _problem(check, "an output that is 10% too large would pass", hint)
        yield Complaint(problem, is_error=is_shipped(check.source.path))


def _problem(check: Check, cause: str, hint: str | None = None) -> InputError:
    return InputError(f"{check.id}: {cause}", check.source, hint)


def _with_samples(check: Check, samples: Sequence[Sample]) -> Trial:
    return Trial(replace(check, build=lambda: samples, tolerance=None))


def _reference(trial: Trial) -> Trial:
    """The same trial, without what its case states about the answer."""
    samples = [question.sample for question in trial.questions]
    return _with_samples(trial.check, [it.without_answers() for it in samples])


def _require_refusals(trial: Trial) -> None:
    for question in trial.questions:
        if question.sample.raises:
            try:
                _with_samples(trial.check, [replace(question.sample, raises=False)])
            except InputError:
                continue
            cause = "it says `raises`, but the reference does not refuse these inputs"
            raise _problem(trial.check, cause, "a correct backend would fail; remove `raises`")


def _literals(question: Question) -> list[Array | None]:
    if question.order == 0:
        return list(question.sample.expected or ())
    return question.stated_derivatives()


def _states_answers(trial: Trial) -> bool:
    read = trial.check.kind in (CheckKind.FORWARD, CheckKind.GRAD, CheckKind.JVP)
    return read and any(literal is not None for question in trial.questions for literal in _literals(question))


def _require_agreement(trial: Trial) -> None:
    """What is stated may follow any one of the op's conventions."""
    disagreements = [next(_disagreements(trial, found), None) for found in _reference(trial).candidates]
    if all(disagreements):
        raise _problem(trial.check, str(disagreements[0]), "correct it, or leave it out to use the reference")


def _disagreements(trial: Trial, reference: Candidate) -> Iterator[str]:
    for question, answer, true in zip(trial.questions, trial.candidates[0].outputs, reference.outputs, strict=True):
        for literal, stated, derived in zip(_literals(question), answer or (), true or (), strict=False):
            if literal is not None and (cause := _disagreement(literal, stated, derived)):
                yield cause


def _disagreement(literal: Array, stated: Expected, derived: Expected) -> str | None:
    if literal.shape != derived.value.shape:
        return f"{stated.name} is stated with shape {list(literal.shape)}, but has {list(derived.value.shape)}"
    if stated.dtype != derived.dtype:
        return f"{stated.name} is stated as {stated.dtype}, but is {derived.dtype}"
    allowed = np.nan_to_num(stated.allowance(_PROFILE))
    if not is_exact(derived.dtype):
        allowed = np.fmax(allowed, float_format(derived.dtype).ulp(derived.value))  # a table is rounded
    if derived.loose is not None:
        allowed = allowed + np.where(derived.loose, derived.allowance(_PROFILE), 0.0)  # either side of a kink
    distance = Comparison(replace(derived, signed_zeros=None), literal, _PROFILE).distance
    if not (wrong := distance > allowed).any():
        return None
    index = np.unravel_index(np.argmax(np.where(wrong, distance, -1.0)), literal.shape)
    return (
        f"{stated.name} at {list(map(int, index))} is stated as {literal[index]}, but the reference gives "
        f"{derived.value[index]} ({np.count_nonzero(wrong)} of {wrong.size} elements disagree)"
    )


def _passes(trial: Trial, replies: Sequence[Reply]) -> bool:
    return trial.judge(replies, profile=_PROFILE, target="").status is Status.PASS


def _replies(outputs: Sequence[Sequence[Array] | None]) -> list[Reply]:
    return [Reply("ok", tuple(map(Tensor.of, arrays))) if arrays else Reply("error") for arrays in outputs]


def _zeros(candidate: Candidate) -> list[Reply]:
    return _replies(
        [[np.zeros(it.value.shape, numpy_dtype(it.dtype)) for it in answer or ()] for answer in candidate.outputs]
    )


def _too_large(candidate: Candidate) -> list[Reply]:
    def enlarged(expected: Expected) -> Array:
        with np.errstate(all="ignore"):
            return expected.value if is_exact(expected.dtype) else narrow(expected.value * 1.1, expected.dtype)

    return _replies([list(map(enlarged, answer or ())) for answer in candidate.outputs])


def _has_size(candidate: Candidate) -> bool:
    """Whether some result is large enough that a value 10% larger should fail."""
    floats = [it for answer in candidate.outputs for it in answer or () if not is_exact(it.dtype)]
    floats = [it for it in floats if float_format(it.dtype).precision > 2]  # in float4, 10% more is the same number
    sizes = [np.where(it.open | _negligible(it), 0.0, np.abs(it.value)) for it in floats]
    # A sum over many kinks has more latitude than that, whatever its inputs.
    return any((np.isfinite(size) & (size > 10 * it.spread)).any() for it, size in zip(floats, sizes, strict=True))


def _attainable(trial: Trial, reference: Candidate) -> bool:
    """Whether the correctly rounded result passes. Where there is a choice of results, there is no one such."""
    answers = [answer or () for answer in reference.outputs]
    if not any(answers) or any(it.loose is not None and it.loose.any() for answer in answers for it in answer):
        return True
    return _passes(trial, _replies([[narrow(it.value, it.dtype) for it in answer] for answer in answers]))


def _open_share(candidate: Candidate) -> float:
    masks = [it.open for answer in candidate.outputs for it in answer or ()]
    return sum(int(mask.sum()) for mask in masks) / max(1, sum(mask.size for mask in masks))


def _is_zero(candidate: Candidate) -> bool:
    return all((_negligible(it) | it.open).all() for answer in candidate.outputs for it in answer or ())


def _negligible(expected: Expected) -> Array:
    """Where zero is a right answer: after underflow, at a kink, or within the reference's own rounding."""
    if is_exact(expected.dtype):
        return np.asarray(expected.value == 0)
    form, size = float_format(expected.dtype), np.abs(expected.value)
    derived = expected.allowances.get(_PROFILE, np.zeros(size.shape))
    noise = derived * (float_format("float64").unit_roundoff / form.unit_roundoff)
    choice = expected.loose is not None and expected.loose & (size <= derived)
    return np.asarray((size < form.smallest_normal) | (size <= noise) | choice)


Finding = Complaint  # its name in the first release
