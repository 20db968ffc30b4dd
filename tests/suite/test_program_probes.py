import numpy as np
import pytest

from opconform.results.records import Grade
from opconform.suite.check import Tier
from opconform.suite.load import load_checks, load_file
from opconform.verdict.trial import Trial

FUSED = """
    op: add_rms
    reference: |
      return rms_norm(x + r, w, eps=eps)
    cases:
      - name: typical
        attrs: {eps: 1e-5}
        inputs:
          x: {normal: [0, 1], shape: [4, 64]}
          r: {normal: [0, 1], shape: [4, 64]}
          w: {uniform: [0.5, 2], shape: [64]}
    probes: [all]
"""
PROJECTION = """
    op: projection
    graph: |
      return max(gather(x @ w, at, axis=1), axis=0)
    cases:
      - name: typical
        inputs: {x: {uniform: [1, 2], shape: [3, 5]}, w: {normal: [0, 1], shape: [5, 5], constant: true}, at: [4, 0]}
    probes: [{use: all, without: near-misses}]
"""


def shipped(name):
    [check] = load_checks(globs=[name], tier=Tier.FULL)
    return check


@pytest.mark.parametrize(
    ("op", "constant"), [("conv2d", {"weight", "bias"}), ("embedding", {"weight"}), ("matmul", {"y"})]
)
def test_weights_are_constant(op, constant):
    check = shipped(f"{op}/constants/float32/forward")
    assert check.tier is Tier.STANDARD
    assert check.build()[0].constants == dict.fromkeys(constant, "tensor")


def test_a_huge_constant_divides_huge_values():
    ordinary, alike = shipped("divide/hard-constants/float32/forward").build()
    assert np.array_equal(ordinary.inputs["y"], alike.inputs["y"])
    assert ((abs(alike.inputs["y"]) > 2e38) & (abs(alike.inputs["x"]) > 2e38)).any()


def test_a_scalar_meets_its_equal():
    [sample] = shipped("less/scalars/float32/forward").build()
    assert sample.constants == {"y": "scalar"}
    assert 0.1 < (sample.inputs["x"] == sample.inputs["y"]).mean() < 0.3


def test_only_the_batch_is_symbolic():
    samples = shipped("layer_norm/symbolic-batch/float32/forward").build()
    assert [sample.inputs["x"].shape for sample in samples] == [(7, 79), (1, 79), (17, 79)]
    assert all(sample.shapes == {"x": ("rows", 79)} for sample in samples)


def test_a_document_has_one_standard_check_of_each_and_none_in_smoke(write):
    checks = load_file(write("op: matmul\nprobes: [{use: all, tier: smoke}, {use: programs, name: more}]"))
    tiers = [check.tier for check in checks if check.case.startswith("constants")]
    assert tiers == [Tier.STANDARD] + [Tier.FULL] * 3


def caught(check, kernel):
    trial = Trial(check)
    for question, [due] in zip(trial.questions, trial.candidates[0].outputs, strict=True):
        got = kernel(**{name: array.astype(float) for name, array in question.sample.inputs.items()})
        if (abs(got - due.value) > due.allowance(Grade.CONFORMANT)).any():
            return True
    return False


def test_the_probes_of_a_reference_catch_a_lost_eps_and_a_lost_tail(write):
    def kernel(eps, width):
        def run(x, r, w):
            kept = (x + r)[:, : max(len(w) // width * width, 1)]
            return (x + r) / np.sqrt((kept * kept).sum(-1, keepdims=True) / len(w) + eps) * w

        return run

    checks = {check.id: check for check in load_file(write(FUSED))}
    small, lengths = checks["add_rms/small/float32/forward"], checks["add_rms/lengths/float32/forward"]
    assert "add_rms/ordinary/bfloat16/grad" in checks
    assert caught(small, kernel(0, 1))
    assert caught(lengths, kernel(1e-5, 16))
    assert not caught(small, kernel(1e-5, 1))
    assert not caught(lengths, kernel(1e-5, 1))


def test_the_probes_of_a_graph_keep_its_constants_indices_and_ranges(write):
    checks = {check.case: check for check in reversed(load_file(write(PROJECTION))) if check.dtype == "float32"}
    [written], [probed] = checks["typical"].build(), checks["ordinary"].build()
    assert probed.constants == {"w": "tensor"}
    assert all(np.array_equal(written.inputs[name], probed.inputs[name]) for name in ("w", "at"))
    assert ((probed.inputs["x"] >= 1) & (probed.inputs["x"] <= 2)).all()
    assert not np.array_equal(written.inputs["x"], probed.inputs["x"])
    assert "symbolic-batch" in checks
    assert not {"lengths", "empty"} & set(checks)  # index 4 needs five columns, and a maximum needs a row
