"""Graphs: constants that the compiler knows, Python numbers, updates and symbolic sizes."""

from dataclasses import replace

import pytest

from opconform.worker import Target
from opconform.worker.execute import execute

tf = pytest.importorskip("tensorflow")

every_mode = pytest.mark.parametrize("mode", ["eager", "graph", "xla"])
X = "x: {tile: [1, 2, -3], shape: [3, 16]}"
W = "w: {tile: [1, 0, 2], shape: [16, 16], constant: true}"  # too large for TensorFlow to embed by itself


def replies(adapter, calls, mode, device="cpu"):
    answered = dict(execute(adapter, calls, Target(mode, device)))
    return [answered[at] for at in range(len(calls))]


@pytest.mark.parametrize("mode", ["graph", "xla"])
@pytest.mark.parametrize("device", ["cpu", "cpu:1"])
def test_constants_are_folded_and_the_rest_is_still_proven(adapter, calls_of, mode, device):
    def kernels(weights):
        [call] = calls_of("return x + neg(w)[:3]", f"{X}, {weights}")
        [reply] = replies(adapter, [replace(call, trace=True)], mode, device)
        assert reply.outputs[0].data[0, :3].tolist() == [0, 2, -5]
        return " ".join(reply.kernels).lower()

    assert "slice" in kernels(W.replace("true", "false"))
    assert "slice" not in kernels(W)


def test_a_detour_beside_a_folded_part_is_a_fallback(adapter, calls_of, monkeypatch):
    def detour(x):
        with tf.device("/device:CPU:0"):
            return tf.exp(x)

    monkeypatch.setitem(adapter.ops, "exp", detour)
    [reply] = replies(adapter, calls_of("return exp(x) @ neg(w)", f"{X}, {W}"), "graph", "cpu:1")
    assert (reply.outcome, "Exp ran on" in reply.message) == ("fallback", True)


def test_grappler_fuses_steps(adapter, calls_of):
    [call] = calls_of("return relu(linear(x, w, b))", f"{X}, {W}, b: {{tile: [1, 2], shape: [16], constant: true}}")
    [reply] = replies(adapter, [replace(call, trace=True)], "graph")
    assert ["FusedMatMul" in kernel for kernel in reply.kernels] == [True]


@pytest.mark.parametrize(("mode", "last"), [("eager", "ok"), ("graph", "ok"), ("xla", "fallback")])
def test_only_xla_compiles_anew_for_a_size(adapter, calls_of, mode, last):
    calls = calls_of("return sum(x * 2, axis=0)", "x: {tile: [1], shape: [n, 2]}", more="sizes: {n: [1, 3, 5]}")
    answers = replies(adapter, calls, mode)
    assert [reply.outcome for reply in answers] == ["ok", "ok", last]
    assert [reply.outputs[0].data[0] for reply in answers] == [2, 6, 10]


@pytest.mark.parametrize("graph", ["return tril(x, k=2)", "return triu(x, k=-2)"])
def test_a_band_may_be_wider_than_a_symbolic_size(adapter, judged, graph):
    [verdict] = judged(adapter, graph, "x: {uniform: [1, 2], shape: [n, n]}", mode="graph", more="sizes: {n: [5, 1]}")
    assert verdict.status == "pass"


@pytest.mark.parametrize(("stride", "outcome"), [(1, "ok"), (2, "unsupported")])
def test_padding_has_a_name_only_if_that_holds_at_every_length(adapter, calls_of, stride, outcome):
    inputs = "x: {tile: [1], shape: [1, 1, n]}, w: [[[1, 1, 1]]]"
    calls = calls_of(f"return conv1d(x, w, padding=1, stride={stride})", inputs, more="sizes: {n: [3, 4]}")
    assert [reply.outcome for reply in replies(adapter, calls, "graph")] == [outcome] * 2


@every_mode
def test_an_update_broadcasts_and_has_a_derivative(adapter, calls_of, mode):
    graph, inputs = "x[:0:-1, 1:] = y; return x", "x: [[1, 2], [3, 4], [5, 6]], y: [9]"
    [reply] = replies(adapter, calls_of(graph, inputs), mode)
    assert reply.outputs[0].data.tolist() == [[1, 2], [3, 9], [5, 9]]
    [reply] = replies(adapter, calls_of(graph, inputs, "grad", "cotangent: [[1, 2], [3, 4], [5, 6]]"), mode)
    assert [it.data.tolist() for it in reply.outputs] == [[[1, 2], [3, 0], [5, 0]], [10]]


def test_a_trace_beside_the_main_diagonal_keeps_its_dtype_for_the_next_step(adapter, calls_of):
    inputs = "x: {values: [[1, 2], [3, 4]], dtype: int32}, y: {values: [5, 7], dtype: int32}"
    [reply] = replies(adapter, calls_of("return trace(x, offset=1) * y", inputs), "eager")
    assert (reply.outputs[0].dtype, reply.outputs[0].data.tolist()) == ("int32", [10, 14])


@pytest.mark.parametrize("dtype", ["float16", "float64", "int64", "bool"])
def test_a_number_is_traced_as_its_neighbour_s_dtype(adapter, number_mismatches, dtype):
    def describe(binding, inputs):
        with tf.Graph().as_default():
            return binding(*(tf.constant(it.numpy()) if tf.is_tensor(it) else it for it in inputs)).dtype

    assert number_mismatches(adapter, dtype, describe) == []
