"""Drive an adapter in this process, the way a worker does."""

import importlib.util
import itertools
import json
import os
import re
import runpy
import sys
import types
import warnings
import zlib
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from opconform import shipped
from opconform.cli import main
from opconform.dtypes import FLOATS, INEXACT, narrow
from opconform.model.reading import read_model
from opconform.model.source import Choice
from opconform.model.walking import Walk
from opconform.reference.op import catalogue
from opconform.results.records import Grade
from opconform.results.store import read_results
from opconform.suite.check import CheckKind
from opconform.suite.load import load_checks, load_file
from opconform.verdict.trial import Trial
from opconform.worker import Target, Tensor
from opconform.worker.execute import execute
from opconform.worker.loading import load_adapter
from opconform.worker.lowering import Unmapped, lower
from opconform.worker.messages import Call, Reply
from opconform.worker.script.bundle import Bundle
from opconform.worker.script.scribe import write_scripts
from opconform.worker.script.values import Values

os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1")
_adapters = sys.modules.setdefault("opconform.adapters", types.ModuleType("opconform.adapters"))
_adapters.__path__ = [str(shipped.ADAPTERS)]


@pytest.fixture(scope="session")
def load():
    def started(backend, **options):
        adapter = load_adapter(f"opconform.adapters.{backend}")
        adapter.start(options)
        return adapter

    return started


def _call(op, *inputs, cotangents=(), order=0, trace=False, attrs=None, **others):
    """A derivative is taken of the first output, for every input. `attrs` is for names that mean something here."""
    tensors = tuple(value if isinstance(value, Tensor) else Tensor.of(value) for value in (*inputs, *cotangents))
    positions = tuple(range(len(inputs)))
    derivative = {"order": order, "wrt": positions, "of": (0,), "results": len(inputs) + order - 1} if order else {}
    return Call(op, tensors, positions, attrs or others, trace=trace, **derivative)


@pytest.fixture(scope="session")
def evaluate():
    def reply(adapter, op, *inputs, mode, device="cpu", **rest):
        [(_, answer)] = execute(adapter, [_call(op, *inputs, **rest)], Target(mode, device))
        return answer

    return reply


@pytest.fixture
def scripted(scripts_for):
    def results(backend, op, *inputs, mode, **rest):
        """What `run` gives in each repro script that the backend can write for a call, as nested lists."""
        call = _call(op, *inputs, **rest)
        outputs = [script.run(*(it.data for it in call.tensors)) for script in scripts_for(backend, call, mode)]
        return [[Tensor.of(output).data.tolist() for output in each] for each in outputs]

    return results


@pytest.fixture
def scripts_for(load, tmp_path, monkeypatch):
    def modules(backend, call, mode, names=None):
        """Each repro script that the backend can write for a call, imported."""
        names = names or [f"tensor_{at}" for at in range(len(call.tensors))]
        request = {"mode": mode, "device": "cpu", "names": names, "returns": "results"}
        found = []
        for script in [it for it in write_scripts(load(backend), {}, call, request) if "error" not in it]:
            assert not any("opconform" in line for line in script["imports"])
            path = tmp_path / f"{tmp_path.name}_{len(list(tmp_path.glob('*.py')))}.py"
            path.write_text("\n".join([*script["imports"], *script["blocks"]]))
            spec = importlib.util.spec_from_file_location(path.stem, path)
            monkeypatch.setitem(sys.modules, path.stem, importlib.util.module_from_spec(spec))
            with warnings.catch_warnings():
                warnings.simplefilter("error", SyntaxWarning)
                spec.loader.exec_module(sys.modules[path.stem])
            found.append(sys.modules[path.stem])
        return found

    return modules


def _checks(folder, graph, inputs, more):
    """`inputs` and `more` are YAML, in flow style."""
    path = folder / "case.yaml"
    path.write_text(f"op: sample\ngraph: {json.dumps(graph)}\ncases: [{{name: a, inputs: {{{inputs}}}, {more}}}]")
    return load_file(path)


@pytest.fixture
def calls_of(tmp_path):
    def calls(graph, inputs, kind="forward", more=""):
        """Those of a graph's one check, in float32."""
        [check] = _checks(tmp_path, graph.replace("; ", "\n"), inputs, f"dtypes: [float32], checks: [{kind}], {more}")
        return Trial(check).calls

    return calls


