"""The steps of a graph as checks of their own, on the reference's values, and what their errors explain."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.dtypes import Array, narrow, numpy_dtype
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.bounds.value import OPEN
from opconform.reference.graphs.composite import Composite, GraphRun, is_graph
from opconform.reference.graphs.sampled import Sampled
from opconform.reference.graphs.tape import Application, Tape
from opconform.results.records import Grade, Kind
from opconform.suite.check import Check, CheckKind, Sample
from opconform.verdict.compare import Comparison
from opconform.verdict.expected import Expected
from opconform.verdict.judging import form_fault
from opconform.verdict.question import Question
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

_KINDS = (CheckKind.FORWARD, CheckKind.GRAD)


@dataclass(frozen=True, eq=False)
class LoneStep:
    """A step, or its derivative, with a sample for each time that it is applied."""

    trial: Trial
    step: int
    line: int
    places: tuple[tuple[int, int], ...]  # for each sample: which of the graph's it is from, and where on that tape
    varied: tuple[str, ...]  # the inputs whose gradients the graph uses

    def errors(self, replies: Sequence[Reply], profile: Grade) -> list[list[Array]]:
        """As `errors_of`, but of a VJP only for the gradients that the graph uses."""
        found = []
        for question, errors in zip(self.trial.questions, errors_of(self.trial, replies, profile), strict=True):
            if errors and question.order and not question.forward_mode:
                by_input = dict(zip(question.differentiable_inputs(), errors, strict=True))
                errors = [by_input[name] for name in self.varied]
            found.append(errors)
        return found


def errors_of(trial: Trial, replies: Sequence[Reply], profile: Grade) -> list[list[Array]]:
    """For each sample and result: how far the backend is off where it fails, as a bound to add."""
    found = []
    for sample, reply in enumerate(replies):
        got = [tensor.data.view(numpy_dtype(tensor.dtype)) for tensor in reply.outputs]
        answers = [answer for it in trial.candidates if (answer := it.outputs[sample])]
        options = [_errors(answer, got, profile) for answer in answers if not form_fault(answer, got)]
        found.append(min(options, key=lambda it: sum(map(np.count_nonzero, it)), default=[]))
    return found


def has_lone_steps(trial: Trial) -> bool:
    """Whether it is of a graph whose steps can be judged one by one."""
    check, has_results = trial.check, all(question.outputs for question in trial.questions)
    return is_graph(check.definition) and has_results and not (check.kind.by_differences or trial.experiment)


def lone_steps(trial: Trial, *, constants: bool) -> list[LoneStep]:
    """With `constants`, what is constant in the graph stays so."""
    runs = [_run(question, trial.check.dtype) for question in trial.questions]
    alike: dict[tuple[int, int, tuple[str, ...]], list[tuple[int, int]]] = {}
    for sample, run in enumerate(runs):
        for position, it in enumerate(run.tape.applied):
            if it.step is not None and it.order < len(_KINDS):
                varied = tuple(it.varied) if it.order else ()
                alike.setdefault((it.step, it.order, varied), []).append((sample, position))
    steps, written = [], runs[0].op.graph(runs[0].attrs).every_step()
    for (step, _, varied), places in alike.items():
        samples = [
            _sample(runs[sample].tape.applied[position], runs[sample], trial.questions[sample].sample, constants)
            for sample, position in places
        ]
        first = runs[places[0][0]].tape.applied[places[0][1]]
        is_jvp = first.order and trial.check.kind is CheckKind.JVP
        kind, source = CheckKind.JVP if is_jvp else _KINDS[first.order], trial.check.source
        check = Check(first.op.name, f"step-{step}", first.dtype, kind, samples.copy, source, definition=first.op)
        steps.append(LoneStep(Trial(check).under(trial.arithmetic), step, written[step].line, tuple(places), varied))
    return steps


def _run(question: Question, dtype: str) -> GraphRun:
    sample = question.sample
    assert isinstance(question.op, Composite)
    setting = Setting(dtype, precision_of(dtype), question.order, sample.shuffled, forward_mode=question.forward_mode)
    run = GraphRun(question.op, sample.inputs, sample.attrs, Tape(setting, sampling=False), sample.constants)
    run.results(question.cotangents)
    return run


def _sample(application: Application, run: GraphRun, whole: Sample, keeps_constants: bool) -> Sample:
    def rounded(value: Sampled) -> Array:
        return narrow(value.value, value.dtype)

    params = run.op.graph(run.attrs).params
    operands = application.operands()
    given = {name: params[run.params[value]] for name, value in operands.items() if value in run.params}
    kinds = {name: "scalar" if it.role == "number" else whole.constants.get(it.name) for name, it in given.items()}
    constants = {name: kind for name, kind in kinds.items() if kind}
    sample = Sample(
        {
            name: tuple(map(rounded, it)) if isinstance(it, tuple) else rounded(it)
            for name, it in application.inputs.items()
        },
        application.attrs,
        {name: whole.layouts[param.name] for name, param in given.items() if param.name in whole.layouts},
        shuffled=whole.shuffled,
    )
    if seeds := tuple(value.value for value in application.cotangents):
        in_forward_mode = run.tape.setting.forward_mode
        sample = (
            replace(sample, tangents=dict(zip(application.varied, seeds, strict=True)))
            if in_forward_mode
            else replace(sample, cotangents=seeds)
        )
    return replace(sample, constants=constants) if keeps_constants and len(constants) < len(operands) else sample


def _errors(answer: Sequence[Expected], got: Sequence[Array], profile: Grade) -> list[Array]:
    errors = []
    for expected, array in zip(answer, got, strict=True):
        comparison = Comparison(expected, array, profile)
        off = np.where(comparison.bad, comparison.distance, 0.0)
        if (
            comparison.kind is Kind.INACCURATE
        ):  # an approximation errs elsewhere on the slightly other values of a graph
            off = np.full(off.shape, off.max())
        # Of a wrong integer or NaN nothing follows that could be judged.
        errors.append(np.where(np.isinf(off) | ((off > 0) & (not expected.allowances)), OPEN, off))
    return errors
