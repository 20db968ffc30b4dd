"""Weighing signs, on records that are written by hand."""

from dataclasses import replace

from opconform.gate.causes import by_cause
from opconform.results.records import Blame

GRAD = "tanh/a/float32/grad"


def causes(bench, *failures, passing="add/plain/float32/forward"):
    records = [replace(bench.record(f"add/c{n}/float32/forward wrong"), signs=it) for n, it in enumerate(failures)]
    groups = by_cause(records, [*records, bench.record(passing)])
    return [(group.likely and group.likely.sign.value, len(group.records)) for group in groups]


def test_what_failures_have_in_common_is_a_cause_only_if_all_have_it_and_others_pass(bench):
    constants = {"constants": ""}
    assert causes(bench, constants, constants) == [("constants", 2)]
    assert causes(bench, constants, {"ragged": "?"}) == [(None, 2)]
    assert causes(bench, constants, constants, passing="mul/plain/float32/forward") == [(None, 2)]
    assert causes(bench, {"strides": "", "long": "70000"}) == [(None, 1)]


def test_a_proved_cause_leaves_other_defects_apart(bench):
    found = causes(bench, {"factor": "2"}, {"factor": "?"}, {"nan-dropped": ""}, {"of-a-later-release": ""})
    assert found == [("factor", 2), ("nan-dropped", 1), (None, 1)]


def test_a_graph_whose_steps_are_right_fails_when_fused(bench):
    record = replace(bench.record("conv_relu/a/float32/forward wrong"), blame=Blame(culprit="combination"))
    [group] = by_cause([record], [record])
    assert str(group.likely).startswith("it fails only when fused")


def test_one_message_in_many_ops_is_one_entry_and_two_messages_are_two(bench):
    messages = {"add": "no memory for 12 bytes", "exp": "no memory for 8 bytes", "log": "bad opcode"}
    errors = [replace(bench.record(f"{op}/a/float32/forward error"), message=it) for op, it in messages.items()]
    bench.update(*errors, replace(bench.record("log/b/float32/forward error"), message="the queue is full"))
    assert list(bench.entries) == ["npu-error-no-memory-for-bytes", "npu-log-error", "npu-log-error-2"]


def test_autodiff_that_comes_is_taken_out_of_the_line_and_may_not_go_again(bench):
    lacking = replace(bench.record(f"{GRAD} unsupported"), message="npu has no automatic differentiation")
    bench.update("tanh/a/float32/forward", lacking)
    assert bench.standings(lacking, GRAD) == ["known", "fixed"]
    bench.update("tanh/a/float32/forward", GRAD, tier="smoke")
    assert bench.standings(lacking) == ["new"]
    assert "1 lost" in bench.update("tanh/a/float32/forward", lacking, tier="smoke")
