"""The IPU device, against a fake of Graphcore's `ipu` and `pva` modules that computes on the CPU."""

import contextlib
import json
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from opconform.worker import Target, Tensor
from opconform.worker.execute import execute
from opconform.worker.messages import Call

tf = pytest.importorskip("tensorflow")

IPU = {"mode": "xla", "device": "ipu:0"}
Y, DY = np.float32([2, 0.5, 1]), np.float32([-1, 1, 6])


class Poplar:
    """Leaves a profile whenever it meets a new function, unless it has no `compute_sets` to report."""

    def __init__(self):
        self.compute_sets = ["__seed/set", "host-exchange-0", "SigmoidGrad/sigmoid-grad/NonLinearityGrad", "Copy_x"]
        self.config = SimpleNamespace(
            ipu_model=SimpleNamespace(compile_ipu_code=True), configure_ipu_system=self.attach
        )
        self.attached, self.present, self.scoped, self.compiled = 0, True, False, []

    def attach(self):
        if not self.present:
            raise tf.errors.InternalError(None, None, "no device to attach to")
        self.attached += 1

    @contextlib.contextmanager
    def scope(self):
        self.scoped = True
        yield
        self.scoped = False

    def run(self, function, args):
        assert self.attached
        assert self.scoped
        options = self.config.compilation_poplar_options
        if function not in self.compiled and self.compute_sets and options["autoReport.outputGraphProfile"] == "true":
            self.compiled.append(function)
            folder = tempfile.mkdtemp(prefix="tf_report_", dir=options["autoReport.directory"])
            Path(folder, "profile.pop").write_text(json.dumps(self.compute_sets))
        return function(*args)


def open_report(path):
    compute_sets = [SimpleNamespace(name=name) for name in json.loads(Path(path).read_text())]
    return SimpleNamespace(compilation=SimpleNamespace(computeSets=compute_sets))


@pytest.fixture
def poplar(adapter, monkeypatch):
    fake = Poplar()
    ipu = SimpleNamespace(
        config=SimpleNamespace(IPUConfig=lambda: fake.config), ipu_strategy=SimpleNamespace(IPUStrategy=lambda: fake)
    )
    monkeypatch.setitem(sys.modules, "tensorflow.python.ipu", ipu)
    monkeypatch.setitem(sys.modules, "pva", SimpleNamespace(openReport=open_report))
    return fake


def test_stock_tensorflow_has_no_ipu(adapter):
    assert "no device 'ipu:0'" in adapter.why_unavailable(Target(**IPU))


def test_the_ipu_is_configured_once_and_has_only_xla(poplar, load, evaluate):
    adapter = load("tensorflow", ipu={"ipu_model": {"compile_ipu_code": False}})
    assert "ipu:0" in adapter.devices()
    assert [adapter.why_unavailable(Target(mode, "ipu:0")) is None for mode in adapter.modes] == [False, False, True]
    assert evaluate(adapter, "exp", Y, **IPU).outcome == "ok"
    assert (poplar.attached, poplar.config.auto_select_ipus, poplar.config.ipu_model.compile_ipu_code) == (1, 1, False)


def test_without_hardware_the_cpu_still_runs(poplar, load, evaluate):
    poplar.present = False
    adapter = load("tensorflow")
    assert "no device to attach to" in adapter.why_unavailable(Target(**IPU))
    assert evaluate(adapter, "exp", Y, mode="eager").outcome == "ok"


def test_the_trace_holds_this_programs_compute_sets(poplar, load, evaluate):
    adapter = load("tensorflow")
    reply = evaluate(adapter, "sigmoid_grad", Y, DY, trace=True, **IPU)
    assert reply.outputs[0].data.tolist() == [2, 0.25, 0]
    assert reply.kernels == ("__seed/set", "SigmoidGrad/sigmoid-grad/NonLinearityGrad")
    poplar.compute_sets = ["Exp/exponential"]
    assert evaluate(adapter, "exp", Y, trace=True, **IPU).kernels == ("Exp/exponential",)


def test_one_profile_vouches_for_every_call_of_its_program(poplar, load):
    calls = [Call("exp", (Tensor.of(x),), (0,)) for x in (Y, DY)]
    assert [reply.outcome for _, reply in execute(load("tensorflow"), calls, Target(**IPU))] == ["ok", "ok"]
    assert len(poplar.compiled) == 1


def test_no_profile_is_a_fallback_even_after_a_failed_run_left_one(poplar, load, evaluate):
    adapter = load("tensorflow")
    assert evaluate(adapter, "add", Y, DY[:2], **IPU).outcome == "error"
    poplar.compute_sets = []
    assert evaluate(adapter, "exp", Y, **IPU).outcome == "fallback"
