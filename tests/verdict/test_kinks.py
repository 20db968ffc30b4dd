import pytest

from opconform.dtypes import narrow
from opconform.results.records import Grade, Status
from opconform.suite.load import load_file
from opconform.verdict.trial import Trial
from opconform.worker import Tensor
from opconform.worker.messages import Reply


@pytest.mark.parametrize("dtype", ["bfloat16", "float32"])
@pytest.mark.parametrize(("slope", "status"), [(0, Status.PASS), (1, Status.PASS), (1.1, Status.FAIL)])
def test_both_sides_of_a_kink_in_float64_pass_in_a_narrower_gradient(tmp_path, dtype, slope, status):
    case = f"{{name: a, dtypes: [{dtype}], checks: [grad], inputs: {{x: [2.0]}}, cotangent: 1.0}}"
    (path := tmp_path / "kink.yaml").write_text(
        f"op: kink\ngraph: return relu(cast(x, to='float64') - 2)\ncases: [{case}]\n"
    )
    [check] = load_file(path)
    trial = Trial(check)
    replies = [Reply("ok", (Tensor.of(narrow([slope], dtype)),))] * len(trial.calls)
    assert trial.judge(replies, profile=Grade.CONFORMANT, target="").status is status
