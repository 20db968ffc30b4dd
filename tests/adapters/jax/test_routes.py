"""The bindings' routes, against their jaxprs."""

import pytest

jax = pytest.importorskip("jax")

FITTING = "reshape squeeze broadcast_in_dim convert_element_type copy"
TRANSPOSING = "transpose"
SEEDING = "io_callback random_wrap"


def test_what_is_declared_native_is_one_call(load, routes):
    def kernel(equation):
        place = routes.place_in(zip(*equation.source_info.traceback.raw_frames(), strict=True))
        name = equation.params["name"] if equation.primitive.name == "jit" else equation.primitive.name
        unstacks = name == "slice" and equation.invars[0].aval.dtype.kind == "i"  # indices, into one for each axis
        return routes.Kernel("transpose" if unstacks else name, place, equation.invars, equation.outvars)

    def places(function, arguments):
        traced = jax.make_jaxpr(function)(*arguments).jaxpr
        return routes.working(traced.invars, map(kernel, traced.eqns), FITTING, TRANSPOSING, SEEDING)

    routes.assert_routes_are_true(load("jax"), places)
