import numpy as np
import pytest

from opconform.selftest.graphs import backends
from opconform.selftest.graphs.backends import STEPWISE, backends_for
from opconform.selftest.graphs.fault import graph_faults
from opconform.selftest.graphs.hunt import GraphHarness
from opconform.selftest.graphs.nodes import number
from opconform.selftest.outcome import same_replies
from opconform.selftest.rules import OURS, verdict_by
from opconform.suite.load import load_checks

FAULTS = {fault.name: fault for fault in graph_faults()}


def bench_of(check_id):
    [check] = load_checks(globs=[check_id], probes=False)
    return GraphHarness(check)


def fails(harness, replies):
    return verdict_by(OURS, harness.trial, replies).status.failed


def catches(report):
    plantings = [one for outcome in report["outcomes"] for one in outcome["plantings"]]
    return {(one["fault"], one["place"]): one["caught_by"][OURS] for one in plantings}


def document(text, inputs, key="graph", more=""):
    return f"op: mine\n{key}: |\n  {text}\ncases:\n  - {{name: one, dtypes: [float32], inputs: {inputs}{more}}}\n"


@pytest.fixture(scope="module")
def block():
    return bench_of("transformer_block/padded/float32/forward")


def test_the_transformer_block_passes_however_it_is_rightly_compiled(block):
    assert sum(node.op is not None for node in block.sources[0].places.values()) >= 50
    assert [it.name for it in backends_for(block.op.ops.values(), "float32") if fails(block, block.replies(it))] == []


@pytest.mark.parametrize(("fault", "place"), [("other-gelu", "gelu"), ("scale-slightly-off", "softmax")])
def test_the_transformer_block_fails_with_tanh_gelu_or_a_softmax_scale_slightly_off(block, fault, place):
    [wrong] = replies = block.plant(FAULTS[fault], block)[place].replies()
    assert np.allclose(wrong.outputs[0].data, block.plain[0].outputs[0].data, rtol=0, atol=0.01)
    assert fails(block, replies)


@pytest.mark.parametrize(
    ("backend", "case"),
    [
        ("batch-norm-folded", "conv_batch_norm_relu/image"),
        ("scales-moved", "conv_scale_shift/*"),
        ("reciprocals", "constant_chain/matrix"),
        ("distributed", "constant_chain/matrix"),
        ("reassociated", "skip_layer_norm/*"),
        ("constants-folded", "folded_constants/*"),
        ("contracted", "rotary_spelt/*"),
        ("wide", "gelu_by_tanh/*"),
    ],
)
def test_each_legal_rewrite_changes_bits_and_passes(backend, case):
    harness = GraphHarness(load_checks(globs=[f"{case}/float32/forward"], probes=False)[0])
    [rewriting] = [it for it in backends_for(harness.op.ops.values(), "float32") if it.name == backend]
    assert not same_replies(harness.replies(rewriting), harness.replies(STEPWISE))
    assert not fails(harness, harness.replies(rewriting))


def test_shipped_graphs_catch_the_faults_of_a_compiler(selftest):
    result, report = selftest("conv_batch_norm_relu", "update_after_read", "update_from_itself", "softmax_spelt")
    assert result.exit_code == 0, result.output
    caught = {fault for (fault, _), check in catches(report).items() if check}
    assert caught >= {
        "axis-unchecked",
        "backward-without-activation",
        "epsilon-dropped",
        "layout-ignored",
        "loop-bound-frozen",
        "shared-value-overwritten",
        "update-reaches-another-name",
        "update-reads-what-it-wrote",
    }


@pytest.mark.parametrize("key", ["graph", "reference"])
def test_a_fault_that_a_users_inputs_hide_is_a_miss(selftest, key):
    text = "return relu(x + 0.5)"
    result, report = selftest(cases=document(text, "{x: {uniform: [1, 2], shape: [9]}}", key))
    assert result.exit_code == 1
    assert "missed  activation-dropped  in float32: mine at relu" in result.output
    assert catches(report)["bias-dropped", "add"] == "mine/one/float32/forward"
    result, _ = selftest("mine", cases=document(text, "{x: {uniform: [-2, 2], shape: [9]}}", key))
    assert result.exit_code == 0, result.output


def test_a_change_that_leaves_the_exact_result_alone_is_counted_apart(selftest):
    _, report = selftest(cases=document("return softmax(x + 0.3)", "{x: {uniform: [-2, 2], shape: [9]}}"))
    assert "bias-dropped" in report["outcomes"][0]["apart"]
    assert ("bias-dropped", "add") not in catches(report)


def test_second_derivatives_pass_through_steps_that_have_no_kernel(selftest):
    text, inputs = "return tanh(concat([transpose(x), x])) * 3", "{x: {uniform: [-1, 1], shape: [3, 3]}}"
    _, report = selftest(cases=document(text, inputs, more=", checks: [gradgrad]"))
    assert not report["outcomes"][0]["alarms"]
    assert catches(report)["gradient-not-transposed", "transpose"] == "mine/one/float32/gradgrad"


def test_a_rewrite_that_fails_is_a_false_alarm(selftest, monkeypatch):
    wrong = backends.GraphStyle("careless", passes=[lambda node: number(3, node) if node.number == 2 else None])
    monkeypatch.setattr(backends, "_REWRITING", (wrong,))
    result, _ = selftest(cases=document("return x * 2", "{x: [1.1, 2.3]}"))
    assert result.exit_code == 1
    assert "FALSE ALARM  mine/one/float32/forward  on the careless kernel" in result.output


def test_a_run_that_plants_no_fault_does_not_pass(selftest):
    result, _ = selftest(cases=document("return sin(x)", "{x: [1.1, 2.3]}"))
    assert result.exit_code == 1
    assert "no fault was planted, so nothing was measured" in result.output


def test_every_fault_of_graphs_is_described(selftest):
    listing = selftest("--list-faults")[0].output.splitlines()
    assert all(fault.doc and listing.count(fault.name) == 1 for fault in graph_faults())


def test_a_mean_over_a_symbolic_size_catches_a_frozen_count(selftest):
    inputs = "{x: {uniform: [1, 2], shape: [n, 3]}}"
    _, report = selftest(cases=document("return mean(x, axis=0)", inputs, more=", sizes: {n: [2, 5]}"))
    assert catches(report)["count-frozen", "mean"] == "mine/one/float32/forward"


def test_correct_backends_pass_in_forward_mode(selftest):
    text, inputs = "return softmax(concat([transpose(x), relu(x)])) * 3", "{x: {uniform: [-1, 1], shape: [3, 3]}}"
    _, report = selftest(cases=document(text, inputs, more=", checks: [jvp]"))
    assert report["outcomes"][0]["correct"] > 1
    assert not report["outcomes"][0]["alarms"]
