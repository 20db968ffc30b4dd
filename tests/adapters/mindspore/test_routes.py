"""The bindings' routes, against the operators that PyNative dispatches."""

import pytest

ms = pytest.importorskip("mindspore")

FITTING = "Reshape View Squeeze ExpandDims BroadcastTo Cast Contiguous Identity"
TRANSPOSING = "Transpose Unstack"
MEASURING = "Shape ZerosLike OnesLike"


def test_what_is_declared_native_is_one_call(adapter, routes):
    def places(function, arguments):
        kernels, by_address = [], {}

        def tensors(values):
            """The dispatcher wraps each anew, so they are known by their memory."""
            return [by_address.setdefault(it.data_ptr(), it) for it in values if isinstance(it, ms.Tensor)]

        class Recorder(ms.MsDispatchMode):
            def __ms_dispatch__(self, kernel, args, kwargs=None):
                it = routes.launched(kernel.name, args, results := kernel(*args))
                kernels.append(it._replace(takes=tensors(it.takes), gives=tensors(it.gives)))
                return results

        with Recorder():
            function(*arguments)
        return routes.working(tensors(arguments), kernels, FITTING, TRANSPOSING, MEASURING)

    routes.assert_routes_are_true(adapter, places)
