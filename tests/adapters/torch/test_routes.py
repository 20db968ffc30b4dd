"""The bindings' routes, against what the dispatcher sees."""

import pytest

dispatch = pytest.importorskip("torch.utils._python_dispatch")

FITTING = "view _unsafe_view squeeze unsqueeze expand clone alias detach _to_copy view_as_real view_as_complex"
TRANSPOSING = "permute transpose t unbind"
MEASURING = "zeros_like ones_like full_like empty_like new_zeros new_ones new_full new_empty empty"


def test_what_is_declared_native_is_one_call(load, routes):
    def places(function, arguments):
        kernels = []

        class Recorder(dispatch.TorchDispatchMode):
            def __torch_dispatch__(self, kernel, types, args=(), kwargs=None):
                results = kernel(*args, **(kwargs or {}))
                takes = [*args, *(kwargs or {}).values()]
                kernels.append(routes.launched(kernel.overloadpacket.__name__, takes, results))
                return results

        with Recorder():
            function(*arguments)
        return routes.working(arguments, kernels, FITTING, TRANSPOSING, MEASURING)

    routes.assert_routes_are_true(load("torch"), places)
