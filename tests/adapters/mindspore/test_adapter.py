import os
import sys
from dataclasses import replace

import numpy as np
import pytest

from opconform.worker import Fallback, Target, Tensor
from opconform.worker.dtype_table import LOW_BIT
from opconform.worker.execute import execute
from opconform.worker.messages import Call
from opconform.worker.tensor import LAYOUTS, STORAGE

ms = pytest.importorskip("mindspore")

X = np.float32([-1, 0.5, 2])
G = np.float32([3, -2, 0.25])
H = np.float32([0.5, 4, -1])


def values(reply):
    assert reply.outcome == "ok", reply.message
    return [output.data for output in reply.outputs]


def bind(monkeypatch, adapter, binding):
    monkeypatch.setattr(adapter, "ops", {"custom": binding})


def test_it_finds_the_cpu(adapter):
    assert "cpu" in adapter.devices()
    assert "no device" in adapter.why_unavailable(Target("eager", "tpu:0"))


def test_an_unknown_option_is_refused(load):
    with pytest.raises(ValueError, match="no option 'jit'; it has jit_level"):
        load("mindspore", jit="O1")


def test_options_are_declared(adapter, load):
    assert adapter.declared() == {}
    assert load("mindspore", jit_level="O1").declared() == {"jit_level": "O1"}


@pytest.mark.parametrize("dtype", [dtype for dtype in STORAGE if dtype not in LOW_BIT])
@pytest.mark.parametrize("shape", [(), (0, 3), (64, 32)])
def test_tensors_travel_bit_for_bit(adapter, dtype, shape):
    storage = STORAGE[dtype]
    raw = np.random.RandomState(0).randint(0, 2 if dtype == "bool" else 256, (*shape, storage.itemsize), np.uint8)
    tensor = Tensor(dtype, raw.view(storage).reshape(shape))
    assert adapter.from_native(adapter.to_native(tensor, Target("eager", "cpu"))).same_bits(tensor)


@pytest.mark.parametrize("layout", LAYOUTS[1:])
def test_layouts_are_kept(adapter, evaluate, mode, layout):
    tensor = Tensor.of(np.arange(24, dtype=np.float32).reshape(2, 3, 4), layout)
    native = adapter.to_native(tensor, Target(mode, "cpu"))
    assert not native.is_contiguous() or native.storage_offset() == 1
    np.testing.assert_array_equal(values(evaluate(adapter, "neg", tensor, mode=mode))[0], -tensor.data)


def test_first_derivatives(adapter, evaluate, mode):
    gradients = values(evaluate(adapter, "multiply", X, H, mode=mode, order=1, cotangents=[G]))
    np.testing.assert_array_equal(gradients, [G * H, G * X])


def test_second_derivatives(adapter, evaluate, mode):
    gradients = values(evaluate(adapter, "sin", X, mode=mode, order=2, cotangents=[G, H]))
    np.testing.assert_allclose(gradients, [-G * H * np.sin(X), H * np.cos(X)], rtol=1e-5)


def test_an_input_that_is_not_differentiated_is_still_fed_at_run_time(adapter, mode):
    first = Call("multiply", tuple(map(Tensor.of, (X, H, G))), (0, 1), order=1, wrt=(1,), of=(0,))
    second = replace(first, tensors=tuple(map(Tensor.of, (2 * X, H, G))))
    replies = dict(execute(adapter, [first, second], Target(mode, "cpu")))
    np.testing.assert_array_equal([values(replies[0])[0], values(replies[1])[0]], [G * X, 2 * G * X])


def test_the_wrong_selu_gradient_shows(adapter, evaluate, mode):
    [gradient] = values(evaluate(adapter, "selu", np.float32([-1]), mode=mode, order=1, cotangents=[np.float32([1])]))
    assert gradient == pytest.approx(-0.116975, rel=1e-4)  # the true value is 0.646769


def test_complex_sigmoid_grad_conjugates_nothing(adapter, evaluate, mode):
    y, dy = np.complex64([[0.3 + 0.2j], [1 - 2j]])
    np.testing.assert_allclose(values(evaluate(adapter, "sigmoid_grad", y, dy, mode=mode)), [dy * y * (1 - y)], 1e-6)


def test_the_missing_conjugate_in_sigmoid_grad_shows(adapter, evaluate, mode):
    y, dy, g = np.complex64([[0.3 + 0.2j], [1 - 2j], [0.7 + 0.1j]])
    gradient, _ = values(evaluate(adapter, "sigmoid_grad", y, dy, mode=mode, order=1, cotangents=[g]))
    assert gradient == pytest.approx(0.88 + 0.16j, rel=1e-5)  # the true value is -0.4+0.8j


def test_the_second_derivative_of_selu_is_unsupported(adapter, evaluate, mode):
    assert evaluate(adapter, "selu", X, mode=mode, order=2, cotangents=[G, H]).outcome == "unsupported"


def test_the_second_derivative_of_a_same_padded_max_pool_is_unsupported(adapter, evaluate):
    x = np.float32([[[1, 3, 2]]])
    attrs = {"kernel_size": 2, "stride": 1, "padding": "same", "dilation": 1, "ceil_mode": False}
    reply = evaluate(adapter, "max_pool1d", x, attrs=attrs, mode="eager", order=2, cotangents=[x, x])
    assert (reply.outcome, "MaxPoolGradGrad" in reply.message) == ("unsupported", True)


