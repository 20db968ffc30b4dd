"""Modes, devices, options, transport and traces, on the real ONNX Runtime."""

import importlib

import ml_dtypes
import numpy as np
import pytest

from opconform.worker import Target, Tensor, Unavailable
from opconform.worker.dtype_table import PACKED
from opconform.worker.execute import execute
from opconform.worker.messages import Call
from opconform.worker.tensor import STORAGE

UNCOPIED = (*PACKED, "float8_e8m0fnu")  # Identity has no kernel for them

ort = pytest.importorskip("onnxruntime")
providers = importlib.import_module("opconform.adapters.onnxruntime.providers")

Y, DY = np.float32([2, 0.5, 1]), np.float32([-1, 1, 6])


@pytest.fixture(scope="module")
def adapter(load):
    return load("onnxruntime")


@pytest.mark.parametrize("mode", ["graph", "graph-unoptimized"])
def test_sigmoid_grad_and_its_kernels(adapter, evaluate, mode):
    reply = evaluate(adapter, "sigmoid_grad", Y, DY, mode=mode, trace=True)
    assert reply.outputs[0].data.tolist() == [2, 0.25, 0]
    assert (reply.route, sorted(reply.kernels), reply.computed_in) == ("composed", ["Mul", "Mul", "Sub"], None)


def test_only_mode_graph_fuses(adapter, evaluate):
    assert evaluate(adapter, "silu", Y, mode="graph", trace=True).kernels == ("QuickGelu",)
    assert evaluate(adapter, "silu", Y, mode="graph-unoptimized", trace=True).kernels == ("Sigmoid", "Mul")


def test_a_trace_shows_float16_computed_in_float32(adapter, evaluate):
    reply = evaluate(adapter, "sin", np.float16([1, 2]), mode="graph-unoptimized", trace=True)
    assert (reply.outputs[0].dtype, reply.computed_in) == ("float16", "float32")


def test_another_optimisation_level_is_a_fallback(load, evaluate):
    adapter = load("onnxruntime")
    adapter.session_options = lambda target: ort.SessionOptions()
    assert evaluate(adapter, "sigmoid", Y, mode="graph-unoptimized").outcome == "fallback"


@pytest.mark.filterwarnings("ignore:Specified provider")
@pytest.mark.skipif("CUDAExecutionProvider" in ort.get_available_providers(), reason="needs a build without CUDA")
def test_a_provider_that_gives_way_to_the_cpu_is_found_out(load, evaluate):
    adapter = load("onnxruntime")
    adapter.providers["cuda"], adapter.provider_options["cuda"] = providers.Provider("CUDAExecutionProvider"), {}
    assert "cannot start" in adapter.why_unavailable(Target("graph", "cuda"))
    adapter.session_options = lambda target: ort.SessionOptions()  # left to itself, it only warns
    reply = evaluate(adapter, "sigmoid", Y, mode="graph", device="cuda")
    assert (reply.outcome, reply.outputs) == ("fallback", ())


def test_no_remote_provider_is_a_device(adapter):
    assert adapter.devices()[0] == "cpu"
    assert "azure" not in adapter.devices()
    assert "has no provider" in adapter.why_unavailable(Target("graph", "azure"))
    assert adapter.why_unavailable(Target("graph", "cpu")) is None


def test_refusals(adapter, evaluate):
    complex_ = Y.astype(np.complex64)
    assert evaluate(adapter, "selu", Y.astype(ml_dtypes.bfloat16), mode="graph").outcome == "unsupported"
    assert evaluate(adapter, "where", Y > 1, complex_, complex_, mode="graph").outcome == "unsupported"
    assert evaluate(adapter, "sigmoid", Y, cotangents=[DY], order=1, mode="graph").outcome == "unsupported"
    assert evaluate(adapter, "trunc_divide", np.int32([1]), np.int32([0]), mode="graph").outcome == "error"


@pytest.mark.parametrize("shape", [(), (0, 3), (4, 64)])
@pytest.mark.parametrize("dtype", [dtype for dtype in STORAGE if "complex" not in dtype and dtype not in UNCOPIED])
def test_bits_survive_the_trip(load, evaluate, dtype, shape):
    adapter = load("onnxruntime")
    adapter.ops = {"same": lambda x: x}
    bits = np.random.RandomState(0).randint(0, 2 if dtype == "bool" else 256, 2048).astype(np.uint8)
    tensor = Tensor(dtype, bits.view(STORAGE[dtype])[: int(np.prod(shape))].reshape(shape), "transposed")
    reply = evaluate(adapter, "same", tensor, mode="graph")
    assert reply.outputs[0].same_bits(tensor)
    assert not reply.mutated


@pytest.mark.parametrize("dtype", ["int4", "uint4", "int2", "uint2"])
def test_packed_elements_keep_their_places(adapter, evaluate, dtype):
    tensor = Tensor(dtype, np.random.RandomState(0).randint(0, 1 << PACKED[dtype], (3, 5)).astype(np.uint8))
    wide = evaluate(adapter, "cast", tensor, to="float32", mode="graph").outputs[0]
    assert wide.data.tolist() == tensor.numpy().astype(np.float32).tolist()
    assert evaluate(adapter, "cast", wide, to=dtype, mode="graph").outputs[0].same_bits(tensor)


def test_results_do_not_depend_on_batching(adapter):
    draws = np.random.RandomState(0)
    calls = [
        Call(op, (Tensor.of(draws.uniform(-3, 3, size).astype(dtype)),), (0,))
        for op in ("silu", "selu", "log_sigmoid", "rsqrt")
        for dtype in ("float16", "float32", "float64")
        for size in (3, 3, 19)
    ]
    together, alone = (dict(execute(adapter, calls, Target("graph", "cpu"), batch=batch)) for batch in (True, False))
    assert {reply.outcome for reply in alone.values()} == {"ok", "unsupported"}
    for position, reply in alone.items():
        assert together[position].outcome == reply.outcome
        assert all(map(Tensor.same_bits, together[position].outputs, reply.outputs))


def test_a_subclass_keeps_its_own_bindings_in_any_opset(adapter):
    class Vendor(type(adapter)):
        ops = {**type(adapter).ops, "rms_norm": abs, "custom": abs}

    vendor = Vendor()
    vendor.start({"opset": 21})
    assert vendor.ops["rms_norm"] is vendor.ops["custom"] is abs
    assert "cumprod" not in vendor.ops
    assert vendor.declared()["opset"] == "21"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opsets": 21}, "no option 'opsets'"),
        ({"opset": "21"}, "whole number"),
        ({"opset": 9}, "from 13"),
        ({"opset": 29}, "cannot read opset 29"),
        ({"threads": 0}, "threads"),
        ({"plugins": "vendor"}, "must be a list"),
        ({"provider_options": {"npu": {}}}, "npu"),
    ],
)
def test_a_bad_option_is_named(load, options, cause):
    with pytest.raises(ValueError, match=cause):
        load("onnxruntime", **options)


def test_a_missing_plugin_makes_the_backend_unavailable(load, tmp_path):
    with pytest.raises(Unavailable, match="does not exist"):
        load("onnxruntime", plugins=[str(tmp_path / "libvendor.so")])
    with pytest.raises(ImportError):
        load("onnxruntime", plugins=["absent_vendor_plugin"])
