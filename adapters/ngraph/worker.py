"""The nGraph bridge on TensorFlow 1.14, as a worker of its own for Python 3.6. It imports nothing of opconform.

It is also the protocol's worked example. The host writes frames to standard input and reads them from standard
output: one `start`, answered by `hello` or `unavailable`; then each `run`, answered by a `result` for each call.
"""

import inspect
import json
import os
import platform
import re
import struct
import sys
from typing import IO, Any, Callable, Dict, List, NamedTuple, Sequence, Tuple

Header = Dict[str, Any]


class Tensor(NamedTuple):
    dtype: str
    shape: List[int]
    data: bytes  # row-major, little-endian


# The frames: a magic number, the header's length, the header in JSON, then the bytes of each tensor that it lists.

MAGIC = b"OPCF"
PREFIX = struct.Struct("<4sI")


def receive(pipe: IO[bytes]) -> Tuple[Header, List[Tensor]]:
    prefix = pipe.read(PREFIX.size)
    if not prefix:
        sys.exit()  # the host is done
    magic, length = PREFIX.unpack(prefix)
    if magic != MAGIC:
        sys.exit("this program is started by `opconform run -b ngraph=PYTHON36`")
    header = json.loads(pipe.read(length))
    return header, [Tensor(each["dtype"], each["shape"], pipe.read(byte_count(each))) for each in header["tensors"]]


def byte_count(description: Header) -> int:
    bits = re.search(r"\d+", description["dtype"])  # every dtype but bool has its width in its name
    count = int(bits.group()) // 8 if bits else 1
    for size in description["shape"]:
        count *= size
    return count


def send(pipe: IO[bytes], header: Header, tensors: Sequence[Tensor] = ()) -> None:
    listed = [{"dtype": tensor.dtype, "shape": tensor.shape} for tensor in tensors]
    text = json.dumps({**header, "tensors": listed}).encode()
    pipe.write(PREFIX.pack(MAGIC, len(text)) + text + b"".join(tensor.data for tensor in tensors))
    pipe.flush()


# The conversation.


def main() -> None:
    # TensorFlow prints, also from C, so the protocol gets its own copy of the pipe and the rest goes to the log.
    incoming, outgoing = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    start, _ = receive(incoming)
    options = {"bridge": True, **start["options"]}
    if options not in ({"bridge": True}, {"bridge": False}):
        reason = "the one option of ngraph is `bridge`, true or false"
        return send(outgoing, {"type": "unavailable", "reason": reason, "invalid": True})
    try:
        backend = Backend(options["bridge"])
    except ImportError as error:
        reason = f"{error}; build its Python 3.6 environment with make-env.sh, beside {__file__}"
        return send(outgoing, {"type": "unavailable", "reason": reason, "broken": False})
    send(outgoing, backend.hello(start["devices"] or ["cpu"]))

    while True:
        request, tensors = receive(incoming)
        for position, call in enumerate(request["calls"]):
            inputs, tensors = tensors[: call["count"]], tensors[call["count"] :]
            send(outgoing, {"type": "begin", "calls": [position]})  # so that a crash lands on the right check
            result, outputs = backend.answer(call, inputs)
            send(outgoing, {"type": "result", "call": position, **result}, outputs)


# The backend.

CLUSTER = "NGraphEncapsulate"  # the node that stands for all that nGraph took
PLUMBING = {"_Arg", "_Retval", "Const", "Identity", "NoOp"}
REFUSAL = re.compile(
    "not in list of allowed values|No OpKernel was registered|no supported kernel for CPU devices"
    "|No gradient defined for operation|Unsupported TensorFlow data type|Unsupported type in CPU Builder"
)


def bindings(tf: Any) -> Dict[str, Callable[..., Any]]:
    """Inputs arrive by position, and attributes by keyword."""
    reductions = {"mean": tf.reduce_mean, "sum": tf.reduce_sum, "none": tf.identity}

    def matmul(x: Any, y: Any) -> Any:
        if min(len(x.shape), len(y.shape)) < 2:
            raise NotImplementedError("TensorFlow's matmul takes no vectors")
        return tf.matmul(x, y)

    return {
        "sigmoid": tf.sigmoid,
        "sigmoid_grad": lambda y, dy: tf.raw_ops.SigmoidGrad(y=y, dy=dy),
        "softplus": tf.nn.softplus,
        "selu": tf.nn.selu,
        "softmax": tf.nn.softmax,
        "softmax_cross_entropy": lambda logits, labels, reduction: reductions[reduction](
            tf.nn.softmax_cross_entropy_with_logits_v2(labels, logits)
        ),
        "tanh": tf.tanh,
        "exp": tf.exp,
        "log1p": tf.log1p,
        "expm1": tf.expm1,
        "relu": tf.nn.relu,
        "add": tf.add,
        "maximum": tf.maximum,
        "fmod": tf.truncatemod,
        "trunc_divide": tf.truncatediv,
        "sum": tf.reduce_sum,
        "mean": tf.reduce_mean,
        "max": tf.reduce_max,
        "argmax": lambda x, axis: tf.argmax(tf.reshape(x, [-1]), 0) if axis is None else tf.argmax(x, axis),
        "cumsum": tf.cumsum,
        "log_softmax": tf.nn.log_softmax,
        "matmul": matmul,
    }


