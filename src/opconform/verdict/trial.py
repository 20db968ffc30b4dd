"""A trial: the calls that one check makes, and the verdict on any target's replies to them."""

from __future__ import annotations

import copy
import hashlib
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from opconform.arithmetic import STANDARD, Arithmetic
from opconform.dtypes import Array, dtype_of, is_exact, numpy_dtype
from opconform.errors import InputError
from opconform.extensions import place_of, users_mistake
from opconform.reference.bounds.limits import TooLarge, beyond_limit
from opconform.reference.graphs.composite import Composite, InvalidStep
from opconform.reference.op import BadResult, InvalidInput
from opconform.results.records import Grade, Kind, Status, Verdict
from opconform.suite.check import Check, CheckKind, Tolerance
from opconform.verdict.against import from_other_target, nudged
from opconform.verdict.differences import Differences
from opconform.verdict.evidence import evidence
from opconform.verdict.expected import Candidate, Expected, with_declared_cost
from opconform.verdict.expecting import candidates_for, likeliest_candidate, pose
from opconform.verdict.graphs import symbolic_shapes
from opconform.verdict.judging import Outputs, form_fault, judge_outputs
from opconform.verdict.kernels import kernel_fault, patterns_for
from opconform.verdict.question import Question
from opconform.verdict.random.experiment import Experiment
from opconform.verdict.random.taps import Untappable, is_random
from opconform.worker.errors import is_accident
from opconform.worker.messages import Call, Reply

# When the calls of one check end differently, the first of these decides. A refusal comes after the failures,
# so that it cannot hide them.
_TROUBLE = (Status.CRASH, Status.TIMEOUT, Status.FALLBACK, Status.ERROR)
_DECLINED = (Status.UNMAPPED, Status.UNSUPPORTED)


