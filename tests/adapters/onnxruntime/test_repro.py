"""Repro scripts must compute what the adapter does. The values are exact, so they hold on any CPU."""

import numpy as np
import pytest

pytest.importorskip("onnxruntime")

X = np.float32([[1, 2], [3, 4]])
MODES = ["graph", "graph-unoptimized"]


@pytest.mark.parametrize("mode", MODES)
def test_each_script_runs_the_binding_with_its_attributes(scripted, mode):
    scripts = scripted("onnxruntime", "sum", X, mode=mode, axis=0, keepdims=False)
    assert scripts == [[[4, 6]]] * 2


def test_each_script_runs_a_graph(graph_scripts):
    assert len(graph_scripts("onnxruntime", "graph")) == 2


def test_each_script_runs_control_flow(control_flow_scripts):
    assert len(control_flow_scripts("onnxruntime", "graph")) == 2
