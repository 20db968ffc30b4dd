"""Repro scripts must compute what the adapter does. The values are exact, so they hold on any CPU."""

import numpy as np
import pytest

pytest.importorskip("mindspore")

X = np.float32([[1, 2], [3, 4]])
MODES = ["eager", "graph"]


@pytest.mark.parametrize("mode", MODES)
def test_each_script_runs_the_binding_with_its_attributes(scripted, mode):
    scripts = scripted("mindspore", "sum", X, mode=mode, axis=0, keepdims=False)
    assert scripts == [[[4, 6]]] * 2


@pytest.mark.parametrize("mode", MODES)
def test_derivatives_of_both_orders(scripted, mode):
    x, y, first, along_x, along_y = (np.float32([value]) for value in (2, 3, 5, 7, 11))
    assert scripted("mindspore", "multiply", x, y, mode=mode, order=1, cotangents=[first]) == [[[15], [10]]] * 2
    second = scripted("mindspore", "multiply", x, y, mode=mode, order=2, cotangents=[first, along_x, along_y])
    assert second == [[[55], [35], [43]]] * 2


def test_every_binding_can_be_written(load, binding_as_source):
    adapter = load("mindspore")
    assert all(callable(binding_as_source(adapter, op)) for op in adapter.ops)


@pytest.mark.parametrize(("mode", "kind"), [("eager", "forward"), ("graph", "grad")])
def test_each_script_runs_a_graph(graph_scripts, mode, kind):
    assert len(graph_scripts("mindspore", mode, kind=kind)) == 2


def test_each_script_runs_control_flow(control_flow_scripts):
    assert len(control_flow_scripts("mindspore", "graph")) == 2
