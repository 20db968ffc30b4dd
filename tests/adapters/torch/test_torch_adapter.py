import math
import sys
import warnings
from types import SimpleNamespace

import numpy as np
import pytest

from opconform.worker import Target, Tensor
from opconform.worker.dtype_table import PACKED
from opconform.worker.tensor import LAYOUTS, STORAGE

torch = pytest.importorskip("torch")

X = np.float32([2, 0.5, 1])
CPU = Target("eager", "cpu")


@pytest.fixture
def adapter(load):
    return load("torch")


@pytest.fixture(params=["eager", "graph"])
def run(request, load, evaluate):
    """aot_eager traces as inductor does, and saves a second of C++ compilation for each call."""
    adapter = load("torch", compiler="aot_eager")
    return lambda op, *inputs, **keywords: evaluate(adapter, op, *inputs, mode=request.param, **keywords)


@pytest.mark.parametrize("dtype", [dtype for dtype in STORAGE if dtype not in PACKED])
@pytest.mark.parametrize("shape", [(), (0, 3), (16, 16)])
def test_tensors_travel_bit_for_bit(adapter, dtype, shape):
    storage = STORAGE[dtype]
    raw = np.random.RandomState(0).randint(2 if dtype == "bool" else 256, size=math.prod(shape) * storage.itemsize)
    for layout in LAYOUTS:
        tensor = Tensor(dtype, raw.astype("uint8").view(storage).reshape(shape), layout)
        native = adapter.to_native(tensor, CPU)
        assert native.dtype == getattr(torch, dtype)
        assert adapter.from_native(native).same_bits(tensor)


@pytest.mark.parametrize("device", ["cpu", "meta"])
@pytest.mark.parametrize(
    ("layout", "strides", "offset"), [("transposed", (1, 2), 0), ("strided", (6, 2), 0), ("offset", (3, 1), 1)]
)
def test_layouts_reach_the_device(adapter, device, layout, strides, offset):
    native = adapter.to_native(Tensor.of(np.ones((2, 3)), layout), Target("eager", device))
    assert (native.stride(), native.storage_offset()) == (strides, offset)


def test_sigmoid_grad_does_not_conjugate_but_its_derivative_does(run):
    y, dy = np.complex64([0.3 + 0.2j]), np.complex64([1 - 2j])
    np.testing.assert_allclose(run("sigmoid_grad", y, dy).outputs[0].data, dy * y * (1 - y), rtol=1e-6)
    reply = run("sigmoid_grad", y, dy, order=1, cotangents=[np.complex64([0.7 + 0.1j])])
    np.testing.assert_allclose([out.data[0] for out in reply.outputs], [-0.4 + 0.8j, 0.183 - 0.031j], rtol=1e-5)


def test_second_derivative(run):
    x, g, h = np.float64([0.3]), np.float64([2]), np.float64([5])
    reply = run("sin", x, order=2, cotangents=[g, h])
    np.testing.assert_allclose([out.data for out in reply.outputs], [-g * h * np.sin(x), h * np.cos(x)])


@pytest.mark.parametrize(("op", "slope"), [("neg", -1), ("floor", 0), ("abs", 1)])
def test_a_second_derivative_that_autograd_never_builds_is_zero(run, op, slope):
    reply = run(op, X, order=2, cotangents=[X, X])
    np.testing.assert_array_equal([out.data for out in reply.outputs], [0 * X, slope * X])


def test_the_threshold_of_softplus_does_not_show(run):
    x = np.float64([21, 30, 39, 41, 800])
    np.testing.assert_allclose(run("softplus", x).outputs[0].data, np.logaddexp(x, 0), rtol=4e-16)


def test_what_torch_lacks_is_unsupported(run):
    assert run("erf", np.complex64([1])).outcome == "unsupported"
    assert run("maximum", np.complex64([1]), np.complex64([1])).outcome == "unsupported"
    assert run("hard_sigmoid", X, order=2, cotangents=[X, X]).outcome == "unsupported"


@pytest.mark.parametrize("op", ["sum", "prod", "cumsum", "cumprod"])
def test_uint64_is_not_accumulated_as_int64(run, op):
    assert run(op, np.uint64([1, 2**63]), axis=0, keepdims=False).outcome == "unsupported"
    assert run(op, np.uint32([1, 2**31]), axis=0, keepdims=False).outputs[0].data.max() >= 2**31


def test_invalid_inputs_are_an_error(run):
    assert run("add", np.ones(2), np.ones(3)).outcome == "error"
    assert run("hard_tanh", X, min=1.0, max=-1.0).outcome == "error"


def test_a_first_derivative_runs_the_fused_backward_kernel(adapter, evaluate):
    reply = evaluate(adapter, "silu", X, mode="eager", order=1, cotangents=[X], trace=True)
    assert "aten::silu_backward" in reply.kernels


