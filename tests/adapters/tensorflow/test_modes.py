"""Transport, derivatives, refusals, traces and the proofs of mode and device."""

from fnmatch import fnmatch

import numpy as np
import pytest

from opconform.worker import Target, Tensor
from opconform.worker.dtype_table import PACKED
from opconform.worker.execute import execute
from opconform.worker.messages import Call
from opconform.worker.tensor import STORAGE

tf = pytest.importorskip("tensorflow")

every_mode = pytest.mark.parametrize("mode", ["eager", "graph", "xla"])
Y, DY = np.float32([2, 0.5, 1]), np.float32([-1, 1, 6])


@pytest.mark.parametrize("shape", [(), (0, 3), (64, 64)])
@pytest.mark.parametrize("dtype", [dtype for dtype in STORAGE if dtype != "float8_e8m0fnu"])
def test_tensors_travel_bit_for_bit(adapter, dtype, shape):
    size = int(np.prod(shape)) * STORAGE[dtype].itemsize
    raw = np.random.RandomState(0).randint(0, 2 if dtype == "bool" else 1 << PACKED.get(dtype, 8), size, "uint8")
    tensor = Tensor(dtype, raw.view(STORAGE[dtype]).reshape(shape))
    assert adapter.from_native(adapter.to_native(tensor, Target("eager", "cpu"))).same_bits(tensor)


@every_mode
@pytest.mark.parametrize("device", ["cpu", "cpu:1"])
def test_each_call_of_a_program_gets_its_own_values(adapter, mode, device):
    calls = [Call("sigmoid_grad", (Tensor.of(Y), Tensor.of(dy)), (0, 1)) for dy in (DY, 2 * DY)]
    replies = dict(execute(adapter, calls, Target(mode, device)))
    assert [replies[at].outputs[0].data.tolist() for at in (0, 1)] == [[2, 0.25, 0], [4, 0.5, 0]]


def test_a_batch_gives_the_answers_of_its_programs_alone(adapter):
    inputs = [Tensor.of(np.linspace(-3, 3, 19, dtype=dtype)) for dtype in ("float16", "float32", "complex64")]
    calls = [Call(op, (x,), (0,)) for op in ("gelu", "softmax", "log2", "sum") for x in inputs]
    together, alone = (dict(execute(adapter, calls, Target("graph", "cpu"), batch=batch)) for batch in (True, False))
    assert {reply.outcome for reply in alone.values()} == {"ok", "unsupported"}
    for at, reply in alone.items():
        assert together[at].outcome == reply.outcome
        assert all(map(Tensor.same_bits, together[at].outputs, reply.outputs))


@every_mode
def test_the_complex_derivative_is_conjugated(adapter, evaluate, mode):
    y, dy, g = (np.complex64([value]) for value in (0.3 + 0.2j, 1 - 2j, 0.7 + 0.1j))
    reply = evaluate(adapter, "sigmoid_grad", y, dy, cotangents=[g], order=1, mode=mode)
    np.testing.assert_allclose([each.data[0] for each in reply.outputs], [-0.4 + 0.8j, 0.183 - 0.031j], rtol=1e-5)


@every_mode
def test_the_second_derivative_has_its_mixed_term(adapter, evaluate, mode):
    reply = evaluate(adapter, "square", Y, cotangents=[DY, Y + 1], order=2, mode=mode)
    np.testing.assert_array_equal([each.data for each in reply.outputs], [2 * DY * (Y + 1), 2 * Y * (Y + 1)])


@every_mode
def test_a_step_function_has_a_gradient_of_zeros(adapter, evaluate, mode):
    assert evaluate(adapter, "floor", Y, cotangents=[DY], order=1, mode=mode).outputs[0].data.tolist() == [0, 0, 0]


@every_mode
def test_only_refusals_are_unsupported(adapter, evaluate, mode):
    assert evaluate(adapter, "softplus", np.complex64([1]), mode=mode).outcome == "unsupported"
    assert evaluate(adapter, "gelu", np.int32([1]), mode=mode).outcome == "unsupported"
    assert evaluate(adapter, "fmod", Y, DY, cotangents=[Y], order=1, mode=mode).outcome == "unsupported"
    assert evaluate(adapter, "add", Y, DY[:2], mode=mode).outcome == "error"


def test_the_second_derivative_of_a_padded_max_pool_is_unsupported(adapter, evaluate):
    x = np.float32([[[1, 3, 2]]])
    attrs = {"kernel_size": 3, "stride": 1, "padding": ((2, 0),), "dilation": 1, "ceil_mode": False}
    reply = evaluate(adapter, "max_pool1d", x, attrs=attrs, mode="eager", order=2, cotangents=[x, x])
    assert (reply.outcome, "MaxPoolGradGrad" in reply.message) == ("unsupported", True)


