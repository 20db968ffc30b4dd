"""Repro scripts must compute what the adapter does. The values are exact, so they hold on any CPU."""

import numpy as np
import pytest

pytest.importorskip("tvm")

X = np.float32([[1, 2], [3, 4]])
MODES = ["graph"]


@pytest.mark.parametrize("mode", MODES)
def test_each_script_runs_the_binding_with_its_attributes(scripted, mode):
    scripts = scripted("tvm", "sum", X, mode=mode, axis=0, keepdims=False)
    assert scripts == [[[4, 6]]] * 1


def test_each_script_runs_a_graph(graph_scripts):
    # With a symbolic size, TVM's fusing pipeline fails on this graph's update.
    assert len(graph_scripts("tvm", "graph", sizes=())) == 1
