"""ONNX's random ops: on the last opset for which ONNX Runtime has their kernels, and in `opconform model`."""

import pytest
from opconform.adapters.onnxruntime import OnnxRuntimeAdapter

from opconform.model.walking import DRAWS
from opconform.results.records import Grade, Status
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Target
from opconform.worker.execute import execute

NOISY = """noisy (float[4, 16] x, float[16, 16] w_a) => (float[4, 16] y, int32[4, 3] picks, bool[4, 16] kept)
  <float ratio = {0.25}, bool training = {1}> {
  a = MatMul(x, w_a)
  b = Dropout(a, ratio, training)
  c, kept = Dropout(b, ratio)
  n = RandomNormal<shape = [4, 16]>()
  u = RandomUniformLike<seed = 3.0>(x)
  coins = Bernoulli(u)
  picks = Multinomial<sample_size = 3>(a)
  y = Sum(c, n, coins)
}"""


@pytest.mark.parametrize("op", ["uniform", "uniform_like", "normal", "normal_like", "multinomial", "draws_twice"])
def test_they_pass_at_opset_21_even_when_traced(op):
    adapter = OnnxRuntimeAdapter()
    adapter.start({"opset": 21})
    trial = Trial(load_checks(globs=[f"{op}/*/float32/forward"])[0], trace=True)
    replies = [
        reply for _, reply in sorted(execute(adapter, trial.calls, Target("graph", "cpu")), key=lambda it: it[0])
    ]
    assert trial.judge(replies, profile=Grade.CONFORMANT, target="").status is Status.PASS


@pytest.mark.parametrize("opset", [21, 22])
def test_a_model_is_judged_around_its_draws(onnx_file, check_model, opset):
    """From opset 22 the runtime has few of them, so possible values stand in."""
    _, found = check_model(onnx_file(NOISY, opset=opset), "-b", "onnxruntime")
    assert {it.reason for it in found.unjudged} == {DRAWS}
    assert (found.computing, found.judged) == (8, 3)
