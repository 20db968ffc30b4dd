"""The rules that judge a kernel's replies: ours, and the default tolerances of other test suites."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from opconform.dtypes import component, is_exact, numpy_dtype
from opconform.results.records import Grade, Kind, Status, Verdict
from opconform.suite.check import Tolerance
from opconform.verdict.expected import Candidate, Expected, with_tolerance
from opconform.verdict.judging import judge_outputs
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

OURS = "opconform"
RIVALS: Mapping[str, Mapping[str, Tolerance]] = {
    "torch.testing": {
        "float16": Tolerance(1e-3, 1e-5),
        "bfloat16": Tolerance(1.6e-2, 1e-5),
        "float32": Tolerance(1.3e-6, 1e-5),
        "float64": Tolerance(1e-7, 1e-7),
    },
    "ONNX": dict.fromkeys(("float16", "float32", "float64"), Tolerance(1e-3, 1e-7))
    | {"bfloat16": Tolerance(2.0**-6, 1e-7)},
}
_BEYOND_TOLERANCE = (Kind.SHAPE, Kind.DTYPE, Kind.ACCEPTED, Kind.MUTATED)


def verdict_by(rule: str, trial: Trial, replies: Sequence[Reply]) -> Verdict:
    """A rival changes the allowance and nothing else: it has our inputs, conventions, kinks and open results."""
    ours = trial.judge(replies, profile=Grade.CONFORMANT, target="selftest/eager/cpu")
    by_values = ours.status in (Status.PASS, Status.FAIL) and ours.kind not in _BEYOND_TOLERANCE
    if trial.experiment:  # no tolerance bears on it
        return ours
    if rule == OURS or not by_values or trial.check.kind.by_differences or is_exact(trial.check.dtype):
        return ours
    candidates = [
        Candidate(one.conventions, [answer and tuple(_loosened(rule, e) for e in answer) for answer in one.outputs])
        for one in trial.candidates
    ]
    outputs = [
        [tensor.data.view(numpy_dtype(tensor.dtype)) for tensor in reply.outputs] if reply.outcome == "ok" else None
        for reply in replies
    ]
    return judge_outputs(trial.questions, candidates, outputs, Grade.CONFORMANT)


def _loosened(rule: str, expected: Expected) -> Expected:
    if component(expected.dtype) not in RIVALS[rule]:  # integers and float8 have no tolerance
        return expected
    fixed = with_tolerance(expected, RIVALS[rule][component(expected.dtype)])
    if expected.loose is None:
        return fixed
    at_kinks = np.where(expected.loose, expected.allowance(Grade.CONFORMANT), 0.0)
    return replace(fixed, stated=np.maximum(fixed.allowance(Grade.CONFORMANT), at_kinks))
