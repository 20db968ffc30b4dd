import pytest
from click.testing import CliRunner

from opconform import shipped
from opconform.cli import main


@pytest.fixture
def lint(write):
    def lint(op, case, *arguments):
        path = write(f"op: {op}\ncases:\n  - {{name: a, {case}}}\n")
        return CliRunner().invoke(main, ["lint", str(path), *arguments], catch_exceptions=False)

    return lint


GRAD = "checks: grad, cotangent: 1"


@pytest.mark.parametrize(
    ("op", "case"),
    [
        ("exp", "inputs: {x: [0, 1]}, expected: [1, 2.7182817]"),
        ("exp", "inputs: {x: [0, 1]}, expected: [1, 2.718], tolerance: {atol: 1e-3}"),
        ("exp", "inputs: {x: [.nan, 100, -.inf]}, expected: [.nan, .inf, 0], tolerance: {rtol: 1e-6}"),
        ("add", "inputs: {x: [-0.0, 1], y: [-0.0, -1]}, expected: [0, 0]"),
        ("add", "inputs: {x: [1, 2], y: [1, 2, 3]}, raises: true"),
        ("argmax", "inputs: {x: [1, 3, 2]}, expected: 1"),
        ("relu", f"inputs: {{x: [0, 1]}}, {GRAD}, expected_grad: {{x: [0, 1]}}, tolerance: {{atol: 0}}"),
        ("relu", f"inputs: {{x: [0, -1]}}, {GRAD}"),
        ("relu", "inputs: {x: [-1, -2]}"),
        ("softmax", f"inputs: {{x: [0.1, 0.7, 1.3]}}, {GRAD}, dtypes: [float32, float64]"),
        ("tanh", "inputs: {x: [1, 2]}, checks: [gradgrad, gradcheck], kernels: {'*': ['tanh']}"),
        ("my_kernel", "inputs: {x: 1}, expected: 5, tolerance: {atol: 0.1}"),
    ],
)
def test_a_sound_case_has_no_findings(lint, op, case):
    result = lint(op, case)
    assert "errors: 0, warnings: 0" in result.output
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("op", "case", "words"),
    [
        (
            "exp",
            "inputs: {x: [0, 1]}, expected: [1, 2.718]",
            "at [1] is stated as 2.718, but the reference gives 2.71828",
        ),
        ("exp", "inputs: {x: [0, 1]}, expected: [1, 2.7], tolerance: {atol: 1e-3}", "1 of 2 elements"),
        ("exp", "inputs: {x: [0, 1]}, expected: [1, 2.7], tier: full", "1 of 2 elements"),
        ("exp", "inputs: {x: [0]}, expected: [.inf], tolerance: {rtol: 1}", "stated as inf"),
        ("exp", "inputs: {x: [0]}, expected: [.nan]", "stated as nan"),
        ("exp", "inputs: {x: [0, 0]}, expected: 1", "with shape [], but has [2]"),
        ("exp", "inputs: {x: 0}, expected: {values: 1, dtype: half}", "stated as float16"),
        ("exp", "inputs: {x: 0}, expected: {outputs: [1, 1]}", "2 outputs"),
        ("argmax", "inputs: {x: [1, 3, 2]}, expected: 1.5", "int64, which cannot hold"),
        ("exp", f"inputs: {{x: [0]}}, {GRAD}, expected_grad: {{x: [2]}}", "d/dx at [0] is stated as 2"),
        ("softmax", "inputs: {x: [1, 2]}, attrs: {axis: 3}", "raises: true"),
        ("softmax", "inputs: {x: [1, 2]}, raises: true", "does not refuse"),
    ],
)
def test_a_case_that_a_correct_kernel_would_fail_is_an_error(lint, op, case, words):
    result = lint(op, case)
    assert words in result.output
    assert "case.yaml:3" in result.output
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("op", "case", "words"),
    [
        ("exp", "inputs: {x: [-20]}, tolerance: {atol: 1e-6}", "all-zero"),
        ("exp", "inputs: {x: [1]}, tolerance: {rtol: 0.2}", "10% too large"),
        ("exp", "inputs: {x: [1]}, tolerance: {rtol: 1e-12}", "correctly rounded"),
        ("sigmod", "inputs: {x: 0}, expected: 0.5, tolerance: {atol: 0}", "did you mean 'sigmoid'?"),
    ],
)
def test_a_doubtful_case_is_a_warning(lint, op, case, words):
    result = lint(op, case)
    assert words in result.output
    assert "errors: 0, warnings: 1" in result.output
    assert result.exit_code == 0


def test_a_shipped_case_that_zeros_would_pass_is_an_error(lint, monkeypatch, tmp_path):
    monkeypatch.setattr(shipped, "CASES", tmp_path.resolve())
    assert lint("exp", "inputs: {x: [-20]}, tolerance: {atol: 1e-6}").exit_code == 2


def test_the_selection_narrows_what_is_evaluated(lint):
    wrong = "inputs: {x: 0}, expected: 2"
    assert lint("exp", wrong, "--tier", "smoke").exit_code == 0
    nothing = lint("exp", wrong, "-k", "tanh/*")
    assert nothing.exit_code == 0
    assert "warning: the selection holds no check" in nothing.output


def test_every_malformed_file_is_reported(write, tmp_path):
    write("op: [", "one.yaml")
    write("op: tanh\ncase: []", "two.yaml")
    result = CliRunner().invoke(main, ["lint", str(tmp_path)])
    assert [result.output.count(name) for name in ("one.yaml:1", "two.yaml:2")] == [1, 1]
    assert result.exit_code == 2
