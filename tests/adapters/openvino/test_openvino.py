"""The OpenVINO adapter, on the real CPU plugin."""

from fnmatch import fnmatch
from types import SimpleNamespace

import numpy as np
import pytest

from opconform.worker import Target, Tensor
from opconform.worker.execute import execute
from opconform.worker.messages import Call

pytest.importorskip("openvino")

Y, DY = np.float32([2, 0.5, 1]), np.float32([-1, 1, 6])


@pytest.fixture(scope="module")
def adapter(load):
    return load("openvino")


def test_sigmoid_grad_and_its_kernels(adapter, evaluate):
    reply = evaluate(adapter, "sigmoid_grad", Y, DY, mode="graph", trace=True)
    assert reply.outputs[0].data.tolist() == [2, 0.25, 0]
    assert reply.kernels
    assert all(fnmatch(kernel, "Subgraph/*") or fnmatch(kernel, "Eltwise/*") for kernel in reply.kernels)
    assert reply.computed_in is None


def test_float32_keeps_its_precision(adapter, evaluate):
    """On a CPU with bfloat16 instructions, OpenVINO's default would use them here."""
    x, y = np.random.RandomState(0).uniform(1, 2, (2, 64, 64)).astype(np.float32)
    reply = evaluate(adapter, "matmul", x, y, mode="graph", trace=True)
    np.testing.assert_allclose(reply.outputs[0].data, x.astype(float) @ y, rtol=1e-5)
    assert reply.computed_in is None


def test_properties_reach_the_device_and_the_report(load):
    adapter = load("openvino", properties={"EXECUTION_MODE_HINT": "PERFORMANCE"})
    assert adapter.properties["cpu"]["EXECUTION_MODE_HINT"] == "PERFORMANCE"
    assert adapter.declared() == {"opset": "23", "EXECUTION_MODE_HINT": "PERFORMANCE"}
    with pytest.raises(ValueError, match="must be a table"):
        load("openvino", properties="fast")


@pytest.mark.parametrize(("dtype", "computed_in"), [("float64", "float32"), ("int64", "int32"), ("int32", None)])
def test_a_trace_shows_narrower_arithmetic(adapter, evaluate, dtype, computed_in):
    reply = evaluate(adapter, "add", DY.astype(dtype), DY.astype(dtype), mode="graph", trace=True)
    assert (reply.outputs[0].dtype, reply.computed_in) == (dtype, computed_in)


def test_a_model_compiled_for_another_device_is_a_fallback(load, evaluate):
    adapter = load("openvino")
    adapter.device_names["gpu"], adapter.properties["gpu"] = "HETERO:CPU", {}
    reply = evaluate(adapter, "sigmoid", Y, mode="graph", device="gpu")
    assert (reply.outcome, reply.message) == ("fallback", "the model was compiled for CPU, not for HETERO:CPU")


def test_devices(adapter):
    assert "cpu" in adapter.devices()
    assert adapter.why_unavailable(Target("graph", "auto")) == "openvino has no device 'auto'"


def test_refusals_are_told_from_errors(load, adapter, evaluate):
    assert evaluate(load("openvino", opset=26), "cumprod", Y, axis=0, mode="graph").outcome == "unsupported"
    assert evaluate(adapter, "sigmoid", Y, cotangents=[DY], order=1, mode="graph").outcome == "unsupported"
    assert evaluate(adapter, "add", Y, DY[:2], mode="graph").outcome == "error"
    complex_ = Y.astype(np.complex64)
    assert evaluate(adapter, "where", Y > 1, complex_, complex_, mode="graph").outcome == "unsupported"


@pytest.mark.parametrize("shape", [(), (0, 3), (2, 3)])
@pytest.mark.parametrize("dtype", ["bool", "uint8", "int32", "float16", "bfloat16", "float32", "float64"])
def test_dtypes_and_shapes_survive_the_trip(adapter, evaluate, dtype, shape):
    x = (np.arange(int(np.prod(shape))) * 0.75 + 1).reshape(shape).astype(dtype)
    reply = evaluate(adapter, "logical_or" if dtype == "bool" else "maximum", x, x, mode="graph")
    assert reply.outputs[0].same_bits(Tensor.of(x))
    assert not reply.mutated


def test_results_do_not_depend_on_batching(adapter):
    draws = np.random.RandomState(0)
    calls = [
        Call(op, (Tensor.of(draws.uniform(-3, 3, size).astype(dtype)),), (0,))
        for op in ("silu", "selu", "log_sigmoid")
        for dtype in ("float16", "float32")
        for size in (3, 3, 19)
    ]
    together, alone = (dict(execute(adapter, calls, Target("graph", "cpu"), batch=batch)) for batch in (True, False))
    assert all(together[position].outputs[0].same_bits(reply.outputs[0]) for position, reply in alone.items())


def test_graphs_pass_with_constants_and_symbolic_sizes(adapter, judge_cases):
    statuses = {(name.rpartition("/")[2], it.status) for name, it in judge_cases(adapter, "graph").items()}
    assert statuses == {("forward", "pass"), ("grad", "unsupported")}


@pytest.mark.parametrize(
    ("op", "dtype", "attrs", "hint"),
    [
        ("exp", "float16", {}, "f16"),
        ("exp", "float32", {}, "f32"),
        ("cast", "float16", {"to": "float32"}, "f32"),
        ("rms_norm", "float16", {"axis": -1, "eps": 1e-5}, "f32"),  # composed in float32, at this opset
    ],
)
def test_a_float16_model_gets_the_float16_kernels_of_a_device_that_has_them(load, evaluate, op, dtype, attrs, hint):
    """Few CPUs have them, so the capability is made up. The real plugin takes the hint all the same."""
    adapter, asked = load("openvino", opset=22), []
    core, adapter._halves["cpu"] = adapter.core, {"float16": "f16"}

    def compile_model(model, name, properties):
        asked.append(properties["INFERENCE_PRECISION_HINT"])
        return core.compile_model(model, name, properties)

    adapter.core = SimpleNamespace(
        compile_model=compile_model, read_model=core.read_model, get_property=core.get_property
    )
    assert evaluate(adapter, op, Y.astype(dtype), mode="graph", **attrs).outcome == "ok"
    assert set(asked) == {hint}
