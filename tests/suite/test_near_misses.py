import numpy as np
import pytest

from opconform import shipped
from opconform.lint import lint_checks
from opconform.reference.op import catalogue
from opconform.results.records import Grade
from opconform.suite.check import Tier
from opconform.suite.load import load_checks, load_file
from opconform.verdict.trial import Trial

NORM = """
    op: norm
    graph: |
      return g * (x / sqrt(mean(pow(x, 2), axis=-1, keepdims=True) + 0.25))
    cases:
      - name: rows
        inputs: {x: {uniform: [-2, 2], shape: [3, 5]}, g: {uniform: [1, 2], shape: [5], constant: true}}
    probes: [near-misses]
"""
DENSE = """
    op: dense
    graph: |
      return conv1d(transpose(x, axes=[0, 2, 1]), k) @ w
    cases:
      - name: rows
        inputs:
          x: {uniform: [-2, 2], shape: [2, 6, 3]}
          k: {uniform: [-2, 2], shape: [5, 3, 1]}
          w: {uniform: [-2, 2], shape: [6, 7]}
    probes: [near-misses]
"""


def by_case(path, **options):
    return {check.case: check for check in load_file(path, **options)}


def shapes(check):
    return {name: array.shape for name, array in check.build()[0].inputs.items()}


def answer(check):
    return Trial(check).candidates[0].outputs[0]


def test_a_dropped_axis_is_judged_by_its_own_meaning_on_square_shapes(write):
    check = by_case(write(NORM))["dropped-axis-mean"]
    x, g = (array.astype(float) for array in check.build()[0].inputs.values())
    assert x.shape == (4, 4)
    assert "keepdims" not in check.definition.text
    np.testing.assert_allclose(answer(check)[0].value, g * x / np.sqrt((x * x).mean(-1) + 0.25))


def test_each_rule_changes_one_thing(write):
    norm, dense = by_case(write(NORM)), by_case(write(DENSE))
    assert "axis=-2" in norm["other-axis-mean"].definition.text
    assert "+ 0.25025\n" in norm["nudged-constant-0.25"].definition.text
    assert "+ 0.375\n" in norm["other-constant-0.25"].definition.text
    assert "/ x\n" in norm["swapped-operands-divide"].definition.text
    assert shapes(norm["turned-constant-g"]) == {"x": (4, 4), "g": (4, 1)}
    assert shapes(norm["wider-constant-g"]) == {"x": (3, 1), "g": (5,)}
    assert shapes(norm["higher-rank-0.25"]) == {"x": (3, 5), "g": (5,), "c": (1, 1, 1)}
    assert norm["higher-rank-0.25"].build()[0].constants == {"g": "tensor", "c": "tensor"}
    assert [it.value.shape for it in answer(norm["also-returned-sqrt"])] == [(3, 5), (3, 1)]
    assert shapes(dense["vector-operand-w"])["w"] == (6,)
    assert "axes=[2, 0, 1]" in dense["other-permutation-transpose"].definition.text


def test_what_is_invalid_open_or_no_different_is_left_out(write):
    norm, dense = by_case(write(NORM)), by_case(write(DENSE))
    assert "nudged-constant-2" not in norm  # NaN for negative x
    assert "other-window-conv1d-dilation" not in dense  # of a kernel with one tap
    assert "other-window-conv1d-stride" not in dense  # which the product would not fit
    assert list(lint_checks([*norm.values(), *dense.values()])) == []


def test_a_tier_has_the_same_checks_however_it_is_loaded(write):
    path = write(NORM)
    standard = [name for name, check in by_case(path).items() if check.tier is Tier.STANDARD]
    assert standard[:3] == ["rows", "dropped-axis-mean", "other-axis-mean"]
    assert len(standard) == 4
    assert list(by_case(path, tier=Tier.STANDARD)) == standard
    assert by_case(path, tier=Tier.SMOKE) == {}


def test_a_vendors_op_has_no_near_misses(write, refusal):
    assert "gives no check" in refusal(load_file, write(NORM.replace("graph:", "reference:"))).cause


def test_shipped_graphs_do_not_hide_ops():
    assert not {path.stem for path in (shipped.CASES / "graphs").iterdir()} & set(catalogue())


@pytest.mark.parametrize(("right", "wrong"), [("gelu(h", "gelu_tanh(h"), ("k * 0.25", "k * 0.25025")])
def test_the_transformer_block_shows_a_small_fault(write, right, wrong):
    text = (shipped.CASES / "graphs" / "transformer_block.yaml").read_text()
    block = load_checks(globs=["transformer_block/padded/float32/forward"])[0]
    [due], [got] = answer(block), answer(load_file(write(text.replace(right, wrong)))[0])
    assert len(block.definition.graph({}).steps) >= 50
    assert (abs(got.value - due.value) > due.allowance(Grade.CONFORMANT)).any()
