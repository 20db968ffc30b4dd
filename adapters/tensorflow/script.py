"""How a repro script runs TensorFlow."""

from __future__ import annotations

from opconform.worker import Tensor
from opconform.worker.script import Draft, Recipe
from opconform.worker.tensor import RAW_BITS

from ..symbolic import unknown

_VJP = """
def vjp(function, primals, cotangents):
    with tf.GradientTape() as tape:
        tape.watch(list(primals))
        outputs = function(*primals)
    gradients = tape.gradient(list(outputs), list(primals), list(cotangents), tf.UnconnectedGradients.ZERO)
    return [tf.convert_to_tensor(gradient) for gradient in gradients]
"""
_JVP = """
def jvp(function, primals, tangents):
    with tf.autodiff.ForwardAccumulator(list(primals), list(tangents)) as accumulator:
        outputs = function(*primals)
    return [tf.convert_to_tensor(it) for it in accumulator.jvp(list(outputs), tf.UnconnectedGradients.ZERO)]
"""


def _native(name: str, tensor: Tensor) -> str:
    view = f".view(tf.as_dtype({tensor.dtype!r}).as_numpy_dtype)" if tensor.dtype in RAW_BITS else ""
    return f"tf.constant({name}{view})"


def write(draft: Draft, device: str) -> Recipe:
    inputs, mode = draft.natives(_native), draft.target.mode
    function = draft.function(draft.derivative, constant=_native, traced=True)
    if mode != "eager":
        pairs = zip(draft.program.call.shapes, draft.tensors.values())
        specs = ", ".join(f"tf.TensorSpec({unknown(shape)}, {tensor.dtype!r})" for shape, tensor in pairs)
        settings = f"autograph=False, jit_compile={mode == 'xla'}" + (specs and f", input_signature=[{specs}]")
        function = draft.compiled_once(f"tf.function({function}, {settings})")
    setup = [f"tf.config.threading.set_intra_op_parallelism_threads({draft.options.get('threads', 1)})"]
    if draft.target.device != "cpu":
        setup.append("tf.config.set_soft_device_placement(False)")
        setup.append(f"tf.config.experimental.enable_tensor_float_32_execution({draft.options.get('tf32', False)})")
    if draft.program.call.order:
        setup.append(_JVP if draft.program.call.forward_mode else _VJP)
    call = f"with tf.device({device!r}):\n    results = {function}(*inputs)"
    return Recipe(inputs, call, "np.asarray(result.numpy())", ["import tensorflow as tf"], "\n".join(setup))
