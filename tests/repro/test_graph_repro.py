"""Graphs, constants and symbolic sizes, through the command."""

import numpy as np
import pytest

from opconform.results.records import Status
from opconform.suite.load import load_file

ADAPTER = """
    class Mine(Adapter):
        name = "mine"
        abilities = ("constants", "sizes")
        ops = {"tanh": np.tanh, "add": np.add, "neg": np.negative, "exp": sdk.exp, "multiply": sdk.multiply}
        ops |= {"roll": sdk.roll, "gate": sdk.gate}

        def to_constant(self, tensor, target):
            return sdk.constant(tensor.numpy())

        def compile_for_sizes(self, function, examples, shapes, target):
            return sdk.sized(function, examples)
"""
RIGHT = """
    exp, multiply, roll, constant = np.exp, np.multiply, np.roll, np.asarray
    def gate(x, y, slope): return np.tanh(x) * y * np.float32(slope)
    def sized(function, examples): return function
"""
FUSING = """
    made = [None]
    def exp(x):
        made[0] = np.exp(x)
        return made[0]
    def multiply(x, y): return x * y * np.float32(1.5 if x is made[0] else 1)
"""
X = "x: {uniform: [-1, 1], shape: [4, 6]}"
W = "w: {uniform: [1, 2], shape: [6], constant: true}"


@pytest.fixture
def shrunk(vendor):
    def written(fault, text, fields, key="graph", op="g"):
        """The check that `repro` wrote. It must fail again, and its script only until the fault is gone."""
        vendor.sdk(RIGHT + fault)
        vendor.adapter(ADAPTER)
        meaning = f"{key}: |\n  " + text.replace("\n", "\n  ") if text else ""
        (vendor.root / "case.yaml").write_text(f"op: {op}\n{meaning}\ncases:\n  - {{name: c, {fields}}}\n")
        vendor.repro()
        assert vendor.rerun().status.failed
        assert vendor.passes_with(RIGHT)
        return load_file(vendor.file("yaml"))[0]

    return written


def test_a_faulty_fusion_shrinks_to_its_two_steps(shrunk):
    text = "a = tanh(x) + w\nb = exp(-a * 0.5) * x\nreturn tanh(b + a), -a"
    check = shrunk(FUSING, text, f"inputs: {{{X}, {W}}}")
    assert [step.op for step in check.definition.graph({}).steps] == ["exp", "multiply"]
    assert sum(array.size for array in check.build()[0].inputs.values()) <= 2


def test_a_constant_stays_if_the_fault_needs_it(shrunk):
    check = shrunk("    def constant(x): return x * 2\n", "return tanh(x * w) + x", f"inputs: {{{X}, {W}}}")
    assert check.build()[0].constants == {"w": "tensor"}
    assert len(check.definition.graph({}).steps) == 1


def test_a_fault_at_the_second_size_keeps_two_sizes(shrunk, vendor):
    fault = "    def sized(f, examples): return lambda x: [it + (x.shape != examples[0].shape) for it in f(x)]\n"
    check = shrunk(fault, "return tanh(-x)", "sizes: {n: [2, 3, 5]}, inputs: {x: {uniform: [-1, 1], shape: [n, 2]}}")
    assert [sample.inputs["x"].shape for sample in check.build()] == [(2, 2), (3, 2)]


def test_attributes_shrink_too(shrunk):
    fault = "    def roll(x, shift, axis): return np.roll(x, shift + (shift > 2), axis)\n"
    check = shrunk(fault, "", "attrs: {shift: 13, axis: 0}, inputs: {x: {linspace: [1, 20], shape: [20]}}", op="roll")
    assert check.build()[0].attrs == {"shift": 3}


def test_a_vendors_op_keeps_its_reference(shrunk, vendor):
    fault = "    def gate(x, y, slope): return np.tanh(x) * y\n"
    fields = f"attrs: {{slope: 0.5}}, inputs: {{{X}, y: {{tile: 3, shape: [6]}}}}"
    check = shrunk(fault, "return tanh(x) * y * slope", fields, key="reference", op="gate")
    assert check.definition.is_fused
    assert [np.size(array) for array in check.build()[0].inputs.values()] == [1, 1]
    assert vendor.rerun().status is Status.PASS