class Backend:
    def __init__(self, bridge: bool) -> None:
        if not platform.python_version().startswith("3.6."):
            raise ImportError(f"ngraph cannot run on Python {platform.python_version()}")
        # Without this, the bridge hands a lone op back to TensorFlow as not worth its while.
        os.environ["NGRAPH_TF_DISABLE_DEASSIGN_CLUSTERS"] = "1"
        import numpy
        import tensorflow.compat.v1 as tf

        self.numpy, self.tf, self.bridge, self.ops = numpy, tf, bridge, bindings(tf)
        self.version = f"TensorFlow {tf.__version__}"
        if bridge:
            import ngraph_bridge  # importing it switches it on

            ngraph_bridge.set_backend("CPU")
            self.version = re.findall(r"\d+\.\d+\.\d+", ngraph_bridge.__version__)[0]

    def hello(self, devices: List[str]) -> Header:
        return {
            "type": "hello",
            "protocol": 1,
            "name": "ngraph" if self.bridge else "ngraph-off",
            "version": self.version,
            "python": platform.python_version(),
            "targets": [
                {"mode": "graph", "device": each, "unavailable": None if each == "cpu" else "ngraph has only the cpu"}
                for each in devices
            ],
            "ops": dict.fromkeys(self.ops, "native"),
            "derivatives": True,
            "traces": True,
        }

    def answer(self, call: Header, inputs: List[Tensor]) -> Tuple[Header, List[Tensor]]:
        binding = self.ops.get(call["op"])
        if binding is None:
            return {"outcome": "unmapped", "message": f"ngraph has no binding for {call['op']}"}, []
        attrs = {name: value for name, value in call["attrs"].items() if name in inspect.signature(binding).parameters}
        lacking = ", ".join(name for name in call["needed"] if name not in attrs)
        if lacking:
            return {"outcome": "unmapped", "message": f"the binding of {call['op']} does not take {lacking}"}, []

        try:
            arrays = [self.to_array(tensor) for tensor in inputs]
            outputs, kernels = self.run(lambda *nodes: binding(*nodes, **attrs), call, arrays)
        except Exception as error:
            refused = isinstance(error, NotImplementedError) or REFUSAL.search(str(error))
            message = f"{type(error).__name__}: {error}"
            return {"outcome": "unsupported" if refused else "error", "message": message, "route": "native"}, []

        result: Header = {"outcome": "ok", "route": "native", "kernels": kernels if call["trace"] else None}
        if self.bridge and kernels != [CLUSTER]:
            kept = ", ".join(name for name in kernels if name != CLUSTER)
            message = f"TensorFlow kept {kept}" if kept else "TensorFlow left nGraph nothing to compute"
            return {**result, "outcome": "fallback", "message": message}, []
        result["mutated"] = [at for at, array in enumerate(arrays) if array.tobytes() != inputs[at].data]
        return result, [Tensor(output.dtype.name, list(output.shape), output.tobytes()) for output in outputs]

    def to_array(self, tensor: Tensor) -> Any:
        if tensor.dtype.startswith("float8"):
            raise NotImplementedError(f"TensorFlow 1.14 has no {tensor.dtype}")
        dtype = self.tf.as_dtype(tensor.dtype).as_numpy_dtype
        return self.numpy.frombuffer(tensor.data, dtype).reshape(tensor.shape).copy()

    def run(self, op: Callable[..., Any], call: Header, arrays: List[Any]) -> Tuple[List[Any], List[str]]:
        """The outputs, and the nodes of the graph that ran."""
        tf = self.tf
        config = tf.ConfigProto(intra_op_parallelism_threads=1, inter_op_parallelism_threads=1)
        options, metadata = tf.RunOptions(output_partition_graphs=True), tf.RunMetadata()
        with tf.Graph().as_default(), tf.device("/cpu:0"), tf.Session(config=config) as session:
            nodes = [tf.placeholder(array.dtype, array.shape) for array in arrays]  # constants would be folded
            outputs = session.run(self.build(op, call, nodes), dict(zip(nodes, arrays)), options, metadata)
        ran = {node.op for graph in metadata.partition_graphs for node in graph.node}
        return [self.numpy.asarray(output) for output in outputs], sorted(ran - PLUMBING)

    def build(self, op: Callable[..., Any], call: Header, nodes: List[Any]) -> List[Any]:
        """The op (order 0), its VJP (1), or the VJP of that (2). The cotangents follow the op's inputs."""
        arity = len(call["arguments"])
        results, cotangents = [op(*nodes[:arity])], nodes[arity:]
        varied = [nodes[at] for at in call["wrt"]]
        for _ in range(call["order"]):
            taken, cotangents = cotangents[: len(results)], cotangents[len(results) :]
            results = self.tf.gradients(results, varied, taken, unconnected_gradients="zero")
            varied = varied + taken  # the second order is also taken for the first cotangent
        return results


if __name__ == "__main__":
    main()
