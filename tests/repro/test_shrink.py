"""The shrinker and the writers, against kernels that run in this process."""

from dataclasses import replace

import numpy as np
import pytest

from opconform import dtypes
from opconform.repro.attempts import Replay, with_sample
from opconform.repro.casefile import case_text
from opconform.repro.comparison import bfloat16_bits
from opconform.repro.literals import Literals
from opconform.repro.shrink import Shrinker, isolate
from opconform.results.records import Grade
from opconform.suite.check import Sample
from opconform.suite.load import load_file
from opconform.verdict.trial import Trial
from opconform.worker import Adapter, Target
from opconform.worker.execute import execute


@pytest.fixture
def check_of(tmp_path):
    def load(op, fields):
        (tmp_path / "case.yaml").write_text(f"op: {op}\ncases:\n  - {{name: c, {fields}}}\n")
        [check] = load_file(tmp_path / "case.yaml")
        return check

    return load


def runner(kernel):
    def run(trial):
        adapter = type("Faulty", (Adapter,), {"ops": {trial.check.op: kernel}})()
        replies = dict(execute(adapter, trial.calls, Target("eager", "cpu")))
        return Replay(trial, trial.judge([replies[at] for at in sorted(replies)], profile=Grade.CONFORMANT, target=""))

    return run


def shrink(check, kernel):
    run = runner(kernel)
    failure = run(Trial(check))
    assert failure.verdict.status.failed
    shrunk = Shrinker(isolate(failure, run), run, 600).shrink()
    assert shrunk.symptom == failure.symptom
    return shrunk.sample.flat_inputs()


def test_a_fault_at_a_position_keeps_the_length_that_it_needs(check_of):
    def kernel(x):
        return np.where(np.arange(x.size).reshape(x.shape) == 37, x, -x)

    inputs = shrink(check_of("neg", "inputs: {x: {uniform: [1, 2], shape: [9, 30]}}"), kernel)
    assert inputs["x"].tolist() == [1] * 38


def test_shapes_shrink_together(check_of):
    def kernel(a, b):
        return (a[..., :4].astype(float) @ b[..., :4, :]).astype(a.dtype)

    check = check_of("matmul", "inputs: {x: {uniform: [1, 2], shape: [3, 9, 9]}, y: {uniform: [1, 2], shape: [9, 7]}}")
    inputs = shrink(check, kernel)
    assert (inputs["x"].tolist(), inputs["y"].tolist()) == ([[1] * 5], [[1]] * 5)


def test_a_broadcast_is_kept_if_it_is_the_cause(check_of):
    def kernel(x, y):
        return x + y if x.shape == y.shape else x - y

    inputs = shrink(check_of("add", "inputs: {x: {uniform: [1, 2], shape: [6, 4]}, y: [1, 2, 3, 4]}"), kernel)
    assert inputs["x"].shape != inputs["y"].shape
    assert inputs["x"].size == inputs["y"].size == 1


def test_it_does_not_slip_to_another_kind_of_failure(check_of):
    def kernel(x):
        return x if x.size >= 3 else x * np.float32("nan")

    assert shrink(check_of("neg", "inputs: {x: {uniform: [1, 2], shape: [20]}}"), kernel)["x"].size == 3


def test_a_stated_answer_that_the_reference_does_not_back_is_left_alone(check_of):
    check = check_of("neg", "inputs: {x: [1, 2]}, expected: [-1, -3]")
    assert shrink(check, np.negative)["x"].tolist() == [1, 2]


def test_the_failing_sample_is_picked(check_of):
    check = check_of("neg", "inputs: {x: [1]}")
    samples = [Sample({"x": np.float32(values)}) for values in ([1, 2], [3, 700], [5])]
    check = replace(check, build=lambda: samples)
    assert shrink(check, lambda x: -np.minimum(x, 600))["x"].tolist() == [700]


def test_samples_that_only_disagree_are_joined(check_of):
    def kernel(x, y):
        return np.where(y > 1, np.fmax(x, y), np.maximum(x, y))

    check = check_of("maximum", "inputs: {x: [1], y: [1]}")
    samples = [Sample({"x": np.float32([np.nan]), "y": np.float32([y])}) for y in (1, 2)]
    check = replace(check, build=lambda: samples)
    assert sorted(shrink(check, kernel)["y"].tolist()) == [1, 2]


def awkward(dtype):
    bits = np.random.RandomState(0).bytes(600 * dtypes.numpy_dtype(dtype).itemsize)
    values = np.frombuffer(bits, dtypes.numpy_dtype(dtype))
    if dtypes.is_exact(dtype):
        return values.view("uint8") > 99 if dtype == "bool" else values
    special = [0.0, -0.0, np.inf, -np.inf, np.nan, 0.1]
    if dtype in dtypes.COMPLEX:
        special = [complex(real, imaginary) for real in special for imaginary in special]
    return np.concatenate([dtypes.narrow(special, dtype), values[np.isfinite(dtypes.widen(values))]])


@pytest.mark.parametrize("dtype", dtypes.ALL)
def test_every_value_is_written_exactly(check_of, tmp_path, dtype):
    values = awkward(dtype)
    check = check_of("custom", f"dtypes: {dtype}, inputs: {{x: [0]}}, raises: true")
    for array in (
        values[:60].reshape(3, 20),
        values[1:2].reshape(()),
        values[:0].reshape(0, 3),
        values[[1] * 9],
        values,
    ):
        literals = Literals("stem")
        text = case_text(with_sample(check, Sample({"x": array}, raises=True)), "c", "", literals)
        expression = literals.python(array)
        (tmp_path / "case.yaml").write_text(text)
        for name, stored in literals.files.items():
            np.save(tmp_path / name, stored)
        script = {"np": np, "Path": type(tmp_path), "__file__": tmp_path / "script.py"}
        script["bfloat16_bits"] = bfloat16_bits
        from_case = load_file(tmp_path / "case.yaml")[0].build()[0].inputs["x"]
        for read in (from_case, eval(expression, script).view(array.dtype)):
            assert (read.dtype, read.shape) == (array.dtype, array.shape)
            assert repr(dtypes.widen(read).tolist()) == repr(dtypes.widen(array).tolist())
