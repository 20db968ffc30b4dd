from __future__ import annotations

from typing import Literal

import numpy as np
import pytest

from opconform import dtypes
from opconform.reference import op as registry
from opconform.suite import cases, load
from opconform.suite.check import Tier, Tolerance

Value = Index = Mask = object  # `op` reads only the annotations' names


@pytest.fixture(autouse=True)
def _catalogue(monkeypatch):
    """Signatures with one of everything. The loader never calls a definition."""

    @registry.op(dtypes.NUMBERS, elementwise=True)
    def plus(x: Value, y: Value): ...

    @registry.op(dtypes.INTEGERS + dtypes.FLOATS, differentiable=False)
    def rank(x: Value): ...

    @registry.op(dtypes.FLOATS)
    def pick(xs: list[Value], index: Index, mask: Mask | None = None): ...

    @registry.op(dtypes.FLOATS)
    def tune(
        *,
        size: int,
        eps: float = 0.5,
        axes: tuple[int, ...] | None = None,
        keep: bool = False,
        mode: Literal["mean", "sum"] = "mean",
    ): ...

    for module, name in ((cases, "catalogue"), (load, "configured_catalogue")):
        monkeypatch.setattr(module, name, lambda: registry.Catalogue([plus, rank, pick, tune]))


XY = "inputs: {x: [1, 2], y: [3, 4]}"


def test_a_case_expands_by_dtype_and_check(one_case):
    checks = one_case("plus", XY, "dtypes: [half, FP32]", "checks: [forward, Gradcheck]", "step: 1e-3", "tier: Ｓmoke")
    assert [(check.id, check.step) for check in checks] == [
        ("plus/a/float16/forward", None),
        ("plus/a/float16/gradcheck", 1e-3),
        ("plus/a/float32/forward", None),
        ("plus/a/float32/gradcheck", 1e-3),
    ]
    assert {(check.tier, check.source.line) for check in checks} == {(Tier.SMOKE, 3)}


def test_inputs_take_the_order_and_dtypes_of_the_op(one_case):
    [check] = one_case("pick", "inputs: {mask: [1], index: {values: [0], layout: strided}, xs: [[1], {values: [2]}]}")
    [sample] = check.build()
    assert [(name, array.dtype.name) for name, array in sample.flat_inputs().items()] == [
        ("xs[0]", "float32"),
        ("xs[1]", "float32"),
        ("index", "int64"),
        ("mask", "bool"),
    ]
    assert sample.layouts == {"index": "strided"}


def test_only_wholly_random_inputs_count_as_shuffled(one_case):
    draw = "{uniform: [0, 1], shape: 2}"
    [random] = one_case("plus", f"inputs: {{x: {draw}, y: {draw}}}")[0].build()
    [mixed] = one_case("plus", f"inputs: {{x: {draw}, y: 1}}")[0].build()
    assert (random.shuffled, mixed.shuffled) == (True, False)
    assert not np.array_equal(random.inputs["x"], random.inputs["y"])
    assert np.array_equal(random.inputs["x"], mixed.inputs["x"])


@pytest.mark.parametrize(
    ("written", "attrs"),
    [
        ("eps: 1", {"eps": 1.0}),
        ("eps: inf", {"eps": float("inf")}),
        ("axes: [0, 1]", {"axes": (0, 1)}),
        ("axes: 1", {"axes": (1,)}),
        ("axes: None", {"axes": None}),
        ("keep: yes", {"keep": True}),
        ("mode: SUM", {"mode": "sum"}),
    ],
)
def test_attributes_take_the_types_of_the_op(one_case, written, attrs):
    [check] = one_case("tune", f"attrs: {{size: 2.0, {written}}}")
    assert repr(check.build()[0].attrs) == repr({"size": 2, **attrs})


def test_stated_answers_are_not_rounded(one_case):
    answers = ("expected: [0.1, 1]", "expected_grad: {y: [0.1, 0]}", "cotangent: 1")
    [sample] = one_case("plus", XY, "dtypes: half", "checks: [forward, grad]", *answers)[0].build()
    assert sample.expected[0].tolist() == [0.1, 1]
    assert sample.expected_grad["y"].tolist() == [0.1, 0]
    assert sample.cotangents[0].tolist() == 1


@pytest.mark.parametrize("dtype", ["int64", "float32"])
def test_a_large_expected_integer_stays_exact(one_case, dtype):
    [check] = one_case("rank", "inputs: {x: 1}", f"dtypes: {dtype}", f"expected: {2**53 + 1}")
    assert check.build()[0].expected[0].tolist() == 2**53 + 1


def test_a_tolerance_may_differ_by_dtype(one_case):
    checks = one_case("plus", XY, "dtypes: [f16, f32]", "tolerance: {rtol: 1e-6, half: {ulp: 2}}")
    assert [check.tolerance for check in checks] == [Tolerance(ulp=2), Tolerance(rtol=1e-6)]
    checks = one_case("plus", XY, "dtypes: [f16, f32]", "tolerance: {half: {atol: 0}}")
    assert [check.tolerance for check in checks] == [Tolerance(), None]


def test_a_custom_op_keeps_its_inputs_and_attributes_as_written(one_case):
    outputs = "expected: {outputs: [[1], {values: 2, dtype: int8}, [true]]}"
    [check] = one_case("mine", "inputs: {b: 1, a: 2}", "attrs: {k: [[1], 2]}", outputs, "tolerance: {atol: 0}")
    [sample] = check.build()
    assert (check.family, list(sample.inputs), sample.attrs) == ("custom", ["b", "a"], {"k": ((1,), 2)})
    assert sample.expected_dtypes == (None, "int8", "bool")


