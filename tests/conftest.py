"""Make a trial from plain arrays, and judge plain arrays by it."""

from pathlib import Path

import numpy as np
import pytest

from opconform.dtypes import narrow
from opconform.errors import Location
from opconform.results.records import Grade
from opconform.suite.check import Check, CheckKind, Sample
from opconform.verdict.trial import Trial
from opconform.worker import Tensor
from opconform.worker.messages import Reply


class Bench:
    def __init__(self, op, dtype="float32", kind="forward", *, attrs=None, sample=None, check=None, **inputs):
        """A list becomes a tensor of the check's dtype; an array keeps its own, as does a tuple of them."""
        arrays = {name: x if isinstance(x, np.ndarray | tuple) else narrow(x, dtype) for name, x in inputs.items()}
        samples = [Sample(arrays, attrs or {}, **(sample or {}))]
        source = Location(Path("case.yaml"), 1)
        self.dtype = dtype
        self.trial = Trial(Check(op, "case", dtype, CheckKind(kind), lambda: samples, source, **(check or {})))

    @property
    def expected(self):
        return self.trial.candidates[0].outputs[0]

    def replied(self, *replies, profile="conformant", target="fake/eager/cpu", **options):
        return self.trial.judge(replies, profile=Grade(profile), target=target, **options)

    def reply(self, *outputs, **fields):
        arrays = [x if isinstance(x, np.ndarray) else narrow(x, self.dtype) for x in outputs]
        return Reply("ok", tuple(map(Tensor.of, arrays)), **fields)

    def judged(self, *outputs, **options):
        return self.replied(self.reply(*outputs), **options)

    def outcome(self, *outputs, **options):
        verdict = self.judged(*outputs, **options)
        return (verdict.kind or verdict.status).value


@pytest.fixture
def bench():
    return Bench
