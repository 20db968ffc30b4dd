import os

import pytest

os.environ.setdefault("JAX_NUM_CPU_DEVICES", "2")
jax = pytest.importorskip("jax")

WEIGHT = "w: {uniform: [1, 2], shape: [3], constant: true}"


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int32", "bfloat16", "float32", "complex64"])
def test_a_python_number_keeps_the_dtype(load, number_mismatches, dtype):
    def describe(binding, inputs):
        result = jax.eval_shape(lambda: binding(*inputs))
        return result.dtype, result.shape

    assert number_mismatches(load("jax"), dtype, describe) == []


@pytest.mark.parametrize("mode", ["eager", "graph"])
def test_a_graph_with_an_update_has_derivatives(load, judged, mode):
    graph, inputs = "x[1:] = x[:-1] * w\nreturn x * 0.5", "x: {uniform: [-2, 2], shape: [4, 3]}, " + WEIGHT
    found = judged(load("jax"), graph, inputs, mode=mode, more="checks: [forward, grad, jvp]")
    assert [it.status for it in found] == ["pass"] * 3


def test_xla_folds_a_constant(load, judged):
    def kernels(weight):
        [verdict] = judged(load("jax"), "return x + sort(w)", f"x: [1, 2, 3], {weight}", mode="graph", trace=True)
        assert verdict.status == "pass"
        return verdict.kernels

    assert len(kernels(WEIGHT)) == 1 < len(kernels(WEIGHT.replace("true", "false")))


@pytest.mark.parametrize(("mode", "status"), [("eager", "pass"), ("graph", "fallback")])
def test_xla_has_no_symbolic_sizes(load, judged, mode, status):
    inputs = "x: {uniform: [-2, 2], shape: [n]}"
    assert judged(load("jax"), "return x * 2", inputs, mode=mode, more="sizes: {n: [2, 3]}")[0].status == status


def test_a_size_that_is_compiled_anew_is_still_judged(load, judged, monkeypatch):
    adapter = load("jax")
    monkeypatch.setitem(adapter.ops, "neg", lambda x: -x if len(x) < 3 else x)
    [verdict] = judged(adapter, "return neg(x)", "x: {tile: [1], shape: [n]}", mode="graph", more="sizes: {n: [2, 3]}")
    assert (verdict.status, verdict.kind, verdict.bad) == ("fail", "wrong", 3)
