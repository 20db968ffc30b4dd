"""The bindings' routes, against the ops that eager execution reports."""

import pytest

callbacks = pytest.importorskip("tensorflow.python.framework.op_callbacks")

FITTING = "Reshape Squeeze ExpandDims BroadcastTo Cast Bitcast Identity"
TRANSPOSING = "Transpose Unpack"
MEASURING = "Shape Size Rank ZerosLike OnesLike"


def leading_to(results, kernels):
    """A binding may run one only to learn a shape."""
    needed, found = set(map(id, results)), []
    for it in reversed(kernels):
        if it.name != "Shape" and not needed.isdisjoint(map(id, it.gives)):
            needed.update(map(id, it.takes))
            found.append(it)
    return found[::-1]


def test_what_is_declared_native_is_one_call(adapter, routes):
    def places(function, arguments):
        kernels = []

        def record(op, inputs, attrs, outputs, op_name=None, graph=None):
            name = op.decode() if isinstance(op, bytes) else op
            adds_axes = name == "StridedSlice" and outputs[0].ndim > inputs[0].ndim
            kernels.append(routes.launched("ExpandDims" if adds_axes else name, inputs, outputs))

        callbacks.add_op_callback(record)
        try:
            results = function(*arguments)
        finally:
            callbacks.remove_op_callback(record)
        return routes.working(arguments, leading_to(results, kernels), FITTING, TRANSPOSING, MEASURING)

    routes.assert_routes_are_true(adapter, places)
