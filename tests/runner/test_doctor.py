import pytest

SOUND = """
import numpy as np
from opconform.worker import Adapter

class Mine(Adapter):
    name = "mine"
    ops = {"tanh": np.tanh, "my_fused_op": np.add}
"""
TANH_VJP = """
    def vjp(self, function, primals, cotangents):
        if len(primals) > 1:
            raise NotImplementedError("first order only")
        return [cotangents[0] * (1 - function(*primals)[0] ** %d)]
"""


def test_it_lists_what_is_there_and_says_why_the_rest_is_not(project, monkeypatch):
    monkeypatch.setattr("opconform.runner.configuration.backends.is_installed", lambda module: module == "numpy")
    project.write("opconform.toml", "[backends.npu]\nadapter = 'jax'\nimports = ['vendor_sdk']")
    outcome = project.invoke("doctor")
    assert outcome.exit_code == 3
    for words in ("numpy/eager/cpu", "No module named 'vendor_sdk'", "pip install 'opconform[torch]'"):
        assert words in outcome.output


def test_a_sound_adapter_has_no_problem(project):
    project.write("mine.py", SOUND + TANH_VJP % 2)
    outcome = project.invoke("doctor", "-b", "mine.py")
    assert outcome.exit_code == 0
    for words in ("bit for bit", "tanh/forward is right", "tanh/grad is right", "my_fused_op"):
        assert words in outcome.output


@pytest.mark.parametrize(
    ("flaw", "words"),
    [
        ("ops = {'sofmax': np.exp}", "did you mean 'softmax'?"),
        ("ops = {'add': lambda x: x}", "add: cannot be called with 2"),
        ("ops = {'sum': lambda x, axis, keep_dims=False: x}", "takes 'keep_dims'"),
        ("def to_native(self, tensor, target): return tensor.numpy() + tensor.numpy().dtype.type(0)", "other bits"),
        ("def to_native(self, tensor, target): return np.ascontiguousarray(tensor.numpy())", "back as float32 [1]"),
        ("def compile(self, function, examples, target): return lambda *_: function(*examples)", "compiled in"),
        (TANH_VJP % 1, "tanh/grad gives 'fail'"),
    ],
    ids=range(7),
)
def test_it_finds_a_breach_of_the_contract(project, flaw, words):
    project.write("mine.py", f"{SOUND}    {flaw}\n")
    outcome = project.invoke("doctor", "-b", "mine.py")
    assert outcome.exit_code == 1
    assert any("problem" in line and words in line for line in outcome.output.splitlines())