@pytest.fixture
def graph_scripts(calls_of, scripts_for):
    def checked(backend, mode, *, kind="forward", sizes=(3, 5)):
        """The scripts for a graph with a constant, numbers and updates, each seen to be right at every size."""
        graph = "x[1:] = x[:-1]; y = maximum(x @ w - 2.5, 0) * 0.5; y += 1; return y"
        shape, more = ("n", f"sizes: {{n: {list(sizes)}}}") if sizes else (3, "")
        inputs = f"x: {{tile: [1, 2, -3], shape: [{shape}, 8]}}, w: {{tile: [1, 0, 2], shape: [8, 20], constant: true}}"
        calls, w = calls_of(graph, inputs, kind, more), np.resize(np.float32([1, 0, 2]), (8, 20))
        # An input may have the name by which a script knows its framework.
        name = {"tensorflow": "tf", "mindspore": "ms", "onnxruntime": "ort", "openvino": "ov"}.get(backend, backend)
        scripts = scripts_for(backend, calls[0], mode, [name, "1) or exit(1"][: len(calls[0].tensors)])
        for call in calls:
            x, *cotangents = arrays = [tensor.data for tensor in call.tensors]
            sources = np.eye(len(x))[[0, *range(len(x) - 1)]]
            before = sources @ x @ w - 2.5
            expected = np.maximum(before, 0) / 2 + 1
            if call.forward_mode:
                expected = sources @ cotangents[0] @ w * (before > 0) / 2
            elif cotangents:
                expected = sources.T @ (cotangents[0] * (before > 0) / 2) @ w.T
            for script in scripts:
                np.testing.assert_allclose(script.run(*arrays), [expected], atol=1e-4)
        return scripts

    return checked


@pytest.fixture(scope="session")
def binding_as_source():
    def written(adapter, op):
        """The binding that a repro script would have, made from source alone."""
        bundle = Bundle(adapter, ())
        values = Values(adapter, bundle)
        expression, definitions, namespace = values.binding(op), bundle.definitions(), {}
        assert not any("opconform" in line for line in bundle.imports)
        exec("\n".join([*bundle.imports, *definitions, *values.definitions]), namespace)
        return eval(expression, namespace)

    return written


def _verdict(adapter, trial, mode):
    target = f"{adapter.name}/{mode}/cpu"
    replies = [reply for _, reply in sorted(execute(adapter, trial.calls_for(target), Target(mode, "cpu")))]
    return trial.judge(replies, profile=Grade.CONFORMANT, target=target)


@pytest.fixture
def judged(tmp_path):
    def verdicts(adapter, graph, inputs, *, mode, more="", trace=False):
        """Of each check of a case, as a run would give them."""
        return [_verdict(adapter, Trial(check, trace=trace), mode) for check in _checks(tmp_path, graph, inputs, more)]

    return verdicts


@pytest.fixture(scope="session")
def number_mismatches():
    def mismatches(adapter, dtype, describe):
        """The entries of `number_inputs` where a number and a tensor differ in `describe(binding, inputs)`."""
        cpu = Target("eager", "cpu")

        def native(value, kind=dtype):
            return adapter.to_native(Tensor.of(narrow(value, kind) if kind in FLOATS else np.array(value, kind)), cpu)

        found, compared = [], 0
        for op, entries in adapter.number_inputs.items():
            if dtype not in catalogue()[op].dtypes:
                continue
            whole = {"starts": (), "stops": (), "steps": None, "axes": None} if op == "update_slice" else {}
            binding, number = partial(adapter.ops[op], **whole), True if dtype == "bool" else 2
            for positions, value in itertools.product(entries, ([3, 1], 3)):
                inputs = range(len(catalogue()[op].inputs))
                tensors = [native(number if at in positions else value) for at in inputs]
                tensors[0] = native(value, "bool") if op == "where" else tensors[0]
                try:
                    due = describe(binding, tensors)
                except Exception as error:
                    if adapter.is_refusal(error) or dtype == "bool":
                        continue
                    raise
                for written in (number, float(number)) if dtype in INEXACT else (number,):
                    compared += 1
                    got = describe(binding, [written if at in positions else tensors[at] for at in inputs])
                    found += [] if got == due else [(op, positions, value, written, got, due)]
        assert compared
        return found

    return mismatches


@pytest.fixture
def control_flow_scripts(calls_of, scripts_for):
    def checked(backend, mode, *, kind="forward"):
        """The scripts for a conditional, a loop and a scan, each seen to be right on both paths."""
        graph = (
            "if sum(x) > 0:;  y = x * 2;else:;  y = x - w"
            + ";while max(y) < 10:;  y = y + w" * (kind == "forward")
            + ";ys = [];for row in reversed(y):;  h = h * 0.5 + row;  ys.insert(0, h);return stack(ys)"
        )
        inputs = "x: [1, 2], h: 4, w: {values: [1, 3], constant: true}"
        calls = calls_of(graph.replace(";", "\n"), inputs, kind, "reruns: [{x: [-1, -2]}]")
        due = {"forward": [[[10, 12]], [[9, 12]]], "grad": [[[2, 3], 0.75], [[1, 1.5], 0.75]]}[kind]
        scripts = scripts_for(backend, calls[0], mode, ["x", "h", "seed"][: len(calls[0].tensors)])
        for call, expected in zip(calls, due, strict=True):
            arrays = [it.data if at < 2 else np.ones_like(it.data) for at, it in enumerate(call.tensors)]
            assert [[it.tolist() for it in script.run(*arrays)] for script in scripts] == [expected] * len(scripts)
        return scripts

    return checked


