"""From replies to a status: what a case states, refusals, misconduct, differences and other targets."""

from dataclasses import replace

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.suite.check import Tolerance
from opconform.worker import Tensor
from opconform.worker.messages import Reply

RAISED = Reply("error", message="no")


@pytest.mark.parametrize("profile", ["strict", "conformant", "relaxed"])
def test_what_a_case_states_wins_under_every_profile(bench, profile):
    stated = {"sample": {"expected": (np.array([5.0]),)}, "check": {"tolerance": Tolerance(rtol=0.1, atol=0.25)}}
    tanh = bench("tanh", x=[0], **stated)
    assert [tanh.outcome([got], profile=profile) for got in (5.75, 5.76, 0)] == ["pass", "wrong", "wrong"]


def test_a_failure_names_the_element_and_its_inputs(bench):
    verdict = bench("add", x=[[1, 2], [3, 4]], y=[10, 20]).judged([[11, 22], [13, 25]])
    [worst] = verdict.worst
    assert (worst.index, worst.inputs, worst.expected, worst.got) == ((1, 1), {"x": "4", "y": "20"}, "24", "25")
    assert (verdict.bad, verdict.judged, verdict.evidence.outputs[0].bad) == (1, 4, (3,))


def test_a_large_failure_has_a_heat_map(bench):
    got = np.zeros((100, 100), np.float32)
    got[99, 99] = np.nan
    heat = bench("neg", x=np.full((100, 100), -0.0, np.float32)).judged(got).evidence.outputs[0].heat
    assert heat[-1].endswith("09")
    assert "".join(heat).count("9") == 1


def test_shape_dtype_and_inputs_are_always_checked(bench):
    neg = bench("neg", x=[1])
    assert neg.outcome([[-1]]) == "shape"
    assert neg.outcome([-1], [-1]) == "shape"
    assert neg.outcome(np.array([-1.0])) == "dtype"
    assert neg.replied(neg.reply([-1], mutated=(0,))).message == "the op changed its input x"


def test_a_fallback_with_results_hides_no_fault(bench):
    neg = bench("neg", x=[1])
    replies = neg.reply([-1]), neg.reply([1]), neg.reply([-1], mutated=(0,))
    verdicts = [neg.replied(replace(reply, outcome="fallback")) for reply in replies]
    assert [(it.status, it.kind) for it in verdicts] == [("fallback", None), ("fail", "wrong"), ("fail", "mutated")]


def test_an_empty_result_passes_by_its_form(bench):
    neg = bench("neg", x=np.zeros((0, 3), np.float32))
    assert neg.outcome(np.zeros((0, 3), np.float32)) == "pass"
    assert neg.outcome(np.zeros((0,), np.float32)) == "shape"


def test_raising_is_an_error_unless_the_result_is_open(bench):
    assert bench("neg", x=[1]).replied(RAISED).status == "error"
    assert bench("trunc_divide", "int32", x=[7, 7], y=[1, 0]).replied(RAISED).status == "survived"
    assert bench("max", x=np.zeros(0, np.float32)).replied(RAISED).status == "survived"
    assert bench("max", x=np.zeros(0, np.float32)).replied(Reply("crash")).status == "crash"


def test_invalid_inputs_must_be_refused(bench):
    add = bench("add", x=[1, 2], y=[1, 2, 3], sample={"raises": True})
    assert add.replied(RAISED).status == "pass"
    assert add.outcome([0, 0]) == "accepted"
    assert add.replied(Reply("unsupported")).status == "unsupported"
    with pytest.raises(InputError, match=r"case\.yaml:1: .* do not broadcast"):
        bench("add", x=[1, 2], y=[1, 2, 3])


def test_an_expected_value_is_never_truncated(bench):
    with pytest.raises(InputError, match="cannot hold"):
        bench("argmax", x=[1, 2], sample={"expected": (np.array(1.5),)})


@pytest.mark.parametrize(
    ("kernels", "message"),
    [(("Neg_7",), ""), (("Neg_7", "Cast"), "unexpected: Cast"), ((), "missing: Neg*"), (None, "the case asserts")],
)
def test_kernels_are_checked_both_ways(bench, kernels, message):
    neg = bench("neg", x=[1], check={"kernels": {"fake/eager": ("Neg*",)}})
    verdict = neg.replied(neg.reply([-1], kernels=kernels))
    assert verdict.message.startswith(message)
    assert verdict.kind == ("kernels" if message else None)
    assert neg.trial.calls_for("fake/eager/cpu")[0].trace
    assert neg.replied(neg.reply([-1], kernels=kernels), target="fake/graph/cpu").status == "pass"


def cube(call, slope):
    x, *seeds = (tensor.data for tensor in call.tensors)
    if call.order == 0:
        results = [x * x * x]
    elif call.order == 1:
        results = [seeds[0] * np.conj(slope * x * x)]
    else:
        results = [np.conj(seeds[1]) * seeds[0] * np.conj(2 * slope * x) * (slope / 3), seeds[1] * slope * x * x]
    return Reply("ok", tuple(map(Tensor.of, results)))


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
@pytest.mark.parametrize("kind", ["gradcheck", "gradgradcheck"])
def test_differences_judge_a_backend_by_its_own_results(bench, kind, dtype):
    x = [0.5, -2] if dtype == "float64" else [0.5 + 1j, -2 - 0.25j]
    stated = {"sample": {"expected": (np.zeros(2),)}, "check": {"tolerance": Tolerance(atol=1e-6)}}
    custom = bench("vendor_cube", dtype, kind, x=x, **stated)
    assert custom.replied(*(cube(call, 3) for call in custom.trial.calls)).status == "pass"
    assert custom.replied(*(cube(call, 3.01) for call in custom.trial.calls)).kind == "wrong"


@pytest.mark.parametrize(("scale", "status"), [(1, "pass"), (1.01, "fail")])
def test_differences_get_a_derived_allowance(bench, scale, status):
    exp = bench("exp", kind="gradcheck", x=[-1, 0.5, 3])
    results = [
        np.exp(c.tensors[0].data) * (c.tensors[1].data * np.float32(scale) if c.order else 1) for c in exp.trial.calls
    ]
    assert exp.replied(*map(exp.reply, results)).status == status


def test_another_target_can_stand_in_for_the_reference(bench):
    custom = bench("vendor_op", x=[1, 2])
    other = [custom.reply([3, 4])]
    assert custom.outcome([3, 4.0000005], against=other) == "pass"
    assert custom.outcome([3, 4.1], against=other) == "wrong"
    assert custom.outcome([3, 4], against=[Reply("unsupported")]) == "unsupported"


def test_two_targets_may_follow_different_conventions(bench):
    relu = bench("relu", x=[np.nan, 1])
    assert relu.outcome([0, 1], against=[relu.reply([np.nan, 1])]) == "pass"


@pytest.mark.parametrize("message", ["AttributeError: no attribute 'ad'", "RuntimeError: CUDA out of memory"])
def test_an_accident_is_no_refusal(bench, message):
    accident = Reply("error", message=message)
    assert bench("add", x=[1, 2], y=[1, 2, 3], sample={"raises": True}).replied(accident).status == "error"
    assert bench("trunc_divide", "int32", x=[7], y=[0]).replied(accident).status == "error"


def test_a_changed_input_shows_in_the_counts_of_a_failure(bench):
    neg = bench("neg", x=[1, 2])
    plain, changing = (neg.replied(neg.reply([-1, 5], mutated=positions)) for positions in ((), (0,)))
    assert (plain.bad, plain.special, changing.bad, changing.special) == (1, 0, 3, 2)
    assert changing.message == "it also changed its input x"
