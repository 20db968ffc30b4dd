"""ONNX Runtime has these kernels only below opset 22, so its standard tier does not try their references."""

import pytest

from opconform.results.records import Grade, Status
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Target
from opconform.worker.execute import execute

pytest.importorskip("onnxruntime")


@pytest.mark.parametrize("op", ["roi_align", "roi_pool", "global_lp_pool"])
def test_the_older_kernels_pass(load, op):
    adapter, statuses = load("onnxruntime", opset=21), {}
    for check in load_checks(
        globs=[f"{op}/{case}/float32/forward" for case in ("table", "edges", "halves", "ordinary*")]
    ):
        trial = Trial(check)
        replies = [reply for _, reply in execute(adapter, trial.calls, Target("graph", "cpu"))]
        statuses[check.id] = trial.judge(replies, profile=Grade.CONFORMANT, target="").status
    assert set(statuses.values()) == {Status.PASS}, statuses
