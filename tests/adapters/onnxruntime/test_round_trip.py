"""The shipped cases mean the same after the bindings have written them as ONNX, and the importer has read that."""

import os

import pytest

pytest.importorskip("onnxruntime")

# The importer rounds the middle of what a step of a graph may give. For these the op alone wants its neighbour.
A_LAST_PLACE_OFF = {"cast/conversion-ties-to.float32", "hard_sigmoid/near-points"}


def test_every_case_means_the_same(load, round_trip):
    adapter = load("onnxruntime")

    def export(function, examples, path):
        path.write_bytes(adapter.model(function, examples))

    found = round_trip(adapter, export, probes="OPCONFORM_WHOLE_ROUND_TRIP" in os.environ)
    assert set(found.pop("fail", [])) <= A_LAST_PLACE_OFF
    assert found.pop("no reference for Scan") == ["scan_recurrent/no-rows"]
    assert found.keys() == {"pass", "survived", "not exported"}
    assert len(found["pass"]) > 0.8 * sum(map(len, found.values()))
