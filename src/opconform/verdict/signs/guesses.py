"""Mistakes that can be tried: the outputs are judged again, as the answer to another question."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform.dtypes import dtype_of, is_exact
from opconform.errors import InputError
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Role
from opconform.results.records import Status
from opconform.results.signs import FITS, Sign
from opconform.suite.check import Sample
from opconform.verdict.signs.failure import Failure, Miss, Signs
from opconform.verdict.trial import Trial
from opconform.worker import Tensor
from opconform.worker.messages import Reply

_FEWEST_ELEMENTS = 16  # below which a wrong guess may fit by chance
_MOST_ELEMENTS = 8192  # of a call that is worth another evaluation of the reference


def read(failure: Failure) -> Signs:
    op = failure.check.definition
    if op is None or isinstance(op, Composite):
        return
    miss = min(failure.misses, key=lambda it: (it.outputs is None, _size(it) < _FEWEST_ELEMENTS, _size(it)))
    sample = miss.question.sample

    def tried(other: Callable[[], Sample], detail: str = "") -> str | None:
        if miss.outputs is None or _size(miss) > _MOST_ELEMENTS:
            return FITS
        return _answered(failure, miss, other(), detail)

    changed = [
        name
        for name, attribute in op.attrs.items()
        if not attribute.required
        and all(it.question.sample.attrs.get(name, attribute.default) != attribute.default for it in failure.misses)
    ]
    without = (tried(lambda: replace(sample, attrs=_without(sample, name)), name) for name in changed)  # noqa: B023
    yield Sign.IGNORED, max(filter(None, without), key=lambda it: it != FITS, default=None)
    names = [it.name for it in op.inputs if it.role in (Role.VALUE, Role.DATA) and it.name in sample.inputs][-2:]
    if names[1:]:
        swapped = dict(zip(names, (sample.inputs[name] for name in reversed(names)), strict=True))
        yield Sign.SWAPPED, tried(lambda: replace(sample, inputs={**sample.inputs, **swapped}), " and ".join(names))
    if miss.question.order == 1 and not miss.question.forward_mode:
        firsts = tuple(np.resize(it.ravel()[:1], it.shape) for it in miss.question.cotangents)
        yield Sign.COTANGENT, tried(lambda: replace(sample, cotangents=firsts))


def _size(miss: Miss) -> int:
    return sum(it.size for it in miss.question.tensors().values())


def _without(sample: Sample, name: str) -> dict[str, object]:
    return {key: value for key, value in sample.attrs.items() if key != name}


def _answered(failure: Failure, miss: Miss, other: Sample, detail: str) -> str | None:
    other = replace(other.without_answers(), layouts={}, constants={}, shapes={})
    reply = Reply("ok", tuple(map(Tensor.of, miss.outputs or ())))
    try:
        trial = Trial(replace(failure.check, build=[other].copy, kernels={})).under(miss.question.arithmetic)
        if trial.experiment:  # one reply cannot show that it draws as it should
            return None
        verdict = trial.judge([reply], profile=failure.profile, target="")
    except InputError:  # the op refuses the other question
        return None
    if verdict.status.failed:
        return None
    # One boolean, or zeros, may be right by chance.
    telling = any(np.any(it) and (it.size > 1 or not is_exact(dtype_of(it))) for it in miss.outputs or ())
    return detail if telling and verdict.status is Status.PASS else FITS
