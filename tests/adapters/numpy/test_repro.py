"""Repro scripts must compute what the adapter does. The values are exact, so they hold on any CPU."""

import numpy as np
import pytest

pytest.importorskip("numpy")

X = np.float32([[1, 2], [3, 4]])
MODES = ["eager"]


@pytest.mark.parametrize("mode", MODES)
def test_each_script_runs_the_binding_with_its_attributes(scripted, mode):
    scripts = scripted("numpy", "sum", X, mode=mode, axis=0, keepdims=False)
    assert scripts == [[[4, 6]]] * 2


def test_every_binding_can_be_written(load, binding_as_source):
    adapter = load("numpy")
    assert all(callable(binding_as_source(adapter, op)) for op in adapter.ops)


def test_each_script_runs_a_graph(graph_scripts):
    assert len(graph_scripts("numpy", "eager")) == 2


def test_each_script_runs_control_flow(control_flow_scripts):
    assert len(control_flow_scripts("numpy", "eager")) == 2
