"""Drive an adapter in this process, the way a worker does."""

import os
import sys
import types

import pytest

from opconform import shipped
from opconform.worker import Target, Tensor
from opconform.worker.execute import execute
from opconform.worker.loading import load_adapter
from opconform.worker.messages import Call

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


@pytest.fixture(scope="session")
def evaluate():
    def reply(adapter, op, *inputs, mode, device="cpu", cotangents=(), order=0, trace=False, **attrs):
        """One call. A derivative is taken of the first output, for every input."""
        tensors = tuple(value if isinstance(value, Tensor) else Tensor.of(value) for value in (*inputs, *cotangents))
        positions = tuple(range(len(inputs)))
        derivative = {"order": order, "wrt": positions, "of": (0,), "results": len(inputs) + order - 1} if order else {}
        call = Call(op, tensors, positions, attrs, trace=trace, **derivative)
        [(_, answer)] = execute(adapter, [call], Target(mode, device))
        return answer

    return reply
