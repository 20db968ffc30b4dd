"""Right answers of graphs whose steps differ in dtype."""

import json

import numpy as np
import pytest

from opconform.dtypes import narrow
from opconform.results.records import Grade, Status
from opconform.suite.load import load_file
from opconform.verdict.trial import Trial
from opconform.worker import Tensor
from opconform.worker.messages import Reply


@pytest.fixture
def status_of(tmp_path):
    def status(graph, dtype, kind, inputs, *outputs):
        case = {"name": "a", "dtypes": [dtype], "checks": [kind], "inputs": inputs}
        case |= {"cotangent": 1.0} if kind == "grad" else {}
        (path := tmp_path / "mixed.yaml").write_text(
            f"op: mixed\ngraph: {json.dumps(graph)}\ncases: [{json.dumps(case)}]"
        )
        [check] = load_file(path)
        trial = Trial(check)
        replies = [Reply("ok", tuple(map(Tensor.of, outputs)))] * len(trial.calls)
        return trial.judge(replies, profile=Grade.CONFORMANT, target="").status

    return status


@pytest.mark.parametrize("dtype", ["bfloat16", "float32"])
@pytest.mark.parametrize(("slope", "status"), [(0, Status.PASS), (1, Status.PASS), (1.1, Status.FAIL)])
def test_both_sides_of_a_kink_in_float64_pass_in_a_narrower_gradient(status_of, dtype, slope, status):
    graph = "return relu(cast(x, to='float64') - 2)"
    assert status_of(graph, dtype, "grad", {"x": [2.0]}, narrow([slope], dtype)) is status


@pytest.mark.parametrize("slope", [0, 1])
def test_a_gradient_may_pass_float8_or_not(status_of, slope):
    graph = "return cast(cast(x, to='float8_e4m3fn'), to='float32')"
    assert not status_of(graph, "float32", "grad", {"x": [1.0]}, np.float32([slope])).failed


@pytest.mark.parametrize(
    ("total", "result", "fails"),
    [(np.int64(1), np.int32([2]), False), (np.int64(1), np.int64([2]), False), (np.int32(1), np.int32([3]), True)],
)
def test_a_widened_sum_of_rank_0_need_not_widen_a_tensor(status_of, total, result, fails):
    graph = "t = sum(x)\nreturn t, y + t"
    assert status_of(graph, "int32", "forward", {"x": [1], "y": [1]}, total, result).failed == fails
