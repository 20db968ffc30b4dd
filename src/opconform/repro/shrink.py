"""Shrink a failure: keep each change to its sample after which it still fails the same way."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.errors import InputError
from opconform.reference.graphs.composite import Composite, is_graph
from opconform.reference.op import Op
from opconform.repro import moves, sizes
from opconform.repro.attempts import Replay, with_sample
from opconform.repro.graph_moves import plainer_attributes, smaller_graphs
from opconform.suite.check import Check, Sample
from opconform.verdict.trial import Trial

Run = Callable[[Trial], Replay]
_MOST_RUNS = 64  # of elements in one tensor, to make plainer


class _OutOfTime(Exception):
    pass


def isolate(failure: Replay, run: Run) -> Replay | None:
    """One sample of the check that fails as the whole does."""
    check = failure.check
    samples = check.build()
    if len(samples) == 1:
        return failure
    if samples[0].shapes and failure.trial.experiment:
        return failure
    if samples[0].shapes:
        findings = (run(Trial(replace(check, build=some.copy))) for some in _at_fewer_sizes(samples))
        return next((finding for finding in findings if finding.symptom == failure.symptom), None)
    blamed = [element.sample for element in failure.verdict.worst]
    blamed += [failure.verdict.evidence.sample] if failure.verdict.evidence else []
    blamed = [] if failure.trial.experiment else blamed  # there they count calls
    candidates = (samples[at] for at in dict.fromkeys([*blamed, *range(len(samples))]))
    if _is_elementwise(check):  # two samples may each be right, and disagree
        groups = [[samples[at] for at in order] for order in itertools.permutations(set(blamed), 2)]
        groups.append([sample for sample in samples if sample.attrs == samples[blamed[0] if blamed else 0].attrs])
        candidates = (sample for sample in itertools.chain(candidates, map(moves.joined, groups)))
    findings = (run(Trial(with_sample(check, sample))) for sample in candidates)
    return next((finding for finding in findings if finding.symptom == failure.symptom), None)


def _at_fewer_sizes(samples: Sequence[Sample]) -> Iterator[list[Sample]]:
    """Smaller sets of a check's samples: one with fixed sizes, one with symbolic sizes, or two in a row."""
    yield from ([replace(sample, shapes={})] for sample in samples)
    yield from ([sample] for sample in samples)
    free = [replace(it.without_answers(), cotangents=None, tangents=None) for it in samples]
    yield from ([sizes.tiled_like(second, first), second] for first, second in itertools.permutations(free, 2))