class Trial:
    """Keep one for all the targets of a check: its expectations are worked out once for each arithmetic."""

    def __init__(
        self, check: Check, *, trace: bool = False, rough: bool = False, candidates: list[Candidate] | None = None
    ) -> None:
        self.check = check
        if candidates is not None:  # worked out earlier, by an export
            self.candidates = candidates
        self.arithmetic = STANDARD
        self._standard: Trial | None = None  # not itself: a cycle would keep its arrays until a collection
        self._declared: dict[Arithmetic, Trial] = {}  # shared by them all
        self._trace = trace
        self._differences: Differences | None = None
        self.experiment: Experiment | None = None  # if it draws random numbers
        self._verdicts: dict[tuple[str, Grade], Verdict] = {}
        with _refusing(check):
            self.questions = [replace(it, rough=True) if rough else it for it in self._plan()]
            self._shapes = symbolic_shapes([it.sample for it in self.questions], (it.fed() for it in self.questions))
            tables = (it.sample.expected or it.sample.expected_tangents for it in self.questions)
            if any(tables) and not self._differences:
                _ = self.candidates  # so that a table that cannot be right is refused before anything runs

    def _plan(self) -> list[Question]:
        check = self.check
        samples = check.build()
        if any(is_random(check.definition, sample.attrs) for sample in samples):
            self.experiment = Experiment.plan(check, samples)
            return self.experiment.questions
        questions = [pose(check, check.definition, sample) for sample in samples]
        differentiated = Question.in_forward_mode if check.kind is CheckKind.JVP else Question.differentiated
        for _ in range(check.kind.order - check.kind.by_differences):
            # What has no outputs has no derivative, so it is asked as it is.
            questions = [differentiated(question) if question.outputs else question for question in questions]
        if check.kind.by_differences and questions[0].outputs:
            self._differences = Differences.plan(questions[0], check.dtype, check.step)
            return self._differences.questions
        return questions

    def under(self, arithmetic: Arithmetic) -> Trial:
        """The same calls, with allowances for a declared arithmetic."""
        if arithmetic and not isinstance(self.check.definition, Composite):  # whose steps may have any dtype
            dtypes = {dtype_of(array) for it in self.questions for array in it.tensors().values()}
            dtypes |= {slot.dtype for it in self.questions for slot in it.outputs}
            arithmetic = arithmetic.concerning({self.check.dtype, *dtypes})
        if arithmetic == STANDARD:
            return self._standard or self
        if arithmetic not in self._declared:
            trial = self._declared[arithmetic] = copy.copy(self)
            trial._standard = self._standard or self
            vars(trial).pop("candidates", None)
            trial.arithmetic, trial._verdicts, trial.calls = arithmetic, {}, self.calls
            trial.questions = [replace(it, arithmetic=arithmetic) for it in self.questions]
        return self._declared[arithmetic]

    def excusing(self, errors: Sequence[Mapping[int, Sequence[Array]]]) -> Trial:
        """The same trial of a graph, with what its steps were seen to get wrong added to their bounds."""
        samples = [it.sample.without_answers() for it in self.questions]
        trial = Trial(replace(self.check, build=samples.copy, tolerance=None, kernels={}))
        trial.questions = [replace(it, excused=more) for it, more in zip(trial.questions, errors, strict=True)]
        return trial.under(self.arithmetic)

    def likeliest(self) -> Trial:
        """Far quicker on large graphs, and what passes it passes this. What fails it must be judged by this."""
        trial = copy.copy(self)
        with _refusing(self.check):
            trial.candidates, trial._verdicts = [likeliest_candidate(self.questions, self.check.dtype)], {}
        return trial

    @cached_property
    def elements(self) -> int:
        """Of all its inputs and results."""
        fed = sum(tensor.data.size for call in self.calls for tensor in call.tensors)
        return fed + sum(math.prod(slot.shape) for question in self.questions for slot in question.outputs)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        if self.experiment:
            return self.experiment.calls(trace=self._trace, shapes=self._shapes)
        return tuple(
            question.call(alone=self._may_spoil_a_batch(sample), trace=self._trace, shapes=self._shapes)
            for sample, question in enumerate(self.questions)
        )

    def _may_spoil_a_batch(self, sample: int) -> bool:
        """Invalid inputs raise, and integer division traps. Finding either in a batch takes many compilations."""
        question = self.questions[sample]
        on_integers = is_exact(self.check.dtype) and question.op is not None and question.op.elementwise
        return not question.outputs or (on_integers and self._may_raise(sample))

    def calls_for(self, target: str) -> tuple[Call, ...]:
        if patterns_for(self.check, target) is None:
            return self.calls
        if self.experiment:
            return self.experiment.calls(trace=True, shapes=self._shapes)
        return tuple(replace(call, trace=True) for call in self.calls)

    @property
    def calls_for_other_target(self) -> tuple[Call, ...]:
        """Those of the target that `--against` names, which must also give an allowance if nothing else does."""
        if self.experiment:
            return ()
        stated = self.check.tolerance is not None and not self._differences
        return self.calls if stated or self.questions[0].op else self.calls + nudged(self.calls)

    @cached_property
    def candidates(self) -> list[Candidate]:
        with _refusing(self.check):
            return candidates_for(self.questions, self.check.dtype, None if self._differences else self.check.tolerance)

    def recall(self, verdict: Verdict, profile: Grade) -> None:
        """Take an earlier verdict for replies that have its digest."""
        self._verdicts.setdefault((verdict.digest or "", profile), verdict)

    def judge(
        self, replies: Sequence[Reply], *, profile: Grade, target: str, against: Sequence[Reply] | None = None
    ) -> Verdict:
        """`replies` has one for each call. With `against`, another target's replies take the reference's place."""
        against = None if self.experiment else against  # another target's draws say nothing of these
        answered, replies, against = replies, as_computed(replies), against and as_computed(against)
        traced = [reply.kernels for reply in replies if reply.kernels is not None]
        kernels = tuple(dict.fromkeys(kernel for kernels in traced for kernel in kernels)) if traced else None
        verdict = self._trouble(replies) or self._others_trouble(against) or self._on_values(replies, profile, against)
        if not verdict.status.failed:
            verdict = self._declined(replies) or self._misconduct(verdict, replies, target, kernels) or verdict
        elif verdict.bad:
            verdict = self._with_changed_inputs(verdict, replies)
        if not verdict.status.failed:
            verdict = self._trouble(answered) or verdict
        return replace(
            verdict,
            route=next((reply.route for reply in replies if reply.route), None),
            kernels=kernels,
            computed_in=next((reply.computed_in for reply in replies if reply.computed_in), None),
            seconds=round(sum(reply.seconds for reply in replies), 5),
        )

    def _with_changed_inputs(self, verdict: Verdict, replies: Sequence[Reply]) -> Verdict:
        """They count as failing elements too, or a baseline that knows the wrong values would hide them."""
        pairs = zip(self.questions, replies, strict=True)
        changed = [(name, it.fed().get(name)) for it, reply in pairs for name in it.wrongly_changed(reply.mutated)]
        if not changed:
            return verdict
        count = sum(1 if array is None else array.size for _, array in changed)
        remark = f"it also changed its input {', '.join(dict(changed))}"
        return replace(
            verdict,
            bad=verdict.bad + count,
            special=(verdict.special or 0) + count,
            judged=verdict.judged + count,
            message="; ".join(filter(None, [verdict.message, remark])),
        )

    def _trouble(self, replies: Sequence[Reply]) -> Verdict | None:
        for status in _TROUBLE:
            for sample, reply in enumerate(replies):
                if reply.outcome != status.value:
                    continue
                if status is not Status.ERROR or is_accident(reply.message) or not self._may_raise(sample):
                    return Verdict(
                        status=status, message=reply.message, evidence=evidence(self.questions[sample], sample)
                    )
        return None

    def _others_trouble(self, against: Sequence[Reply] | None) -> Verdict | None:
        """The other target gets no records of its own, so its failures must show in this one's."""
        if against is None:
            return None
        ended = next((reply for reply in against if reply.outcome in (Status.CRASH, Status.TIMEOUT)), None)
        found = Verdict(status=Status(ended.outcome), message=ended.message) if ended else None
        if found := found or self._trouble(against[: len(self.calls)]):
            message = f"nothing to compare with: the other target's status is {found.status.value}: {found.message}"
            return replace(found, status=Status.ERROR, message=message)
        return None

    def _may_raise(self, sample: int) -> bool:
        """On invalid inputs, on a result that is wholly open, and on integers, which have no NaN to give instead."""
        question = self.questions[sample]
        if question.op is None or self._differences:
            return question.sample.raises
        if self.experiment:
            return not question.outputs
        answer = self.candidates[0].outputs[sample]
        if answer is None or any(expected.refusable for expected in answer):
            return True
        if self.check.kind.order == 0 and question.op.elementwise and is_exact(self.check.dtype):
            return any(expected.open.any() for expected in answer)
        terms = [term for expected in answer for term in (expected, *expected.identities)]
        return all(term.open.size and term.open.all() for term in terms)

    def _declined(self, replies: Sequence[Reply]) -> Verdict | None:
        for status in _DECLINED:
            for question, reply in zip(self.questions, replies, strict=True):
                # A backend that has run the op, and then declines invalid inputs for it, has refused them.
                excused = not question.outputs and any(other.outcome == "ok" for other in replies)
                if reply.outcome == status.value and not excused:
                    return Verdict(status=status, message=reply.message)
        return None

    def _misconduct(
        self, verdict: Verdict, replies: Sequence[Reply], target: str, kernels: Sequence[str] | None
    ) -> Verdict | None:
        """What fails a check although its values are right."""
        for sample, (question, reply) in enumerate(zip(self.questions, replies, strict=True)):
            if changed := question.wrongly_changed(reply.mutated):
                kind, message = Kind.MUTATED, f"the op changed its input {', '.join(changed)}"
            elif question.sample.raises and reply.outcome == "ok":
                shapes = [list(tensor.shape) for tensor in reply.outputs]
                kind, message = Kind.ACCEPTED, f"invalid inputs were accepted, and gave results of shapes {shapes}"
            else:
                continue
            return Verdict(status=Status.FAIL, kind=kind, message=message, evidence=evidence(question, sample))
        patterns = patterns_for(self.check, target)
        if patterns is not None and (fault := kernel_fault(patterns, kernels)):
            return replace(verdict, status=Status.FAIL, kind=Kind.KERNELS, message=fault, worst=())
        return None

    def _on_values(self, replies: Sequence[Reply], profile: Grade, against: Sequence[Reply] | None) -> Verdict:
        outputs = _outputs(replies)
        if all(arrays is None for arrays in outputs):
            refused = all(question.sample.raises for question in self.questions)
            return Verdict(status=Status.PASS if refused else Status.SURVIVED)
        if self.experiment:
            with _refusing(self.check):
                return self.experiment.judge(self.questions, outputs, profile)
        digest = _digest(replies)
        if against is not None:
            return replace(self._against(outputs, against, profile), digest=digest)
        if (digest, profile) not in self._verdicts:  # modes often agree bit for bit
            self._verdicts[digest, profile] = replace(self._by_reference(outputs, profile), digest=digest)
        return self._verdicts[digest, profile]

    def _by_reference(self, outputs: Outputs, profile: Grade) -> Verdict:
        if self._differences is None:
            return judge_outputs(self.questions, self.candidates, outputs, profile)
        results = [arrays for arrays in outputs if arrays is not None]
        if len(results) < len(outputs):
            return Verdict(status=Status.SURVIVED)  # some call was declined, which decides instead
        answers = [answer or () for answer in self.candidates[0].outputs]
        for answer, arrays in zip(answers, results, strict=True):
            if fault := form_fault(answer, arrays):
                return Verdict(status=Status.FAIL, kind=fault[0], message=fault[1])
        by_differences, by_autodiff = self._differences.jacobians(results)
        expected = self._jacobian(self._differences, by_differences, self.check.tolerance)
        if self.arithmetic and self.check.tolerance:
            own, standard = (it._jacobian(self._differences, by_differences) for it in (self, self.under(STANDARD)))
            expected = with_declared_cost(expected, own, standard)
        return judge_outputs([self._differences.function], [Candidate({}, [(expected,)])], [[by_autodiff]], profile)

    def _jacobian(self, differences: Differences, measured: Array, stated: Tolerance | None = None) -> Expected:
        return differences.expected(measured, [answer or () for answer in self.candidates[0].outputs], stated)

    def _against(self, outputs: Outputs, against: Sequence[Reply], profile: Grade) -> Verdict:
        if stopped := self._declined(against[: len(self.calls)]):
            message = f"nothing to compare with: the other target's status is {stopped.status.value}"
            return Verdict(status=Status.UNSUPPORTED, message=message)
        tolerance = None if self._differences else self.check.tolerance
        candidate = from_other_target(self.questions, self.candidates, _outputs(against), tolerance)
        return judge_outputs(self.questions, [candidate], outputs, profile)


