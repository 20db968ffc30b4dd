"""Graphs: constants that the compiler knows, Python numbers, updates and symbolic sizes."""

from dataclasses import replace

import numpy as np
import pytest

from opconform.worker import Target, Tensor
from opconform.worker.execute import execute

ms = pytest.importorskip("mindspore")

X = "x: [[1, 2], [3, 4], [5, 6]]"
SIZED = ("return sum(x * 2, axis=0)", "x: {tile: [1], shape: [n, 2]}", "forward", "sizes: {n: [1, 3, 5]}")


def replies(adapter, calls, mode, device="cpu"):
    answered = dict(execute(adapter, calls, Target(mode, device)))
    return [answered[at] for at in range(len(calls))]


def values(adapter, calls, mode):
    return [[it.data.tolist() for it in reply.outputs] or reply.message for reply in replies(adapter, calls, mode)]


@pytest.mark.parametrize("constant", [False, True])
def test_the_compiler_knows_a_constant(adapter, calls_of, constant):
    [call] = calls_of("return x + neg(w)", f"{X}, w: {{values: [1, 2], constant: {constant}}}")
    [reply] = replies(adapter, [replace(call, trace=True)], "graph")
    assert reply.outputs[0].data.tolist() == [[0, 0], [2, 2], [4, 4]]
    assert ("Neg" in reply.kernels) != constant


def test_an_update_reaches_no_other_value(adapter, calls_of, mode):
    calls = calls_of("y = x[:2]; x[1:] = x[:-1]; x *= 2; return x, y", X)
    assert values(adapter, calls, mode) == [[[[2, 4], [2, 4], [6, 8]], [[1, 2], [3, 4]]]]


def test_the_functional_update_leaves_its_input(adapter, evaluate, mode):
    attrs = {"starts": (1,), "stops": (2,), "steps": None, "axes": None}
    reply = evaluate(adapter, "update_slice", np.int64([2**53 + 1, 2]), np.int64(7), mode=mode, **attrs)
    assert (reply.outputs[0].data.tolist(), reply.mutated) == ([2**53 + 1, 7], ())


def test_updates_have_derivatives(adapter, calls_of, mode):
    calls = calls_of("x *= y; x[:1] = 0; return x", "x: [2, 3], y: [5, 7]", "grad", "cotangent: [1, 2]")
    assert values(adapter, calls, mode) == [[[0, 14], [0, 6]]]


@pytest.mark.parametrize("kind", ["grad", "gradgrad"])
def test_derivatives_at_symbolic_sizes(adapter, judged, mode, kind):
    inputs = "x: {uniform: [1, 2], shape: [n, 2]}, y: [3, 4], at: {values: [1, 0], dtype: int64}"
    more = f"checks: [{kind}], sizes: {{n: [2, 3]}}"
    [verdict] = judged(adapter, "return x * x * gather(y, at), x + 1", inputs, mode=mode, more=more)
    lacking = (mode, kind) == ("graph", "gradgrad")  # "ShapeCalc's bprop not defined"
    assert verdict.status.value == ("unsupported" if lacking else "pass"), verdict.message


def test_one_graph_serves_every_size(adapter, calls_of):
    from mindspore.graph.api import ms_compile_cache

    before = set(ms_compile_cache)
    assert values(adapter, calls_of(*SIZED), "graph") == [[[2, 2]], [[6, 6]], [[10, 10]]]
    assert len(ms_compile_cache - before) == 1


@pytest.mark.parametrize(("axes", "stops"), [([-1, 1], [9, -1]), ([0, -1], [9, 3])])
def test_a_slice_takes_a_symbolic_size(adapter, judged, axes, stops):
    graph = f"return slice(x, starts=[1, 0], stops={stops}, axes={axes})"
    [verdict] = judged(
        adapter, graph, "x: {uniform: [1, 2], shape: [n, 3, 4]}", mode="graph", more="sizes: {n: [2, 3]}"
    )
    assert verdict.status.value == "pass", verdict.message


def test_a_graph_for_one_size_is_a_fallback(adapter, calls_of, monkeypatch):
    monkeypatch.setattr(ms, "enable_dynamic", lambda **specs: lambda function: function)
    assert replies(adapter, calls_of(*SIZED)[-1:], "graph")[0].outcome == "fallback"


@pytest.mark.parametrize(("padding", "outcome"), [("0", "ok"), ("'same'", "unsupported")])
def test_padding_cannot_follow_a_symbolic_length(adapter, calls_of, padding, outcome):
    graph = f"return avg_pool2d(x, kernel_size=2, padding={padding})"
    calls = calls_of(graph, "x: {tile: [1], shape: [1, 1, n, 4]}", more="sizes: {n: [4]}")
    assert replies(adapter, calls, "graph")[0].outcome == outcome


@pytest.mark.parametrize("dtype", ["float16", "float64", "int32"])
def test_a_number_keeps_the_dtype(adapter, number_mismatches, dtype):
    assert number_mismatches(adapter, dtype, lambda binding, inputs: binding(*inputs).dtype) == []


def test_channels_last_is_kept(adapter):
    tensor = Tensor.of(np.arange(24, dtype=np.float32).reshape(2, 3, 4), "channels_last")
    native = adapter.to_native(tensor, Target("eager", "cpu"))
    assert list(native.stride()) == [12, 1, 3]
    assert adapter.from_native(native).same_bits(tensor)


@pytest.mark.parametrize(
    ("graph", "inputs"),
    [
        ("return max_pool2d(x, kernel_size=3, padding=2)", "x: {tile: [1], shape: [1, 1, 4, 4]}"),
        ("return conv_transpose1d(x, w, output_padding=1, dilation=2)", "x: [[[1, 2, 3]]], w: [[[1, 10]]]"),
        ("return left_shift(sum(x), y)", "x: {values: [1, 2], dtype: int32}, y: {values: 1, dtype: int32}"),
        ("return right_shift(sum(x), y)", "x: {values: [1, 2], dtype: int32}, y: {values: 1, dtype: int32}"),
    ],
)
def test_a_stated_limit_is_a_refusal(adapter, calls_of, mode, graph, inputs):
    [reply] = replies(adapter, calls_of(graph, inputs), mode)
    assert reply.outcome == "unsupported", reply.message


def test_a_symbolic_size_of_zero_is_refused(adapter, calls_of):
    calls = calls_of("return x * 2", "x: {tile: [1], shape: [n, 2]}", more="sizes: {n: [2, 0]}")
    assert [reply.outcome for reply in replies(adapter, calls, "graph")] == ["ok", "unsupported"]
