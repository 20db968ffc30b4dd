"""What only a real CUDA device shows. These are skipped without one."""

import json
import subprocess
import sys

import numpy as np
import pytest

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")

CUDA = "cuda:0"
X = np.float32([2, 0.5, 1])
BEYOND_TF32 = np.float32(1 + 2**-12)


@pytest.mark.parametrize("mode", ["eager", "graph"])
@pytest.mark.parametrize(("precision", "expected"), [("high", 1), ("highest", BEYOND_TF32)])
def test_tf32_is_used_only_if_asked_for(load, evaluate, mode, precision, expected):
    adapter, x, identity = (
        load("torch", matmul_precision=precision),
        np.full((64, 64), BEYOND_TF32),
        np.eye(64, dtype="f"),
    )
    product = evaluate(adapter, "matmul", x, identity, mode=mode, device=CUDA)
    np.testing.assert_array_equal(product.outputs[0].data, expected)
    images, filters = (
        np.full((8, 64, 32, 32), BEYOND_TF32),
        np.pad(identity[..., None, None], [(0, 0)] * 2 + [(1, 1)] * 2),
    )
    attrs = {"stride": 1, "padding": 0, "dilation": 1, "groups": 1}
    convolved = evaluate(adapter, "conv2d", images, filters, mode=mode, device=CUDA, **attrs)
    np.testing.assert_allclose(convolved.outputs[0].data, expected, rtol=2**-16)


@pytest.mark.parametrize(
    ("mode", "kernel"), [("eager", "aten::sigmoid_backward"), ("graph", "triton_poi_fused_sigmoid_backward")]
)
def test_a_trace_names_the_kernel(load, evaluate, mode, kernel):
    assert evaluate(load("torch"), "sigmoid_grad", X, X, mode=mode, device=CUDA, trace=True).kernels == (kernel,)


OUT_OF_RANGE = """
op: gather
cases:
  - {name: beyond, dtypes: [float32], inputs: {x: [1, 2], indices: [2]}, raises: true}
  - {name: within, dtypes: [float32], inputs: {x: [1, 2], indices: [1]}, expected: [2]}
"""


@pytest.mark.parametrize("mode", ["eager", "graph"])
def test_a_failed_assertion_in_a_kernel_costs_only_its_own_check(tmp_path, mode):
    (tmp_path / "gather.yaml").write_text(OUT_OF_RANGE)
    selection = [tmp_path / "gather.yaml", "-b", "torch", "--mode", mode, "--device", CUDA]
    subprocess.run([sys.executable, "-m", "opconform", "run", *selection, "--out", tmp_path / "out"], check=False)
    lines = map(json.loads, (tmp_path / "out" / "results.jsonl").read_text().splitlines())
    beyond, within = sorted((line for line in lines if line["type"] == "check"), key=lambda line: line["id"])
    assert (beyond["status"], within["status"]) == ("crash", "pass")
    assert "cuda:0 is lost to this process" in beyond["log"]
