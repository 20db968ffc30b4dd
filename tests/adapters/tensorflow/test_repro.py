"""Repro scripts must compute what the adapter does. The values are exact, so they hold on any CPU."""

import numpy as np
import pytest

from opconform.worker import Tensor

pytest.importorskip("tensorflow")

X = np.float32([[1, 2], [3, 4]])
MODES = ["eager", "graph", "xla"]


@pytest.mark.parametrize("mode", MODES)
def test_each_script_runs_the_binding_with_its_attributes(scripted, mode):
    scripts = scripted("tensorflow", "sum", X, mode=mode, axis=0, keepdims=False)
    assert scripts == [[[4, 6]]] * 2


def test_bfloat16_goes_in_and_out_as_raw_bits(scripted):
    one, minus_one = 0x3F80, 0xBF80
    short, *_ = scripted("tensorflow", "neg", Tensor("bfloat16", np.uint16([one])), mode=MODES[0])
    assert short == [[minus_one]]


@pytest.mark.parametrize("mode", MODES)
def test_derivatives_of_both_orders(scripted, mode):
    x, y, first, along_x, along_y = (np.float32([value]) for value in (2, 3, 5, 7, 11))
    assert scripted("tensorflow", "multiply", x, y, mode=mode, order=1, cotangents=[first]) == [[[15], [10]]] * 2
    second = scripted("tensorflow", "multiply", x, y, mode=mode, order=2, cotangents=[first, along_x, along_y])
    assert second == [[[55], [35], [43]]] * 2


def test_every_binding_can_be_written(load, binding_as_source):
    adapter = load("tensorflow")
    assert all(callable(binding_as_source(adapter, op)) for op in adapter.ops)


@pytest.mark.parametrize("kind", ["forward", "grad"])
def test_each_script_runs_a_graph(graph_scripts, kind):
    short, _ = graph_scripts("tensorflow", "graph", kind=kind)
    [compiled] = short._KEPT
    assert compiled.experimental_get_tracing_count() == 1
    assert not compiled.get_concrete_function().captured_inputs  # so the weights are a constant


def test_each_script_runs_a_jvp(graph_scripts):
    assert len(graph_scripts("tensorflow", "graph", kind="jvp", sizes=())) == 2


def test_each_script_runs_control_flow(control_flow_scripts):
    assert len(control_flow_scripts("tensorflow", "graph")) == 2