class Shrinker:
    """Greedy, so it ends at a sample that no single move improves, or when its time is up."""

    def __init__(
        self, failure: Replay, run: Run, seconds: float, enough: Callable[[Replay], bool] = lambda best: False
    ) -> None:
        """`enough` is asked whenever a graph can lose no more steps, and may spare the rest of the work."""
        self._enough = enough
        self.best, self.runs, self.finished = failure, 0, False
        self._run, self._deadline = run, time.monotonic() + seconds
        self._seen = {_fingerprint(failure.check)}

    def shrink(self) -> Replay:
        with contextlib.suppress(_OutOfTime):
            if len(self.best.check.build()) == 1 and self._unpin():
                self._shrink()
            self.finished = True
        return self.best

    @property
    def _sample(self) -> Sample:
        return self.best.sample

    def _shrink(self) -> None:
        before = None
        while before is not self.best:
            before = self.best
            while is_graph(self.best.check.definition) and any(map(self._try_check, smaller_graphs(self.best.check))):
                pass
            if self._enough(self.best):
                return
            self._drop_details()
            if _is_elementwise(self.best.check):
                self._keep_worst_element()
            for axes in moves.axis_groups(self._sample):
                self._cut(axes)
            while (lower := moves.squeezed(self._sample)) and self._try(lower):
                pass
            # A stated tolerance, or an allowance for random inputs, would not hold for other values.
            if self.best.check.tolerance is None and not self._sample.shuffled:
                for name in moves.tensors(self._sample):
                    self._simplify(name)

    def _unpin(self) -> bool:
        """Let the reference supply the answers, since those that the case states hold for its own inputs only."""
        check, sample = self.best.check, self._sample
        if check.definition is None or sample.raises:
            return False
        free = sample.without_answers()
        if not self._try_check(replace(with_sample(check, free), tolerance=None)):
            self._try(free)
        return not self._sample.states_answers

    def _drop_details(self) -> None:
        self._try(replace(self._sample, shuffled=False))
        self._try(replace(self._sample, layouts={}))
        self._try(replace(self._sample, shapes={}))
        for name in self._sample.constants:
            self._try(
                replace(self._sample, constants={key: it for key, it in self._sample.constants.items() if key != name})
            )
        op = self.best.check.definition
        while op and not isinstance(op, Composite):
            if not any(
                self._try(replace(self._sample, attrs=_stated(op, it)))
                for it in plainer_attributes(op, self._sample.attrs)
            ):
                break
        if self.best.trial.questions[0].forward_mode:
            ones = {name: np.ones(()) for name in self.best.trial.questions[0].differentiable_inputs()}
            if not self._try(replace(self._sample, tangents=ones)) and not self._is_uniform():
                self._try(replace(self._sample, tangents=None))
        elif self.best.check.kind.order:
            count = len(self.best.trial.questions[0].differentiable_outputs())
            if not self._try(replace(self._sample, cotangents=(np.ones(()),) * count)) and not self._is_uniform():
                self._try(replace(self._sample, cotangents=None))

    def _is_uniform(self) -> bool:
        return all(seed.ndim == 0 for seed in moves.seeds(self._sample).values())

    def _keep_worst_element(self) -> None:
        """Try it alone, and then repeated, as a fault in a kernel's vector loop needs."""
        sample, shape = self._sample, moves.common_shape(self._sample)
        count = int(np.prod(shape))
        lengths = [length for length in (1, *(2**power for power in range(2, 11))) if length < count]
        for element in self.best.verdict.worst[:1]:
            if len(element.index) == len(shape) and not self.best.check.kind.by_differences:
                for length in [*lengths, count]:
                    if self._try(moves.one_element(sample, element.index, length)):
                        return
        self._try(moves.flattened(sample))

    def _cut(self, axes: moves.Axes) -> None:
        """Remove ever narrower runs of an axis."""
        width = (moves.length_of(self._sample, axes) + 1) // 2
        while width and (length := moves.length_of(self._sample, axes)) > 1:
            width = min(width, (length + 1) // 2)
            cuts = (moves.without(self._sample, axes, *chunk) for chunk in moves.chunks(length, width))
            if not any(map(self._try, cuts)):
                width //= 2

    def _simplify(self, name: str) -> None:
        """Halve the runs of elements that cannot be made plainer as a whole."""
        pending = [(0, moves.tensors(self._sample)[name].size)]
        for start, stop in itertools.islice(pending, _MOST_RUNS):
            array = moves.tensors(self._sample)[name]
            for plainer in moves.plainer(array, start, stop):
                if self._try(moves.with_tensors(self._sample, {name: plainer})):
                    break
            run = moves.tensors(self._sample)[name].ravel()[start:stop]
            if run.tobytes() != run[:1].tobytes() * run.size:  # equal values are plain enough
                pending += [(start, (start + stop) // 2), ((start + stop) // 2, stop)]

    def _try(self, sample: Sample) -> bool:
        return sizes.sizes_of(sample) is not None and self._try_check(
            with_sample(self.best.check, sizes.refitted(sample))
        )

    def _try_check(self, check: Check) -> bool:
        if (fingerprint := _fingerprint(check)) in self._seen:
            return False
        self._seen.add(fingerprint)
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        try:
            trial = Trial(check)
            if check.kind.order and not trial.questions[0].differentiable_inputs():
                return False
            if not trial.questions[0].outputs and self.best.trial.questions[0].outputs:
                return False  # its whole result is open
        except (InputError, ValueError, IndexError):  # a move made shapes that do not fit
            return False
        self.runs += 1
        finding = self._run(trial)
        if finding.symptom == self.best.symptom:
            self.best = finding
        return finding is self.best


def _is_elementwise(check: Check) -> bool:
    return bool(check.definition and check.definition.elementwise)


def _stated(op: Op, attrs: Mapping[str, Any]) -> dict[str, Any]:
    return {name: attrs[name] for name in op.needed(attrs)}


def _fingerprint(check: Check) -> bytes:
    sample = check.build()[0]
    text = check.definition.text if isinstance(check.definition, Composite) else ""
    details = (sample.layouts, sample.attrs, sample.constants, sample.shapes, sample.shuffled)
    digest = hashlib.sha256(repr((text, check.tolerance, sample.states_answers, *details)).encode())
    for name, array in moves.tensors(sample).items():
        digest.update(f"{name}{array.shape}".encode() + array.tobytes())
    return digest.digest()
