"""Read every sign in the replies that failed a trial."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from opconform.dtypes import numpy_dtype
from opconform.results.records import Grade, Kind, Status, Verdict
from opconform.results.signs import Sign
from opconform.verdict.judging import closest_comparisons
from opconform.verdict.signs import guesses, inputs, places, values
from opconform.verdict.signs.failure import Failure, Miss
from opconform.verdict.trial import Trial, as_computed
from opconform.worker.messages import Reply


def read_signs(trial: Trial, replies: Sequence[Reply], verdict: Verdict, profile: Grade) -> dict[str, str]:
    """For a verdict that was reached by the reference."""
    if verdict.kind is Kind.MUTATED:
        return {Sign.OVERWRITTEN.value: ""}
    if not verdict.status.failed or trial.check.kind.by_differences or verdict.kind in (Kind.ACCEPTED, Kind.KERNELS):
        return {}
    if trial.experiment:  # whose message says what is wrong
        return {}
    found = []
    # A hint must never cost the verdict, whatever a backend returns.
    with np.errstate(all="ignore"), suppress(ValueError, MemoryError):
        failure = _failure(trial, as_computed(replies), verdict, profile)
        readers = (values,) if failure.as_a_whole else (guesses, inputs, values, places)
        found = [sign for module in readers if failure.misses for sign in module.read(failure)]
    return {sign.value: detail for sign, detail in found if detail is not None}


def _failure(trial: Trial, replies: Sequence[Reply], verdict: Verdict, profile: Grade) -> Failure:
    outputs = [
        [tensor.data.view(numpy_dtype(tensor.dtype)) for tensor in reply.outputs] if reply.outcome == "ok" else None
        for reply in replies
    ]
    questions, misses, passed = trial.questions, [], []
    if verdict.status is Status.FAIL:
        by_sample = closest_comparisons(questions, trial.candidates, outputs, profile)
        for question, got, compared in zip(questions, outputs, by_sample, strict=True):
            if compared is None or any(it.kind for it in compared):
                misses.append(Miss(question, got, compared or []))
            elif compared:
                passed.append(question)
        if not misses and verdict.worst and verdict.kind is not Kind.INCONSISTENT:  # a result fails as a whole
            at, name = verdict.worst[0].sample, verdict.worst[0].output
            whole = [it for it in by_sample[at] or () if it.expected.name == name]
            return Failure(trial.check, profile, [Miss(questions[at], outputs[at], whole)], [], as_a_whole=True)
    else:
        pairs = zip(questions, replies, strict=True)
        misses = [Miss(it, None, []) for it, reply in pairs if reply.outcome == verdict.status and it.outputs]
    return Failure(trial.check, profile, misses, passed)