def test_a_graph_that_raised_is_not_taken_for_the_next_one(adapter, evaluate, bind):
    fails = bind(lambda x: tf.debugging.check_numerics(x, "not finite"))
    assert evaluate(adapter, fails, np.float32([np.nan]), mode="graph").outcome == "error"
    assert evaluate(adapter, "sigmoid_grad", Y, DY, mode="xla").outcome == "ok"


@pytest.mark.parametrize(
    ("mode", "pattern"), [("eager", "SigmoidGrad"), ("graph", "SigmoidGrad"), ("xla", "SigmoidGrad/*")]
)
def test_a_trace_tells_the_kernel_from_a_composition(adapter, evaluate, bind, mode, pattern):
    fused = evaluate(adapter, "sigmoid_grad", Y, DY, mode=mode, trace=True)
    assert [fnmatch(name, pattern) for name in fused.kernels] == [True]
    assert fused.computed_in is None
    composition = evaluate(adapter, bind(lambda y, dy: dy * y * (1 - y)), Y, DY, mode=mode, trace=True)
    assert {fnmatch(name, pattern) for name in composition.kernels} == {False}


@every_mode
def test_a_trace_shows_another_dtype(adapter, evaluate, bind, mode):
    op = bind(lambda x: tf.cast(tf.exp(tf.cast(x, tf.float32)), x.dtype))
    assert evaluate(adapter, op, np.float64(Y), mode=mode, trace=True).computed_in == "float32"


def test_devices_are_discovered_and_an_absent_one_is_unavailable(adapter):
    assert {"cpu", "cpu:1"} <= set(adapter.devices())
    assert "no device 'npu:0'" in adapter.why_unavailable(Target("eager", "npu:0"))


@every_mode
def test_soft_placement_is_off(adapter, evaluate, bind, mode):
    def on_an_absent_device(x):
        with tf.device("/device:GPU:99"):
            return tf.exp(x)

    # XLA compiles the whole function for the device that launches it, whatever its ops ask for.
    assert (evaluate(adapter, bind(on_an_absent_device), Y, mode=mode).outcome == "ok") == (mode == "xla")


@pytest.mark.parametrize("mode", ["eager", "graph"])
def test_a_detour_to_another_device_is_a_fallback(adapter, evaluate, bind, mode):
    def detour(x):
        with tf.device("/device:CPU:0"):
            y = tf.exp(x)
        return tf.cumsum(y)

    reply = evaluate(adapter, bind(detour), Y, mode=mode, device="cpu:1")
    assert reply.outcome == "fallback"
    assert "Exp ran on" in reply.message


def test_python_inside_a_graph_is_a_fallback(adapter, evaluate, bind):
    op = bind(lambda x: tf.py_function(tf.exp, [x], x.dtype))
    assert evaluate(adapter, op, Y, mode="graph").outcome == "fallback"


@pytest.mark.parametrize("mode", ["graph", "xla"])
def test_running_functions_eagerly_does_not_reach_the_compiled_modes(adapter, evaluate, bind, mode):
    op = bind(lambda x: x if tf.executing_eagerly() else -x)
    tf.config.run_functions_eagerly(True)
    try:
        reply = evaluate(adapter, op, Y, mode=mode)
    finally:
        tf.config.run_functions_eagerly(False)
    np.testing.assert_array_equal(reply.outputs[0].data, -Y)


@pytest.mark.parametrize(("mode", "jit_compile"), [("xla", False), ("graph", True)])
def test_the_other_compiled_mode_is_a_fallback(adapter, evaluate, monkeypatch, mode, jit_compile):
    function = tf.function
    monkeypatch.setattr(tf, "function", lambda body, **_: function(body, autograph=False, jit_compile=jit_compile))
    assert evaluate(adapter, "exp", Y, mode=mode).outcome == "fallback"


def test_tf32_is_off_unless_declared(adapter, load):
    assert not adapter.declared()
    try:
        assert "tf32" in load("tensorflow", tf32=True).declared()
    finally:
        tf.config.experimental.enable_tensor_float_32_execution(False)


@pytest.mark.parametrize("options", [{"thread": 2}, {"tf32": "false"}])
def test_a_bad_option_is_named(adapter, load, options):
    with pytest.raises(ValueError, match="bad option"):
        load("tensorflow", **options)
