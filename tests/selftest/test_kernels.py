import ml_dtypes
import numpy as np
import pytest

from opconform.reference.op import catalogue
from opconform.selftest.kernels.arithmetic import KernelArithmetic, blocked, pairwise, sequential
from opconform.selftest.kernels.traced import Traced, total, vjp
from opconform.selftest.styles import KERNELS, PLAIN


def traced(values, dtype, **options):
    return Traced(np.array(values, dtype), KernelArithmetic(**options))


@pytest.mark.parametrize(
    ("dtype", "lost"), [(np.float16, 2.0**-11), (ml_dtypes.bfloat16, 2.0**-8), (np.float32, 2.0**-24)]
)
def test_every_step_rounds_to_the_dtype(dtype, lost):
    result = (traced([lost, 2 * lost], dtype) + 1) - 1
    assert result.array.dtype == dtype
    assert result.array.tolist() == [0, 2 * lost]


def test_the_orders_of_summation_really_differ():
    terms = np.array([2.0**24] + [1] * 63, np.float32)
    assert [float(add_up(terms)) - 2**24 for add_up in (sequential, pairwise, blocked)] == [0, 62, 60]


def test_half_precision_sums_run_in_float32_unless_told_otherwise():
    assert total(traced([1] * 4096, np.float16), None).array == 4096
    assert total(traced([1] * 4096, np.float16, accumulates_in={}), None).array == 2048


def test_flushing_loses_subnormal_results():
    assert (traced(1e-30, np.float32) * 1e-10).array > 0
    assert (traced(1e-30, np.float32, flushes=True) * 1e-10).array == 0


def test_derivatives_nest_and_undo_broadcasting():
    def gradient(x, y):
        return vjp(lambda a, b: [a * a * a * b], [x, y], [traced([1, 1], np.float64)])

    x, y = traced(2, np.float64), traced([1, 10], np.float64)
    assert [g.array.tolist() for g in gradient(x, y)] == [132, [8, 8]]
    second = vjp(gradient, [x, y], [traced(1, np.float64), traced([0, 0], np.float64)])
    assert [g.array.tolist() for g in second] == [132, [12, 12]]


def test_every_kernel_is_of_an_op():
    assert KERNELS.keys() <= catalogue().keys()


def test_no_gradient_passes_through_a_cast_to_integers():
    x = Traced(np.float32([1.5]), PLAIN.arithmetic)
    x.varies = True
    assert x.astype("float16").varies
    assert not x.astype("int32").varies
