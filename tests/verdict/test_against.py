"""Judging by another target: its failures, and the allowance of an op that has neither reference nor tolerance."""

import numpy as np
import pytest

from opconform.dtypes import narrow, numpy_dtype, widen
from opconform.worker.messages import Reply


def compared(custom, ours, theirs, **options):
    def reply(kernel, call):
        return custom.reply(np.asarray(kernel(*(it.data.view(numpy_dtype(it.dtype)) for it in call.tensors))))

    against = [reply(theirs, call) for call in custom.trial.calls_for_other_target]
    return custom.replied(reply(ours, custom.trial.calls[0]), against=against, **options).status


@pytest.mark.parametrize("outcome", ["crash", "timeout", "error", "fallback"])
def test_a_failure_of_the_other_target_is_a_failure(bench, outcome):
    neg = bench("neg", x=[1])
    verdict = neg.judged([-1], against=[Reply(outcome, message="its last words")])
    assert verdict.status == "error"
    assert f"status is {outcome}: its last words" in verdict.message


def test_the_other_target_may_refuse_invalid_inputs_but_not_die_of_them(bench):
    add = bench("add", x=[1, 2], y=[1, 2, 3], sample={"raises": True})
    assert add.replied(Reply("error"), against=[Reply("error")]).status == "pass"
    assert add.replied(Reply("error"), against=[Reply("crash")]).status == "error"


@pytest.mark.parametrize("dtype", ["bfloat16", "float16", "float32", "float64"])
@pytest.mark.parametrize(("rows", "length", "scale"), [(32, 32, 1), (16, 4096, 1), (24, 256, 8), (1, 1000, 0.01)])
def test_a_matmul_may_sum_in_any_order_but_not_drop_a_tenth(bench, dtype, rows, length, scale):
    def in_order(x, y):
        wide = "float64" if dtype == "float64" else "float32"
        return narrow(np.cumsum(x.astype(wide)[:, :, None] * y.astype(wide), axis=1)[:, -1], dtype)

    def exact(x, y):
        return narrow(widen(x) @ widen(y), dtype)

    random = np.random.RandomState(length)
    x, y = (narrow(scale * random.randn(*shape), dtype) for shape in ((rows, length), (length, rows)))
    custom = bench("vendor_matmul", dtype, x=x, y=y)
    assert compared(custom, in_order, exact) == "pass"
    assert compared(custom, lambda x, y: exact(x[:, length // 10 :], y[length // 10 :]), exact) == "fail"


@pytest.mark.parametrize("x", [[1e-7, 2e-7], [1e-7, 1, 1000], [1e-30, np.inf, np.nan]])
def test_small_values_are_judged_by_their_own_size(bench, x):
    custom = bench("vendor_copy", x=x)
    assert compared(custom, lambda x: np.where(x < 1e-6, 2 * x, x), lambda x: x) == "fail"
    assert compared(custom, lambda x: x * np.float32(1 + 2**-22), lambda x: x) == "pass"


def test_a_sum_that_cancels_is_judged_by_its_terms(bench):
    custom = bench("vendor_sum", x=[1000, 0.1, -1000])
    assert compared(custom, lambda x: x[0] + x[1] + x[2], lambda x: x[0] + x[2] + x[1]) == "pass"
    assert compared(custom, lambda x: x[0] + x[2], lambda x: x[0] + x[2] + x[1]) == "fail"


@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_a_jump_excuses_no_step(bench, dtype):
    assert compared(bench("vendor_floor", dtype, x=[1, 2, 3]), lambda x: x - 1, np.floor) == "fail"
