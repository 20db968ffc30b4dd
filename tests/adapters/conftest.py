"""Drive an adapter in this process, the way a worker does."""

import importlib.util
import os
import sys
import types
import warnings

import pytest

from opconform import shipped
from opconform.worker import Target, Tensor
from opconform.worker.execute import execute
from opconform.worker.loading import load_adapter
from opconform.worker.messages import Call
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


def _call(op, *inputs, cotangents=(), order=0, trace=False, **attrs):
    """A derivative is taken of the first output, for every input."""
    tensors = tuple(value if isinstance(value, Tensor) else Tensor.of(value) for value in (*inputs, *cotangents))
    positions = tuple(range(len(inputs)))
    derivative = {"order": order, "wrt": positions, "of": (0,), "results": len(inputs) + order - 1} if order else {}
    return Call(op, tensors, positions, attrs, trace=trace, **derivative)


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
