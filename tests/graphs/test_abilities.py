"""Constants, numbers and symbolic sizes reach only an adapter that has them."""

import io

import numpy as np
import pytest

from opconform.results.records import Status
from opconform.suite.load import load_file
from opconform.verdict.trial import Trial
from opconform.worker import Adapter, Target, Tensor, wire
from opconform.worker.execute import execute
from opconform.worker.messages import pack_calls, unpack_calls

GRAPH = "return sum(sigmoid(x) * 0.5 + w, axis=1)"
FED = ["inputs: {x: {uniform: [-1, 1], shape: [2, 3]}, w: [1, 2, 3]}"]
CONSTANT = ["inputs: {x: {uniform: [-1, 1], shape: [2, 3]}, w: {values: [1, 2, 3], constant: true}}"]
SIZED = ["sizes: {n: [1, 3, 17]}", "inputs: {x: {uniform: [-1, 1], shape: [n, 3]}, w: [1, 2, 3]}"]


@pytest.mark.parametrize(
    ("adapter", "case", "status"),
    [
        ("Released", FED, Status.PASS),
        ("Released", CONSTANT, Status.UNMAPPED),
        ("Released", SIZED, Status.UNMAPPED),
        ("Wrapping", CONSTANT, Status.UNMAPPED),
        ("Compiler", CONSTANT, Status.PASS),
        ("Compiler", SIZED, Status.PASS),
    ],
)
def test_what_an_adapter_has_not_announced_is_unmapped(case_file, run, adapter, case, status):
    assert [record.status for record in run(case_file(GRAPH, *case), adapter=adapter).records] == [status]


@pytest.mark.parametrize(("fault", "status"), [("recompiles", Status.FALLBACK), ("large-batch", Status.FAIL)])
def test_one_program_must_be_right_at_every_size(case_file, run, fault, status):
    assert [record.status for record in run(case_file(GRAPH, *SIZED), faults=fault).records] == [status]


def test_a_graph_with_a_step_that_has_no_binding_is_unmapped(case_file, run):
    [record] = run(case_file("return tanh(x + x)")).records
    assert (record.status, record.message) == (Status.UNMAPPED, "toy has no binding for tanh")


def test_the_steps_of_a_reference_never_run_in_place_of_its_binding(case_file, run):
    [record] = run(case_file("return sigmoid(x) * x", key="reference", op="my_gate")).records
    assert (record.status, record.message) == (Status.UNMAPPED, "toy has no binding for my_gate")


def test_a_documents_own_text_goes_before_the_catalogue(case_file, run):
    assert [record.status for record in run(case_file("return x + x", op="tanh")).records] == [Status.PASS]


def test_a_number_goes_as_a_python_number_only_where_the_adapter_takes_one(case_file):
    seen = []

    def noting(x, y):
        seen.append((type(x), type(y)))
        return np.float32(x) * np.float32(y)

    class Taking(Adapter):
        name, abilities = "taking", ("constants",)
        ops, number_inputs = {"multiply": noting}, {"multiply": [(1,), (0, 1)]}

    class Rebound(Taking):
        ops = {"multiply": lambda x, y: noting(x, y)}

    [check] = load_file(case_file("y = multiply(2, 3)\nreturn (x * 0.1) * (3 * y)"))
    for adapter in (Taking(), Rebound()):
        list(execute(adapter, Trial(check).calls, Target("eager", "cpu")))
    assert [float in types or int in types for types in seen] == [False, True, False, False] + [False] * 4


def test_a_constant_is_not_differentiated_and_cotangents_follow_the_symbolic_sizes(case_file):
    inputs = "inputs: {w: {values: [1, 2], constant: true}, x: {uniform: [1, 2], shape: [n, 2]}}"
    [check] = load_file(case_file("return x * w, x[1:]", "sizes: {n: [2, 5]}", "checks: grad", inputs))
    first, second = Trial(check).calls
    assert (first.wrt, first.results, first.shapes) == ((0,), 1, (("n", 2), ("n", 2), ("_1", 2)))
    assert first.signature() == second.signature()


def test_a_call_with_a_graph_crosses_the_wire_whole(case_file):
    inputs = "inputs: {x: {uniform: [1, 2], shape: [n, 2]}, w: {values: [1, 2], constant: true}}"
    [check] = load_file(case_file("x[1:] = maximum(w, -inf)\nreturn concat([x, x])", "sizes: {n: [2, 3]}", inputs))
    calls = Trial(check).calls
    headers, tensors = pack_calls(calls)
    message, tensors = wire.decode(io.BytesIO(wire.encode({"calls": headers}, tensors)).read)
    assert [it.signature() for it in unpack_calls(message["calls"], tensors)] == [it.signature() for it in calls]


def test_channels_last_keeps_the_values_and_puts_the_channels_side_by_side():
    values = np.arange(24, dtype=np.float32).reshape(1, 2, 3, 4)
    laid_out = Tensor.of(values, "channels_last").bits()
    assert (laid_out == values).all()
    assert laid_out.strides[1:] == (4, 32, 8)
