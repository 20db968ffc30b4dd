"""The source of a program computes what the program does, whatever its names and attributes are."""

import numpy as np
import pytest

from opconform.worker import Adapter, Tensor
from opconform.worker.graph import Graph, Param, Step
from opconform.worker.messages import Call
from opconform.worker.script.scribe import write_scripts

X = Tensor.of(np.float32([1, 2]))


class Listing(Adapter):
    """As released: it has no constants, and its bindings give lists."""

    name = "listing"
    ops = {
        "add": lambda x, y: [x + y],
        "split": lambda x: np.split(x, 2),
        "custom": lambda x, **attrs: x * len("".join([*attrs, *attrs.values()])),
    }


class WithConstants(Listing):
    abilities = ("constants",)
    number_inputs = {"add": [(1,)]}


def scripted(adapter, call, names):
    request = {"mode": "eager", "device": "cpu", "names": names, "returns": "results"}
    [script], namespace = write_scripts(adapter, {}, call, request), {}
    exec("\n".join([*script["imports"], *script["blocks"]]), namespace)
    return [it.tolist() for it in namespace["run"](*(tensor.data for tensor in call.tensors))]


@pytest.mark.parametrize("adapter", [Listing, WithConstants])
def test_steps_and_numbers(adapter):
    steps = (Step("add", (0, 1)), Step("split", (2,), outputs=2))
    graph = Graph((Param("x"), Param("0.5", "number", 0.5)), steps, (4, 3, 0))
    call = Call("steps", (X,), (0,), graph=graph, constants=(Tensor.of(np.float32(0.5)),))
    assert scripted(adapter(), call, ["x"]) == [[2.5], [1.5], [1, 2]]


@pytest.mark.parametrize("values", [[0.1, -0.0], [np.nan, -np.inf], np.linspace(0, 1, 1000), []])
def test_a_constant_keeps_its_values(values):
    constant = Tensor.of(np.float32(values))
    graph = Graph((Param("x"), Param("exit()\n", "constant")), (Step("add", (0, 0)),), (1,))
    [got] = scripted(WithConstants(), Call("steps", (X,), (0,), graph=graph, constants=(constant,)), ["x"])
    assert Tensor.of(np.float32(got)).same_bits(constant)


@pytest.mark.parametrize("text", ["a=exit(), b", "lambda", "np", "forward", "results", "tuple", "\ufb01", "'\"\n"])
def test_no_text_becomes_code(text):
    call = Call("custom", (X,), (0,), {text: text})
    assert scripted(Listing(), call, [text]) == [[2 * len(text), 4 * len(text)]]