def test_a_trace_tells_a_kernel_from_its_composition(adapter, evaluate):
    assert evaluate(adapter, "sigmoid_grad", X, X, mode="eager", trace=True).kernels == ("aten::sigmoid_backward",)
    adapter.ops = {"sigmoid_grad": lambda y, dy: dy * y * (1 - y)}
    assert "aten::mul" in evaluate(adapter, "sigmoid_grad", X, X, mode="eager", trace=True).kernels


def test_an_absent_device_is_unavailable(adapter):
    assert adapter.why_unavailable(CPU) is None
    assert "no device 'cuda:99'" in adapter.why_unavailable(Target("eager", "cuda:99"))


def test_each_device_of_an_accelerator_is_found(adapter, monkeypatch):
    monkeypatch.delattr(torch, "accelerator", raising=False)  # as before 2.6
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.xpu, "is_available", lambda: True)
    monkeypatch.setattr(torch.xpu, "device_count", lambda: 2)
    assert adapter.devices() == ["cpu", "xpu:0", "xpu:1"]


def test_a_result_on_another_device_is_a_fallback(adapter, evaluate):
    adapter.ops = {"neg": lambda x: torch.zeros(3)}
    reply = evaluate(adapter, "neg", X, mode="eager", device="meta")
    assert (reply.outcome, reply.message) == ("fallback", "a result is on cpu, not on meta")


@pytest.mark.parametrize("mode", ["eager", "graph"])
def test_an_op_without_inputs_runs_on_the_device(load, mode):
    compiled = load("torch", compiler="aot_eager").compile(lambda: [torch.arange(3)], [], Target(mode, "meta"))
    assert compiled()[0].device.type == "meta"
    assert torch.arange(3).device.type == "cpu"


def test_a_device_that_warns_of_using_the_cpu_is_a_fallback(adapter, evaluate):
    def neg(x):
        warnings.warn(
            "'aten::neg' is not supported on the MPS backend and will fall back to run on the CPU.", stacklevel=1
        )
        return -x

    adapter.ops = {"neg": neg}
    assert evaluate(adapter, "neg", X, mode="eager", device="meta").outcome == "fallback"


def test_reduced_precision_is_declared(load):
    assert load("torch", matmul_precision="high").declared() == {"matmul_precision": "high"}
    assert load("torch").declared() == {}
    assert torch.get_float32_matmul_precision() == "highest"


def test_ascends_hf32_is_off_unless_it_is_declared(load, monkeypatch):
    npu = SimpleNamespace(conv=SimpleNamespace(allow_hf32=True), matmul=SimpleNamespace(allow_hf32=False))
    monkeypatch.setattr(torch, "npu", npu, raising=False)
    monkeypatch.setattr(torch, "set_float32_matmul_precision", lambda precision: None)
    target = Target("eager", "npu:0")
    assert load("torch", matmul_precision="high").arithmetic_table(target) == {"products": {"float32": "tf32"}}
    assert npu.conv.allow_hf32
    assert load("torch").arithmetic_table(target) == {}
    assert not npu.conv.allow_hf32


@pytest.mark.parametrize(
    "words", ["MPS: Unsupported Border padding mode", "MPS device does not support mm for non-float inputs"]
)
def test_what_mps_says_that_it_lacks_is_a_refusal(adapter, words):
    assert adapter.is_refusal(RuntimeError(words))


def test_tf32_that_an_import_turned_on_is_turned_off(load, monkeypatch):
    monkeypatch.setattr(torch.backends, "fp32_precision", "tf32")
    load("torch")
    assert {torch.backends.cudnn.conv.fp32_precision, torch.backends.mkldnn.conv.fp32_precision} == {"ieee"}


def test_the_eager_trial_feeds_no_index_out_of_range_and_no_divisor_of_zero(adapter):
    from opconform.adapters.torch.adapter import _eager_error

    integers = torch.zeros(3, dtype=torch.int64)
    assert _eager_error(lambda x: [torch.nn.functional.one_hot(x, 1)], [integers]) is None
    assert _eager_error(lambda x, y: [x // y], [integers, integers]) is None


@pytest.mark.parametrize("lasting", [False, True])
def test_a_kernels_late_error_is_its_own_and_ends_the_worker_if_it_lasts(adapter, evaluate, monkeypatch, lasting):
    errors = [RuntimeError("device-side assert triggered\nand advice")] * (9 if lasting else 1)

    def synchronize(device):
        if errors:
            raise errors.pop()

    monkeypatch.setattr(sys.modules["opconform.adapters.torch.devices"], "_accelerator", lambda: "meta")
    monkeypatch.setattr(torch, "accelerator", SimpleNamespace(synchronize=synchronize), raising=False)
    if lasting:
        with pytest.raises(SystemExit, match=r"^meta is lost to this process: device-side assert triggered$"):
            evaluate(adapter, "neg", X, mode="eager", device="meta")
    else:
        assert "device-side assert" in evaluate(adapter, "neg", X, mode="eager", device="meta").message
