"""What the catalogue gains leaves older adapters and custom ops alone.

Here the first release is made to lack the op `glu`, the attribute `eps` of `rms_norm`, and its input `weight`.
"""

from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform import shipped
from opconform.cli import main
from opconform.corpus.freezing import freeze, thaw
from opconform.reference.additions import added_to, first_release
from opconform.reference.op import catalogue
from opconform.results.store import read_results
from opconform.suite.load import load_checks, load_file
from opconform.verdict.trial import Trial
from opconform.worker.messages import lacking_reply, pack_calls

ADAPTER = """
import numpy as np
from opconform.worker import Adapter, with_forms

def kernel(x, *, axis):
    return x / np.sqrt(np.mean(x * x, axis, keepdims=True) + np.float32({eps}))

def newer(x, weight=1, *, axis, eps={eps}):
    return weight * x / np.sqrt(np.mean(x * x, axis, keepdims=True) + np.float32(eps))

class Mine(Adapter):
    name = "mine"
    ops = {{{bindings}}}
"""
NORMS = """
op: rms_norm
cases:
  - {name: plain, inputs: {x: [1, 2, 4]}}
  - {name: attribute, attrs: {eps: 0.5}, inputs: {x: [1, 2, 4]}}
  - {name: input, inputs: {x: [1, 2, 4], weight: [3, 5, 7]}}
---
op: steps
graph: return rms_norm(x, eps=eps)
cases:
  - {name: plain, attrs: {eps: EPS}, inputs: {x: [1, 2, 4]}}
  - {name: attribute, attrs: {eps: 0.5}, inputs: {x: [1, 2, 4]}}
"""
EPS = catalogue()["rms_norm"].attrs["eps"].default
SHIPPED_GLU = str(shipped.CASES / "activation" / "glu.yaml")
CUSTOM = "op: glu\ncases: {name: table, inputs: {%s}, expected: %s, tolerance: {rtol: 1e-6}}"
DEFINED = "from opconform.define import *\n@op(FLOATS)\ndef glu(a: Value, b: Value):\n    return a * b"


@pytest.fixture
def earlier(tmp_path, monkeypatch):
    monkeypatch.delitem(first_release(), "glu")
    monkeypatch.setitem(first_release(), "rms_norm", ["x", "axis"])
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


def opconform(bindings, *arguments):
    Path("mine.py").write_text(ADAPTER.format(eps=EPS, bindings=bindings))
    return CliRunner().invoke(main, [*arguments, "-b", "mine.py"], catch_exceptions=False)


def statuses(bindings, text, *more):
    Path("own.yaml").write_text(text.replace("EPS", repr(EPS)))
    outcome = opconform(bindings, "run", "own.yaml", *more, "--out", "out")
    assert outcome.exit_code == 0, outcome.output
    return {it.id.removesuffix("/float32/forward"): it.status.value for it in read_results(Path("out")).records}


def test_ops_keep_their_first_inputs_in_place_and_gain_only_what_is_optional():
    assert len(first_release()) == 230
    for name, first in first_release().items():
        op, added = catalogue()[name], added_to(catalogue()[name])
        inputs = [it.name for it in op.inputs]
        kept = [it for it in inputs if it not in added]
        assert inputs[: len(kept)] == kept == first[: len(kept)]
        assert set(first[len(kept) :]) <= set(op.attrs)
        assert all(
            not op.attrs[it].required if it in op.attrs else op.inputs[inputs.index(it)].optional for it in added
        )


@pytest.mark.parametrize(
    ("binding", "with_additions"),
    [
        ("lambda *inputs, **attrs: kernel(*inputs, **attrs)", "unmapped"),
        ("lambda x, axis: kernel(x, axis=axis)", "unmapped"),
        ("newer", "pass"),
    ],
)
def test_only_a_binding_that_names_an_addition_gets_it(earlier, binding, with_additions):
    assert statuses(f"'rms_norm': {binding}", NORMS) == {
        **dict.fromkeys(("rms_norm/plain", "steps/plain"), "pass"),
        **dict.fromkeys(("rms_norm/attribute", "rms_norm/input", "steps/attribute"), with_additions),
    }
    outcome = opconform(f"'rms_norm': {binding}", "doctor")
    assert (outcome.exit_code, "rms_norm (weight, eps)" in outcome.output) == (0, with_additions == "unmapped")


LATER_FORMS = """
op: clip
cases: {name: one-sided, inputs: {x: [1, 5], max: 2}}
probes: {use: ordinary, dtypes: float32, checks: forward, inputs: {min: {range: [-2, -1]}}}
---
op: scatter_nd
cases:
  - {name: added, attrs: {reduction: add}, inputs: {x: [1, 2], indices: [[1]], updates: [5]}}
  - {name: largest, attrs: {reduction: max}, inputs: {x: [1, 2], indices: [[1]], updates: [5]}}
"""


