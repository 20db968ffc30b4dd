"""What only a real GPU shows. These are skipped without one."""

import numpy as np
import pytest

pytest.importorskip("jax")

GPU = "gpu:0"
X = np.float32([2, 0.5, 1])
BEYOND_TF32 = np.float32(1 + 2**-12)


@pytest.fixture(autouse=True)
def _needs_a_gpu(load):
    if GPU not in load("jax").devices():
        pytest.skip("needs a GPU")


@pytest.mark.parametrize("mode", ["eager", "graph"])
@pytest.mark.parametrize(("options", "expected"), [({"matmul_precision": "tensorfloat32"}, 1), ({}, BEYOND_TF32)])
def test_tf32_is_used_only_if_asked_for(load, evaluate, mode, options, expected):
    x, identity = np.full((256, 256), BEYOND_TF32), np.eye(256, dtype="f")
    reply = evaluate(load("jax", **options), "matmul", x, identity, mode=mode, device=GPU)
    np.testing.assert_array_equal(reply.outputs[0].data, expected)


def test_a_trace_shows_what_ran_on_the_gpu(load, evaluate):
    assert len(evaluate(load("jax"), "sigmoid_grad", X, X, mode="eager", device=GPU, trace=True).kernels) == 3
    [kernel] = evaluate(load("jax"), "sigmoid_grad", X, X, mode="graph", device=GPU, trace=True).kernels
    assert "fusion" in kernel
