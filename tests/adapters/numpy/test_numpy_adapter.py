import math
import subprocess
import sys
import textwrap

import numpy as np
import pytest

from opconform import shipped
from opconform.worker import Tensor

FOUNDING = {"sigmoid", "sigmoid_grad", "softplus", "selu", "softmax", "softmax_cross_entropy"}


@pytest.fixture(scope="module")
def run(load, evaluate):
    adapter = load("numpy")
    return lambda op, *inputs, **attrs: evaluate(adapter, op, *inputs, mode="eager", **attrs)


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "expected"),
    [
        ("sigmoid", [[-720, 0, 800]], {}, [math.exp(-720), 0.5, 1]),
        ("sigmoid_grad", [[2, 0.5, 1], [-1, 1, 6]], {}, [2, 0.25, 0]),
        ("softplus", [[-50, 0, 800]], {}, [math.exp(-50), math.log(2), 800]),
        ("selu", [[-1e-20, 800]], {}, [-1.7580993408473766e-20, 840.5607898843844]),
        ("softmax", [[[900, 0], [900, -900]]], {"axis": 0}, [[0.5, 1], [0.5, 0]]),
        ("softmax_cross_entropy", [[[900, 0], [0, 900]], [[0, 1], [0, 1]]], {"reduction": "mean"}, 450),
        ("softmax_cross_entropy", [[[900, 0], [0, 900]], [[0, 1], [0, 1]]], {"reduction": "none"}, [900, 0]),
    ],
)
def test_composed_ops_neither_overflow_nor_cancel(run, op, inputs, attrs, expected):
    reply = run(op, *(np.array(values, "float64") for values in inputs), **attrs)
    assert reply.route == "composed"
    np.testing.assert_allclose(reply.outputs[0].data, expected, rtol=1e-9)


def test_softmax_of_a_long_float16_column_sums_to_one(run):
    [output] = run("softmax", np.zeros((4096, 2), "float16"), axis=0).outputs
    assert output.dtype == "float16"
    assert (output.data == 2.0**-12).all()


@pytest.mark.parametrize("op", ["sigmoid", "softplus", "selu"])
def test_a_scalar_keeps_its_dtype(run, op):
    [output] = run(op, np.float16(0.5)).outputs
    assert (output.dtype, output.shape) == ("float16", ())


@pytest.mark.parametrize(
    ("op", "value"),
    [("tanh", Tensor("bfloat16", np.ones(2, "uint16"))), ("erf", np.float16([1])), ("cbrt", np.complex64([1]))],
)
def test_a_missing_dtype_is_unsupported(run, op, value):
    assert run(op, value).outcome == "unsupported"


def test_any_other_exception_is_an_error(run):
    assert run("add", np.ones(2), np.ones(3)).outcome == "error"


def test_scipy_is_optional():
    script = f"""
        import sys, types
        sys.modules["scipy"] = None
        sys.modules["opconform.adapters"] = package = types.ModuleType("opconform.adapters")
        package.__path__ = [{str(shipped.ADAPTERS)!r}]
        from opconform.adapters.numpy import NumpyAdapter
        print(*NumpyAdapter.ops)
    """
    ops = set(subprocess.check_output([sys.executable, "-c", textwrap.dedent(script)], text=True).split())
    assert ops >= FOUNDING
    assert "erf" not in ops
