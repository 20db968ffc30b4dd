import numpy as np

from opconform.hunt.causes import ApparentCause
from opconform.repro.attempts import Replay


def cause(bench, op, got, role):
    one = bench(op, "float64", sample={"constants": {"y": role}}, x=[1.0], y=np.array(0.1))
    return ApparentCause.of(Replay(one.trial, one.judged([got])))


def test_python_numbers_that_are_held_in_float32_are_one_cause_whatever_the_op(bench):
    tenth = float(np.float32(0.1))
    added = cause(bench, "add", 1 + tenth, "scalar")
    assert added.is_same(cause(bench, "multiply", tenth, "scalar"))
    assert not added.is_same(cause(bench, "multiply", tenth, "tensor"))
    assert not added.is_same(cause(bench, "multiply", 0.2, "scalar"))