@pytest.mark.parametrize(("declared", "later"), [("", "unmapped"), ("'one_sided', 'other_reductions'", "pass")])
def test_only_a_binding_that_declares_a_later_form_gets_it(earlier, declared, later):
    scatter = "lambda x, at, y, reduction: np.float32([1, 7 if reduction == 'add' else 5])"
    functions = {"clip": "lambda x, low, high: np.clip(x, low, high)", "scatter_nd": scatter}
    bindings = ", ".join(f"'{op}': with_forms({it}, {declared})" for op, it in functions.items())
    assert statuses(bindings, LATER_FORMS) == {
        **dict.fromkeys(("clip/ordinary", "scatter_nd/added"), "pass"),
        **dict.fromkeys(("clip/one-sided", "scatter_nd/largest"), later),
    }
    assert opconform(f"'clip': {functions['clip']}", "doctor").exit_code == 0


def test_a_low_bit_dtype_goes_only_to_an_adapter_that_has_announced_it(earlier):
    text = "op: cast\ncases:\n" + "".join(
        f"  - {{name: {to}, dtypes: [{dtype}], attrs: {{to: {to}}}, inputs: {{x: [1, -2]}}}}\n"
        for dtype, to in (("float32", "int8"), ("float32", "int4"), ("int4", "float32"))
    )
    assert sorted(statuses("'cast': lambda x, to: x.astype(to)", text).values()) == ["pass", "unmapped", "unmapped"]


def test_a_released_worker_hears_nothing_of_an_addition(earlier):
    Path("own.yaml").write_text(NORMS.partition("---")[0])
    plain, *others = (Trial(check).calls[0] for check in load_file(Path("own.yaml")))
    [header], _ = pack_calls([plain])
    assert (header["attrs"], "additions" in header, lacking_reply("old", (), plain)) == ({"axis": -1}, False, None)
    assert [lacking_reply("old", (), call).outcome for call in others] == ["unmapped"] * 2


@pytest.mark.parametrize(
    ("binding", "text"),
    [
        ("lambda a, b: a * b", CUSTOM % ("a: [2, 3], b: [4, 5]", "[8, 15]")),
        ("lambda x, **attrs: np.square(x, **attrs)", CUSTOM % ("x: [2, 3]", "[4, 9]")),
        ("lambda x, **attrs: np.prod(x, keepdims=True, **attrs)", CUSTOM % ("x: [2, 3]", "[6]")),
        ("lambda a, b: a * b", "op: glu\nreference: return a * b\ncases: {name: table, inputs: {a: [2], b: [4]}}"),
    ],
)
def test_a_custom_op_keeps_its_meaning_and_the_shipped_checks_give_way(earlier, binding, text):
    assert statuses(f"'glu': {binding}", text, SHIPPED_GLU) == {"glu/table": "pass"}
    assert CliRunner().invoke(main, ["lint", "own.yaml"]).exit_code == 0


def test_a_document_that_agrees_with_the_catalogue_is_of_its_op(earlier):
    Path("own.yaml").write_text(CUSTOM % ("x: [3, 0]", "[1.5]"))
    assert [check.definition for check in load_checks(["own.yaml"])] == [catalogue()["glu"]]


def test_an_op_that_is_defined_in_python_goes_before_the_catalogue(earlier):
    Path("my_ops.py").write_text(DEFINED)
    Path("opconform.toml").write_text('ops = ["my_ops.py"]')
    text = "op: glu\ncases: {name: table, inputs: {a: [2], b: [4]}}"
    assert statuses("'glu': lambda a, b: a * b", text, SHIPPED_GLU) == {"glu/table": "pass"}


def test_a_binding_that_cannot_be_of_the_later_op_is_left_alone(earlier):
    bindings = "'glu': lambda a, b: a * b, 'neg': np.negative"
    found = statuses(bindings, "op: neg\ncases: {name: a, inputs: {x: [1]}}", SHIPPED_GLU)
    assert found["glu/table"] == "unmapped"
    assert opconform(bindings, "doctor").exit_code == 0


@pytest.mark.parametrize(("inputs", "expected"), [("x: [3, 0]", "[1.5]"), ("x: [2, 3]", "[4, 9]")])
def test_an_exported_check_keeps_its_meaning(earlier, inputs, expected):
    Path("own.yaml").write_text(CUSTOM % (inputs, expected))
    [check] = load_file(Path("own.yaml"))
    frozen = freeze(Trial(check), check.build(), {})
    assert thaw(frozen, bytes, check.source).check.definition is check.definition
