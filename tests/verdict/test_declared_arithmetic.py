"""What each key of the table allows, and what it still does not."""

import numpy as np
import pytest

from opconform.arithmetic import Arithmetic
from opconform.selftest import declarations
from opconform.selftest.campaign import SelftestSelection
from opconform.suite.check import Tolerance

TF32, BFLOAT16 = ({"products": {"float32": name}} for name in ("tf32", "bfloat16"))
IN_HALVES = {"compute": {"float32": "float16"}}
ALMOST = 1 + 2.0**-10 - 2.0**-23  # cut to 11 bits, it is 1


def under(table, made):
    made.trial = made.trial.under(Arithmetic.read(table))
    return made


def test_factors_may_be_cut_and_no_more(bench):
    made = under(TF32, bench("matmul", x=[[ALMOST]], y=[[ALMOST]]))
    assert [made.outcome([[it]]) for it in (1, ALMOST**2, 1 - 2.0**-12)] == ["pass", "pass", "wrong"]


@pytest.mark.parametrize("table", [BFLOAT16, {"compute": {"float32": "bfloat16"}}])
def test_small_integers_lose_nothing(bench, table):
    made = under(table, bench("matmul", x=[[1, 2]], y=[[3], [4]]))
    assert [made.outcome([[it]]) for it in (11, 11.001)] == ["pass", "wrong"]


def test_a_sum_may_stall_only_where_that_is_declared(bench):
    made = bench("sum", "float16", x=np.ones(4096, np.float16))
    assert made.outcome(2048) == "wrong"
    assert under({"accumulate": {"float16": "float16"}}, made).outcome(2048) == "pass"


def test_a_jump_is_open_only_where_rounding_reaches_it(bench):
    made = under(IN_HALVES, bench("floor", x=[2.9999, 2.5, 1e6]))
    assert made.expected[0].open.tolist() == [True, False, True]


def test_a_shape_that_underflow_may_change_is_open(bench):
    made = under(IN_HALVES, bench("nonzero", x=[1e-20, 1]))
    assert made.outcome(np.int64([1])) == "survived"


@pytest.mark.parametrize(("op", "dtype", "x"), [("abs", "float16", 2.0**-20), ("transpose", "float32", 2.0**-140)])
def test_flushing_must_be_declared(bench, op, dtype, x):
    made = bench(op, dtype, x=[x, 1])
    assert made.outcome([0, 1]) != "pass"
    assert under({"flush": [dtype]}, made).outcome([0, 1]) == "pass"


def test_what_a_case_states_gets_the_cost_on_top(bench):
    stated = {"sample": {"expected": (np.array([[ALMOST]]),)}, "check": {"tolerance": Tolerance(atol=1e-6)}}
    made = under(TF32, bench("matmul", x=[[ALMOST]], y=[[1]], **stated))
    assert [made.outcome([[it]]) for it in (1, 0.999)] == ["pass", "wrong"]
    made = under(IN_HALVES, bench("abs", x=[1e6, 1], sample={"expected": (np.array([1e6, 1]),)}))
    assert [made.outcome([np.inf, it]) for it in (1, 2)] == ["pass", "wrong"]


def test_targets_that_differ_only_in_other_dtypes_share_expectations(bench):
    trial = bench("matmul", "float64", x=[[1]], y=[[1]]).trial
    assert trial.under(Arithmetic.read(TF32)) is trial


@pytest.mark.parametrize("name", ["matmul", "matmul_bias_relu"])
def test_emulators_raise_no_alarm_and_their_faults_do(name):
    globs = ("*/[!o]*/forward",) if name == "matmul" else ()
    [tried] = declarations.run(SelftestSelection((name,), globs, ("float32",)))
    assert len(tried) == 7
    assert [alarm for _, outcome in tried for alarm in outcome.alarms] == []
    assert [it for _, outcome in tried for it in declarations.missed(outcome) if not it.startswith("late")] == []


@pytest.mark.parametrize("name", ["linear", "addmm", "mean", "einsum", "conv2d", "conv_transpose1d"])
def test_exact_inputs_show_every_fault_under_every_declaration(name):
    [tried] = declarations.run(SelftestSelection((name,), ("*/exact/*",), ("float32", "bfloat16")))
    assert all(outcome.plantings for _, outcome in tried)
    assert len(tried) >= 4
    assert declarations.complaints(tried) == []