@contextmanager
def _refusing(check: Check) -> Iterator[None]:
    """What the reference cannot work with is a fault of the case."""
    try:
        yield
    except Untappable as error:
        raise InputError(f"{check.id}: {error}", check.source, error.hint) from None
    except InvalidInput as error:
        hint = "correct the case or, if the backend is meant to refuse these inputs, add `raises: true`"
        place, op = check.source, check.definition
        if isinstance(error, InvalidStep) and isinstance(op, Composite) and op.lines:
            place, hint = replace(place, line=op.lines[error.line]), "correct this line, or the case's inputs"
        raise InputError(f"{check.id}: {error}", place, hint) from None
    except BadResult as error:
        hint = "return a Value made with the primitives of opconform.define, which carry the error bound"
        raise InputError(str(error), place_of(error.op), hint) from None
    except TooLarge:
        cause = f"its result, or a step towards it, is {beyond_limit()}"
        raise InputError(f"{check.id}: {cause}", check.source) from None
    except MemoryError:
        raise InputError(f"{check.id}: its result is too large to hold in memory", check.source) from None
    except OverflowError:
        raise InputError(f"{check.id}: an attribute is too large to compute with", check.source) from None
    except Exception as error:
        op = check.definition
        defined = op.ops.values() if isinstance(op, Composite) else [op] if op else []
        raise users_mistake(error, {str(place_of(it).path) for it in defined}) or error from None


def as_computed(replies: Sequence[Reply]) -> list[Reply]:
    """A `fallback` that has results must not hide wrong ones, so it counts only once all else is right."""
    return [replace(it, outcome="ok") if it.outcome == "fallback" and it.outputs else it for it in replies]


def _outputs(replies: Sequence[Reply]) -> list[list[Array] | None]:
    return [
        [tensor.data.view(numpy_dtype(tensor.dtype)) for tensor in reply.outputs] if reply.outcome == "ok" else None
        for reply in replies
    ]


def _digest(replies: Sequence[Reply]) -> str:
    digest = hashlib.sha256()
    for reply in replies:
        digest.update(reply.outcome.encode())
        for tensor in reply.outputs:
            digest.update(f"{tensor.dtype}{tensor.shape}".encode())
            digest.update(tensor.data.tobytes())
    return digest.hexdigest()[:16]
