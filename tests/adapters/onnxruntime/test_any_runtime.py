"""The ways in for a runtime that has no shipped adapter. ONNX Runtime stands in for it."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

ort = pytest.importorskip("onnxruntime")
OnnxAdapter = importlib.import_module("opconform.adapters.onnx_graph").OnnxAdapter

GRAPHS = Path(__file__).parents[1] / "onnx_graphs.yaml"
QUIET = {"ORT_DISABLE_TELEMETRY": "1"}
BACKEND = '[backends.plain]\nadapter = "onnx-backend"\n'


def runner(model):
    session = ort.InferenceSession(model, providers=["CPUExecutionProvider"])
    return lambda *arrays: session.run(None, {it.name: x for it, x in zip(session.get_inputs(), arrays, strict=True)})


class Loading(OnnxAdapter):
    name = "loading"

    def load(self, model, target):
        return runner(model)


class WithSizes(Loading):
    abilities = ("constants", "sizes")


class Compiling(OnnxAdapter):
    """As one was written before there was `load`."""

    name = "compiling"

    def default_opset(self):
        return 21

    def compile(self, function, examples, target):
        return runner(self.model(function, examples))


@pytest.mark.parametrize(
    ("kind", "unmapped"),
    [(WithSizes, set()), (Loading, {"any_batch"}), (Compiling, {"any_batch", "constant_weights"})],
)
def test_a_subclass_is_sent_what_it_has_announced(judge_cases, kind, unmapped):
    adapter = kind()
    adapter.start({})
    found = {name.partition("/")[0]: it.status for name, it in judge_cases(adapter, "graph").items() if "forw" in name}
    assert found == {op: "unmapped" if op in unmapped else "pass" for op in found}
    assert len(found) == 4


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoked(config, *arguments):
        Path("opconform.toml").write_text(config)
        return CliRunner().invoke(main, [*arguments, "-b", "plain"], catch_exceptions=False)

    return invoked


def test_a_module_with_the_backend_api_needs_no_code(invoke):
    Path("lacking.yaml").write_text("op: tan\ncases:\n  - {name: c, dtypes: [bfloat16], inputs: {x: [1]}}\n")
    config = f'{BACKEND}options = {{ module = "onnxruntime.backend", sizes = true }}\nrefusals = ["NOT_IMPLEMENTED"]\n'
    assert invoke(config, "run", str(GRAPHS), "lacking.yaml", "-k", "*/forward").exit_code == 0
    statuses = sorted(record.status.value for record in read_results(Path("reports/out")).records)
    assert statuses == ["pass"] * 4 + ["unsupported"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "needs the name of a module"),
        ('options = { module = "onnxruntime" }', "has no `prepare`"),
        ('options = { module = "onnxruntime.backend", sizes = "yes" }', "sizes must be true or false"),
    ],
)
def test_bad_options_are_refused_with_their_table(invoke, options, cause):
    result = invoke(f"\n{BACKEND}{options}\n", "run", str(GRAPHS))
    assert (result.exit_code, "opconform.toml:2" in result.output, cause in result.output) == (2, True, True)


def test_a_repro_script_needs_only_the_runtime(invoke):
    Path("wrong.yaml").write_text("op: multiply\ncases:\n  - {name: c, inputs: {x: [1, 2], y: [3, 4]}}\n")
    Path("skewed.py").write_text(
        "import onnxruntime.backend\n\n"
        "class Prepared:\n"
        "    def __init__(self, model): self.inner = onnxruntime.backend.prepare(model)\n"
        "    def run(self, arrays): return [it + 1 for it in self.inner.run(arrays)]\n\n"
        "def prepare(model, device): return Prepared(model)\n"
    )
    config = f'{BACKEND}options = {{ module = "skewed" }}\nenv = {{ PYTHONPATH = "." }}\n'
    invoke(config, "repro", "multiply/c/float32/forward", "wrong.yaml", "--out", "out")
    [script] = Path("out").glob("*.py")
    assert not re.search(r"(?m)^\s*(import|from) opconform", script.read_text())
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, env={"PYTHONPATH": ".", **QUIET})
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