@pytest.mark.parametrize("lines", [("dtypes: int8", "expected: 1"), ("expected: true",), ("raises: yes",)])
def test_a_custom_op_needs_no_tolerance_where_nothing_rounds(one_case, lines):
    assert one_case("mine", "inputs: {x: 1}", *lines)[0].tolerance is None


@pytest.mark.parametrize(
    ("op", "lines", "line", "words"),
    [
        ("plsu", [XY], 1, "did you mean 'plus'?"),
        ("Pluss", [XY, "expected: 1"], 3, "did you mean 'plus'?"),
        ("plus", [XY, "expectd: 1"], 5, "did you mean 'expected'?"),
        ("plus", [XY, "dtypes: [flaot32]"], 5, "did you mean 'float32'?"),
        ("plus", [XY, "dtypes: float"], 5, "float32 or float64"),
        ("plus", [XY, "dtypes: [half, fp16]"], 5, "listed twice"),
        ("plus", [XY, "dtypes: []"], 5, "empty"),
        ("plus", [XY, "dtypes: bool"], 5, "not defined for bool"),
        ("plus", [XY, "checks: [froward]"], 5, "did you mean 'forward'?"),
        ("plus", [XY, "tier: smok"], 5, "did you mean 'smoke'?"),
        ("plus", [XY, "dtypes: int8", "checks: grad"], 6, "no derivatives in int8"),
        ("rank", ["inputs: {x: 1}", "checks: grad"], 5, "has no derivative"),
        ("plus", ["inputs: {x: 1}"], 4, "'y' is missing"),
        ("plus", [], 3, "'x' is missing"),
        ("plus", ["inputs:", "  x: 1", "  yy: 2"], 6, "did you mean 'y'?"),
        ("plus", ["inputs: {x: 1, y: }"], 4, "'y' has no values"),
        ("plus", ["inputs: {x: [1, 2], y: [1, 2, 3]}"], 4, "do not broadcast"),
        ("plus", ["inputs: {x: {tile: 1, shape: [99999, 1]}, y: {tile: 1, shape: 99999}}"], 4, "beyond the limit"),
        ("plus", ["inputs: {x: {tile: 1, shape: 256}, y: 1}", "checks: gradcheck"], 5, "limited to 256"),
        ("pick", ["inputs: {xs: {tile: 1, shape: 1}, index: 0}"], 4, "list of tensors"),
        ("plus", ["inputs: {x: 1, y: {values: 1, dtype: int8}}"], 4, "'y' is int8"),
        ("tune", [], 3, "needs the attribute 'size'"),
        ("tune", ["attrs: {size: 1.5}"], 4, "valid integer"),
        ("tune", ["attrs: {size: true}"], 4, "valid integer"),
        ("tune", ["attrs: {size: 1, esp: 1}"], 4, "did you mean 'eps'?"),
        ("tune", ["attrs: {size: 1, mode: men}"], 4, "did you mean 'mean'?"),
        ("tune", ["attrs:", "  size: 1", "  eps: 0,5"], 6, "decimal comma"),
        ("plus", [XY, "tolerance: 1e-6"], 5, "what it bounds"),
        ("plus", [XY, "tolerance: {}"], 5, "what it bounds"),
        ("plus", [XY, "tolerance: {atol: -1}"], 5, "greater than"),
        ("plus", [XY, "tolerance: {atol: .inf}"], 5, "finite"),
        ("plus", [XY, "tolerance: {atol: true}"], 5, "real number"),
        ("plus", [XY, "tolerance:", "  rtol: 0", "  atol: 0,001"], 7, "decimal comma"),
        ("plus", [XY, "tolerance: {atoll: 1}"], 5, "did you mean 'atol'?"),
        ("plus", [XY, "tolerance: {atol: 1, ulp: 1}"], 5, "either ulp"),
        ("plus", [XY, "checks: grad", "expected: [4, 6]"], 6, "add forward"),
        ("plus", [XY, "expected_grad: {x: [1, 1]}"], 5, "add grad"),
        ("plus", [XY, "step: 0.1"], 5, "add gradcheck"),
        ("plus", [XY, "checks: grad", "expected_grad: {x: [1, 1]}"], 6, "cotangent"),
        ("plus", [XY, "checks: grad", "cotangent: 1", "expected_grad: {x: 1}"], 7, "has shape []"),
        ("plus", [XY, "checks: grad", "cotangent: 1", "expected_grad: {z: 1}"], 7, "no input 'z'"),
        ("plus", [XY, "raises: true", "expected: 1"], 6, "has no 'expected'"),
        ("plus", [XY, "expected: {uniform: [0, 1], shape: 2}"], 5, "cannot be random"),
        ("mine", [XY, "expected: 1"], 3, "needs a tolerance"),
        ("mine", [XY, "dtypes: int8", "expected: 0.5"], 6, "does not fit int8"),
        ("mine", [XY, "expected: 1", "tolerance: {atol: 1}", "checks: grad"], 3, "'expected_grad' for 'x'"),
    ],
)
def test_a_malformed_case_is_refused_with_its_line(one_case, refusal, op, lines, line, words):
    error = refusal(one_case, op, *lines)
    assert words in str(error)
    assert error.where.line == line


def test_each_member_of_a_list_has_its_own_layout(one_case):
    [check] = one_case("pick", "inputs: {xs: [[1], {values: [2], layout: offset}], index: 0}")
    assert check.build()[0].layouts == {"xs[1]": "offset"}
