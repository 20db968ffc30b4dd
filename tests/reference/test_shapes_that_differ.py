"""Inputs that only some frameworks take have no answer, so that none is blamed for refusing them."""

import numpy as np
import pytest

from opconform.reference.op import catalogue
from opconform.worker.messages import Reply

REFUSAL = Reply("error", message="ValueError: the shapes differ")
BACKWARD = [name for name, op in catalogue().items() if op.family == "gradient"]
OF_ONE_SHAPE = [*BACKWARD, "binary_cross_entropy", "binary_cross_entropy_with_logits", "kl_div"]


def may_refuse(bench):
    return bench.replied(REFUSAL).status.value == "survived"


def halves(op, *shapes):
    return {it.name: np.full(shape, 0.5, np.float32) for it, shape in zip(catalogue()[op].inputs, shapes, strict=False)}


@pytest.mark.parametrize("kind", ["forward", "grad"])
@pytest.mark.parametrize("op", OF_ONE_SHAPE)
def test_two_inputs_must_have_one_shape(bench, op, kind):
    assert not may_refuse(bench(op, kind=kind, **halves(op, (2, 3), (2, 3))))
    for shapes in [((2, 3), (2, 1)), ((3,), (2, 3)), ((3,), ()), ((1, 3), (3,))]:
        assert may_refuse(bench(op, kind=kind, **halves(op, *shapes)))


def test_a_case_that_states_its_answer_is_still_held_to_it(bench):
    stated = bench("sigmoid_grad", sample={"expected": (np.array([0.5, 0.375]),)}, y=[0.5, 0.25], dy=[2])
    assert stated.outcome([0.5, 0.375]) == "pass"
    assert stated.outcome([0.5, 0.5]) == "wrong"


@pytest.mark.parametrize(("op", "right"), [("mse_loss", 14), ("l1_loss", 6), ("huber_loss", 4.5)])
def test_the_losses_of_a_difference_broadcast(bench, op, right):
    loss = bench(op, attrs={"reduction": "sum"}, x=[[1], [3]], y=[0, 1])
    assert loss.outcome(np.asarray(right, np.float32)) == "pass"
    assert not may_refuse(loss)


def test_the_bounds_of_clip_may_be_stretched_and_x_may_not(bench):
    assert not may_refuse(bench("clip", **halves("clip", (2, 3), (3,), (2, 1))))
    assert may_refuse(bench("clip", **halves("clip", (3,), (2, 3), ())))
    assert may_refuse(bench("clip", **halves("clip", (2, 1), (), (3,))))


@pytest.mark.parametrize(("axis", "refusable"), [(0, False), (-1, False), (1, False), (2, True), (-2, True)])
def test_a_scalar_scale_takes_an_axis_in_range_or_the_default(bench, axis, refusable):
    given = {"attrs": {"axis": axis}, "scale": np.array(0.5, np.float32), "zero_point": np.array(1, np.int8)}
    assert may_refuse(bench("quantize", x=[1, 2], **given)) == refusable
    assert may_refuse(bench("dequantize", "int8", x=[1, 2], **given)) == refusable


def test_a_zero_point_does_not_stretch_its_operand(bench):
    points = np.array([1, 2], np.int8)
    assert not may_refuse(bench("matmul_int8", "int8", x=[[1], [2]], y=[[3]], x_zero_point=points))
    assert may_refuse(bench("matmul_int8", "int8", x=[[1]], y=[[3]], x_zero_point=points))


@pytest.mark.parametrize(("dtype", "refusable"), [("int8", False), ("uint8", True)])
def test_a_zero_point_has_the_dtype_of_its_operand(bench, dtype, refusable):
    point, scale = np.array(1, dtype), np.array(0.5, np.float32)
    assert may_refuse(bench("dequantize", "int8", x=[1, 2], scale=scale, zero_point=point)) == refusable
    assert may_refuse(bench("matmul_int8", "int8", x=[[1]], y=[[3]], x_zero_point=point)) == refusable