@pytest.fixture
def judge_cases(tmp_path):
    def verdicts(adapter, mode, text=None):
        """By check id, for a case file's text or else for onnx_graphs.yaml."""
        path = Path(__file__).with_name("onnx_graphs.yaml")
        if text is not None:
            (path := tmp_path / "cases.yaml").write_text(text)
        return {check.id: _verdict(adapter, Trial(check), mode) for check in load_file(path)}

    return verdicts


@pytest.fixture
def bfloat16_matmul(tmp_path, monkeypatch):
    """Runs a large matmul under a configuration, on a CPU that has bfloat16 products."""
    cpu = Path("/proc/cpuinfo")
    if not (cpu.exists() and re.search("avx512_bf16|amx_bf16", cpu.read_text())):
        pytest.skip("this CPU has no bfloat16 products")
    monkeypatch.chdir(tmp_path)

    def run(backend, mode, checks, configuration):
        inputs = {name: {"uniform": [-1, 1], "shape": [96, 96]} for name in "xy"}
        case = {"name": "large", "dtypes": ["float32"], "checks": checks, "inputs": inputs}
        (tmp_path / "matmul.yaml").write_text(f"op: matmul\ncases:\n  - {json.dumps(case)}\n")
        (tmp_path / "opconform.toml").write_text(configuration)
        return CliRunner().invoke(main, ["run", "matmul.yaml", "-b", backend, "--mode", mode, "--device", "cpu"])

    return run


@pytest.fixture
def round_trip(tmp_path):
    def imported(adapter, export, call):
        """The reference's results for a call that was saved as a model and read back, or why there are none."""
        target, path = Target("graph", "cpu"), tmp_path / "model.file"
        try:
            function = adapter.function([lower(adapter, replace(call, shapes=()), target)])
            export(function, [adapter.to_native(tensor, target) for tensor in call.tensors], path)
        except (NotImplementedError, Unmapped):
            return "not exported"
        model = read_model(path)
        walk = Walk(model, lambda visit: None)
        list(walk.visits({name: it.numpy().copy() for name, it in zip(model.inputs, call.tensors, strict=True)}))
        for position, reason in walk.skipped.items():
            if isinstance(model.nodes[position], Choice) or "is not taken" in reason:
                continue
            return "survived" if reason == "any result would do" else f"no reference for {model.nodes[position].op}"
        arrays = [walk.live[it].array if it in walk.live else model.stored[it].read() for it in model.outputs]
        return Reply("ok", tuple(map(Tensor.of, arrays)))

    def outcomes(adapter, export, *, every=1, probes=False):
        """Every so many of the shipped cases, each in one dtype, by how they fared."""
        checks = sorted(load_checks(probes=probes), key=lambda it: it.dtype == "float32")
        cases = {f"{it.op}/{it.case}": it for it in checks if it.kind is CheckKind.FORWARD}
        found = defaultdict(list)
        for name, check in sorted(cases.items()):
            if zlib.crc32(name.encode()) % every:  # by name, so that a new case changes no other's turn
                continue
            trial = Trial(check)
            if trial.experiment or any(it.sample.raises for it in trial.questions):
                continue
            replies = [imported(adapter, export, call) for call in trial.calls]
            gap = next((it for it in replies if isinstance(it, str)), None)
            found[gap or trial.judge(replies, profile=Grade.CONFORMANT, target="").status.value].append(name)
        print({outcome: len(names) for outcome, names in found.items()})
        return found

    return outcomes


@pytest.fixture
def onnx_file(tmp_path):
    onnx = pytest.importorskip("onnx")

    def saved(text=None, *, opset=17, **options):
        """From ONNX's text format, by default encoder.onnxtxt. Inputs that are named `w_...` become random weights."""
        text = text or Path(__file__).with_name("encoder.onnxtxt").read_text()
        opsets = f'"": {opset}, "mine": 1, "com.microsoft": 1'
        model = onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{opsets}]>\n{text}")
        draw = np.random.default_rng(0)
        for it in [it for it in model.graph.input if it.name.startswith("w_")]:
            values = draw.normal(0, 0.2, [size.dim_value for size in it.type.tensor_type.shape.dim])
            model.graph.initializer.append(onnx.numpy_helper.from_array(values.astype("float32"), it.name))
            model.graph.input.remove(it)
        onnx.save(model, tmp_path / "net.onnx", **options)
        return tmp_path / "net.onnx"

    return saved


@pytest.fixture
def check_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def invoked(path, *words, exits=0):
        """What `opconform model` printed, and what it found."""
        outcome = CliRunner().invoke(main, ["model", str(path), *words, "--out", "out"], catch_exceptions=False)
        assert outcome.exit_code == exits, outcome.output
        return outcome.output, None if exits == 2 else read_results(Path("out")).runs[0].footer.model

    return invoked


@pytest.fixture(scope="session")
def routes():
    return types.SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("routes.py"))))