def test_a_refusal_does_not_land_on_the_next_op(adapter, evaluate, mode):
    assert evaluate(adapter, "erf", np.complex64([1j]), mode=mode).outcome == "unsupported"
    assert evaluate(adapter, "sigmoid", X, mode=mode).outcome == "ok"


def test_invalid_input_is_an_error_and_no_refusal(adapter, evaluate, mode):
    assert evaluate(adapter, "add", X, X[:2], mode=mode).outcome == "error"


def test_a_switched_off_compiler_is_a_fallback(adapter, evaluate, monkeypatch):
    monkeypatch.setenv("MS_JIT", "0")
    reply = evaluate(adapter, "sigmoid", X, mode="graph")
    assert (reply.outcome, "MS_JIT" in reply.message) == ("fallback", True)


def test_python_inside_a_graph_is_a_fallback(adapter, evaluate, monkeypatch):
    def through_numpy(x):
        return ms.Tensor(np.tanh(x.asnumpy()))

    bind(monkeypatch, adapter, through_numpy)
    assert evaluate(adapter, "custom", X, mode="eager").outcome == "ok"
    assert evaluate(adapter, "custom", X, mode="graph").outcome == "fallback"


def test_a_context_in_graph_mode_is_not_eager(adapter, evaluate):
    ms.set_context(mode=ms.GRAPH_MODE)
    try:
        assert evaluate(adapter, "sigmoid", X, mode="eager").outcome == "fallback"
    finally:
        ms.set_context(mode=ms.PYNATIVE_MODE)


def test_a_result_on_another_device_is_a_fallback(adapter, mode):
    x = ms.Tensor(X)
    with pytest.raises(Fallback, match="on CPU, not on gpu:0"):
        adapter.compile(negate, [x], Target(mode, "gpu:0"))(x)


def negate(x):
    return (-x,)


def test_the_compile_cache_is_forced_off(load, evaluate, monkeypatch, tmp_path):
    monkeypatch.setenv("MS_COMPILER_CACHE_ENABLE", "1")
    monkeypatch.setenv("MS_COMPILER_CACHE_PATH", os.fspath(tmp_path / "cache"))
    assert evaluate(load("mindspore"), "sin", X, mode="graph").outcome == "ok"
    assert not (tmp_path / "cache").exists()


def test_a_lambda_keeps_its_closure_and_its_defaults(adapter, evaluate, monkeypatch):
    for scale in (2, 3):
        bind(monkeypatch, adapter, scaled_by(scale))
        np.testing.assert_array_equal(values(evaluate(adapter, "custom", X, mode="graph"))[0], X * scale + 1)


def scaled_by(scale):
    return {"custom": lambda x, shift=1: x * scale + shift}["custom"]


def test_a_batch_gives_what_each_call_gives_alone(adapter):
    inputs = [Tensor.of(X), Tensor.of(X.astype(np.float16)), Tensor.of(X.astype(np.complex64))]
    calls = [Call(op, (tensor,), (0,)) for op in ("sin", "cos", "erf", "softplus") for tensor in inputs]
    together, alone = (dict(execute(adapter, calls, Target("graph", "cpu"), batch=batch)) for batch in (True, False))
    assert {reply.outcome for reply in together.values()} == {"ok", "unsupported"}
    for position, reply in together.items():
        assert reply.outcome == alone[position].outcome
        assert all(a.same_bits(b) for a, b in zip(reply.outputs, alone[position].outputs, strict=True))


def test_eager_programs_leave_no_modules_behind(adapter, evaluate):
    evaluate(adapter, "sin", X, mode="eager")
    before = set(sys.modules)
    evaluate(adapter, "sin", X, mode="eager")
    assert set(sys.modules) <= before


def test_a_trace_tells_a_fused_kernel_from_a_composition(adapter, evaluate, mode, monkeypatch):
    assert evaluate(adapter, "sigmoid_grad", X, G, mode=mode, trace=True).kernels == ("SigmoidGrad",)
    bind(monkeypatch, adapter, lambda y, dy: dy * y * (1 - y))
    kernels = evaluate(adapter, "custom", X, G, mode=mode, trace=True).kernels
    assert "Mul" in kernels
    assert "SigmoidGrad" not in kernels


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "words"),
    [
        ("round", [Tensor("bfloat16", np.zeros(2, "uint16"))], {}, "KernelMod Init Failed"),
        (
            "segment_sum",
            [np.zeros((0, 2), "f"), np.zeros(0, "int64")],
            {"num_segments": 1, "drop_negative": False},
            "loop_size_",
        ),
        (
            "pad",
            [Tensor("bfloat16", np.zeros(2, "uint16"))],
            {"widths": [(1, 1)], "mode": "constant", "value": 1.5},
            "Numpy",
        ),
    ],
)
def test_what_breaks_without_naming_a_limit_is_an_error(load, evaluate, op, inputs, attrs, words):
    reply = evaluate(load("mindspore"), op, *inputs, mode="eager", attrs=attrs)
    assert (reply.outcome, words in reply.message) == ("error", True)


def test_a_gradient_that_raises_stops_recording(adapter, evaluate, monkeypatch, mode):
    from mindspore.common.api import _pynative_executor

    bind(monkeypatch, adapter, lambda x: (x * x).reshape(7))
    assert evaluate(adapter, "custom", X, cotangents=[G], order=1, mode=mode).outcome == "error"
    assert not _pynative_executor.grad_flag()
