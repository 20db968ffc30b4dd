import numpy as np
import pytest

from opconform.errors import InputError
from opconform.lint import lint_checks
from opconform.suite.graph_printing import print_graph
from opconform.suite.graph_text import MAX_NESTING, MAX_STEPS
from opconform.suite.load import load_file
from opconform.verdict.trial import Trial

CUBE = np.arange(1.0, 25).reshape(2, 3, 4)
CUBE_INPUT = "inputs: {x: {linspace: [1, 24], shape: [2, 3, 4]}}"


def values(path):
    [check] = load_file(path)
    return [expected.value for expected in Trial(check).candidates[0].outputs[0]]


@pytest.mark.parametrize(
    "expression",
    [
        "-x * 2 + 1 / 4 - 3 / x",
        "x[1:, ::2]",
        "x[..., -1]",
        "x[0, 1:, ::-1]",
        "x[:, None, 1]",
        "x[None, ..., None]",
        "x[:]",
        "x[0] @ x[1, :, :, None][0]",
        "(x > 5) != (x <= 20)",
    ],
)
def test_an_expression_and_its_print_mean_what_they_do_in_numpy(case_file, expression):
    path = case_file(f"return {expression}", CUBE_INPUT)
    printed = print_graph(load_file(path)[0].definition.graph({}))
    for [value] in (values(path), values(case_file(printed, CUBE_INPUT))):
        np.testing.assert_allclose(value, eval(expression, {"x": CUBE}), rtol=1e-15, strict=True)


def test_results_lists_attributes_and_optional_inputs(case_file):
    text = """
        a, b = split(x, parts=2, axis=along)  # a comment
        y = layer_norm(concat([b, a], axis=-1) * scale, None, bias, eps=0)
        return top_k(y, k=1)
    """
    lines = ["attrs: {along: -1, scale: 3}", "inputs: {x: [[1, 5]], bias: [10, 20]}"]
    assert [it.tolist() for it in values(case_file(text, *lines))] == [[[19.0]], [[1]]]


def test_an_input_has_the_dtype_of_its_use(case_file):
    inputs = "inputs: {x: [1, 2], keep: [true, false], at: [1, 1]}"
    [check] = load_file(case_file("return where(keep, gather(x, at), 0)", "dtypes: float16", inputs))
    [call] = Trial(check).calls
    assert [it.dtype for it in (*call.tensors, *call.constants)] == ["float16", "bool", "int64", "float16"]


def test_an_integer_sum_may_widen_for_the_steps_after_it(case_file):
    """In the third answer the sum is widened, and being of rank 0 leaves the result as it is."""
    [check] = load_file(case_file("return sum(x) + x", "dtypes: int8", "inputs: {x: [1, 2]}"))
    assert [it.outputs[0][0].dtype for it in Trial(check).candidates] == ["int8", "int64", "int8"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("y = x +\nreturn y", 3, "cannot be read"),
        ("y = x\nz = rellu(y)\nreturn z", 4, "unknown op 'rellu'"),
        ("y = relu(x)\nreturn y + q", 4, "'q' is no input"),
        ("y = relu(x)", 3, "ends with `return`"),
        ("return x\nreturn -x", 3, "must come last"),
        ("return x", 3, "computes nothing"),
        ("import os\nreturn -x", 3, "no assignment"),
        ("return __import__('os').system('touch ran')", 3, "only an op can be called"),
        ("return x ** 2", 3, "operators are"),
        ("return [it for it in x]", 3, "not part of a graph's syntax"),
        ("return softmax(x, 1)", 3, "given 2 inputs"),
        ("return softmax(x, dim=1)", 3, "no attribute 'dim'"),
        ("return softmax(x, axis=x)", 3, "cannot be a tensor"),
        ("return softmax(x, axis='last')", 3, "'axis'"),
        ("return reshape(x)", 3, "needs the attribute 'shape'"),
        ("return matmul(x)", 3, "the input 'y' is missing"),
        ("return concat(x)", 3, "is a list of tensors"),
        ("return x[x]", 3, "a subscript holds"),
        ("return x + 1 / 0", 3, "divided by zero"),
        ("return x + " + "9" * 400, 3, "beyond 64 bits"),
        ("return sqrt(2.0)", 3, "does not use the input 'x'"),
        ("y = -x\nreturn y @ y[:1]", 4, "cannot be multiplied"),
        ("y = -x\nreturn y + cast(x, to='float16')", 4, "float32 and float16"),
        ("y = -x\nreturn y * 1e39", 4, "float32 cannot hold the number"),
        ("y = top_k(x, k=1)\nreturn y", 3, "gives 2 results"),
        ("y = x[0]\ny += x\nreturn y", 4, "cannot change the shape"),
        ("return " + "relu(" * (MAX_NESTING + 1) + "x" + ")" * (MAX_NESTING + 1), 3, "nested deeper"),
        ("return " + "+".join("x" * 9000), 3, "nested deeper"),
        ("x = -x\n" * (MAX_STEPS + 1) + "return x", 3 + MAX_STEPS, "more steps than the limit"),
        ("t = 1\n" + "t = [t, t]\n" * 90 + "return -x", 6, "lists are nested"),
        ("# " + "long " * 9000 + "\nreturn -x", 3, "longer than the limit"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_bad_text_is_refused_with_its_line(case_file, text, line, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError) as caught:
        values(case_file(text))
    assert (caught.value.where.line, cause in caught.value.cause) == (line, True), caught.value
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["inputs: {x: {values: [1], constant: true}, y: {values: [1], constant: true}}"], "every input is constant"),
        (["inputs: {x: {values: [1], constant: true}, y: [1]}"], "but the graph updates it"),
        (["inputs: {x: [1], y: {values: [1], scalar: true}}"], "of rank 0"),
        (["inputs: {x: {tile: [1], shape: [n]}, y: 1}"], "the size 'n' has no value"),
        (["sizes: {n: [2, 3]}", "inputs: {x: [1], y: 1}"], "no input has the size 'n'"),
        (["sizes: {n: [2, 3]}", "inputs: {x: 1, y: {tile: [1], shape: [n], constant: true}}"], "cannot be symbolic"),
        ([f"sizes: {{n: {list(range(65))}}}", "inputs: {x: {tile: [1], shape: [n]}, y: 1}"], "more combinations"),
        (["attrs: {eps: 1}", "inputs: {x: 1, y: 1}"], "does not use the attribute 'eps'"),
    ],
)
def test_a_case_that_cannot_mean_anything_is_refused(case_file, lines, cause):
    with pytest.raises(InputError, match=cause):
        load_file(case_file("x += y\nreturn x", *lines))


@pytest.mark.parametrize(
    ("text", "finding"),
    [("return 1 / (sin(x) - sin(x))", "100% of its elements are open"), ("return (x + 1e9) - 1e9", "all-zero output")],
)
def test_lint_finds_a_graph_that_could_hardly_fail(case_file, text, finding):
    [found] = lint_checks(load_file(case_file(text)))
    assert finding in str(found)
