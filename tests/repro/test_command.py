"""Each way of failing, through the command: the case must fail alike, and the script fail until the kernel is fixed."""

import signal

import numpy as np
import pytest

from opconform.results.records import Kind, Status

LONG = "inputs: {x: {uniform: [-3, 3], shape: [5, 20]}}"
TANH = "def kernel(x): return np.tanh(x.astype('float64')).astype(x.dtype)"


def test_a_wrong_value_shrinks_to_one_plain_element(vendor):
    vendor.kernel("tanh", "def kernel(x): return np.where(x < -2, np.float32(0), np.tanh(x))")
    vendor.case("tanh", LONG)
    assert "from 100 input elements to 1" in vendor.repro()
    assert vendor.shrunk().inputs["x"].tolist() == [-3]
    record = vendor.rerun()
    assert (record.status, record.kind) == (Status.FAIL, Kind.WRONG)
    done = vendor.script()
    assert done.returncode == 1
    assert "expected array([-0.99505475" in done.stdout
    assert "got      array([0.]" in done.stdout
    assert vendor.passes_with(TANH)


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("shape", "return np.tanh(x)[None]"),
        ("dtype", "return np.tanh(x.astype('float64'))"),
        ("special", "return x * np.float32('nan')"),
        ("mutated", "return np.tanh(x, out=x).copy()"),
        ("ERROR", "raise OSError('the queue is full')"),
    ],
)
def test_other_ways_of_failing(vendor, kind, body):
    vendor.kernel("tanh", f"def kernel(x): {body}")
    vendor.case("tanh", LONG)
    assert vendor.repro().count(f"({kind}" if kind.islower() else kind) == 2
    assert vendor.shrunk().inputs["x"].size == 1
    assert vendor.passes_with(TANH)


def test_a_crash_keeps_its_signal_and_a_fixed_kernel_may_raise(vendor):
    vendor.kernel(
        "trunc_divide",
        """
        def kernel(x, y):
            if (y == 0).any():
                os.kill(os.getpid(), signal.SIGKILL if x.size == 1 else signal.SIGTERM)
            return x // y
        """,
    )
    vendor.case("trunc_divide", "dtypes: int32, inputs: {x: [8, 6, 4, 2], y: [1, 2, 0, 2]}")
    vendor.repro()
    assert vendor.shrunk().inputs["y"].size == 2
    assert vendor.script().returncode == -signal.SIGTERM
    assert vendor.passes_with("def kernel(x, y): raise ZeroDivisionError")


def test_a_hang_is_shrunk_and_ends_the_script(vendor):
    vendor.kernel("tanh", "def kernel(x): return time.sleep(600) if (x == 0).any() else np.tanh(x)")
    vendor.case("tanh", "inputs: {x: [1, 0]}")
    assert vendor.repro("--timeout", "1.5").count("TIMEOUT") == 2
    assert vendor.shrunk().inputs["x"].tolist() == [0]
    assert vendor.passes_with(TANH)


def test_invalid_inputs_that_are_accepted(vendor):
    vendor.kernel("add", "def kernel(x, y): return x")
    vendor.case("add", "inputs: {x: [1, 2], y: [1, 2, 3]}, raises: true")
    assert vendor.repro().count("(accepted)") == 2
    assert vendor.passes_with("def kernel(x, y): return x + y")


def test_the_script_accepts_each_convention_but_no_mixture(vendor):
    vendor.kernel("max", "def kernel(x, axis): return np.where(np.isnan(x[..., 0]), x[..., 0], np.nanmax(x, axis))")
    vendor.case("max", "attrs: {axis: -1}, inputs: {x: [[.nan, 1, 2], [4, 5, 6], [3, .nan, 2]]}")
    assert vendor.repro().count("(inconsistent") == 2
    assert vendor.passes_with("def kernel(x, axis): return np.max(x, axis)")
    assert vendor.passes_with("def kernel(x, axis): return np.nanmax(x, axis)")


def test_the_sign_of_a_zero(vendor):
    vendor.kernel("neg", "def kernel(x): return 0 - x")
    vendor.case("neg", "inputs: {x: [2, 0, 3]}")
    vendor.repro()
    assert vendor.passes_with("def kernel(x): return -x")


def test_a_layout_is_kept_only_if_it_matters(vendor):
    vendor.kernel("neg", "def kernel(x): return -np.lib.stride_tricks.as_strided(x, x.shape, (x.itemsize,))")
    vendor.case("neg", "dtypes: bfloat16, inputs: {x: {values: [1, 2, 3, 4], layout: strided}}")
    vendor.repro()
    assert vendor.shrunk().layouts == {"x": "strided"}
    assert vendor.passes_with("def kernel(x): return -x")


def test_a_custom_op_keeps_what_its_case_states(vendor):
    vendor.kernel("scale", "def kernel(xs, factor): return xs[0] + xs[1]")
    inputs = "inputs: {xs: [{values: [1, 2]}, {values: [3, 4]}]}"
    vendor.case("scale", f"attrs: {{factor: 0.5}}, {inputs}, expected: [2, 3], tolerance: {{atol: 1e-6}}")
    vendor.repro()
    assert vendor.shrunk().expected[0].tolist() == [2, 3]
    assert vendor.passes_with("def kernel(xs, factor): return (xs[0] + xs[1]) * np.float32(factor)")


def test_without_effort_a_large_tensor_goes_into_a_file(vendor):
    vendor.kernel("tanh", "def kernel(x): return x")
    vendor.case("tanh", "inputs: {x: {linspace: [-3, 3], shape: [1000]}}")
    assert "a larger --effort" in vendor.repro("--effort", "0")
    np.testing.assert_array_equal(vendor.shrunk().inputs["x"], np.linspace(-3, 3, 1000, dtype="float32"))
    assert vendor.passes_with(TANH)


def test_what_has_no_repro_gets_a_reason(vendor):
    vendor.kernel("tanh", TANH)
    vendor.case("tanh", f"{LONG}, checks: [forward, grad]")
    for check, flags, code, words in [
        ("tanh/c/float32/forward", [], 1, "does not fail"),
        ("tanh/c/float32/grad", [], 3, "no automatic differentiation"),
        ("tanh/c/float32/forward", ["--mode", "graph"], 3, "no backend has the mode 'graph'"),
        ("tanh/c/float33/forward", [], 2, "did you mean 'tanh/c/float32/forward'?"),
        ("[", [], 2, "an id is op/case/dtype/check"),
    ]:
        result = vendor.invoke("repro", check, "case.yaml", "-b", "adapter.py", "--out", "bug", *flags)
        assert (result.exit_code, words in result.output) == (code, True), result.output
    assert not (vendor.root / "bug").exists()


def test_a_result_that_fails_only_as_a_whole_fails_its_script(vendor):
    right = "def kernel(x, axis): return (np.exp(x, dtype=float) / np.exp(x, dtype=float).sum() * {}).astype(x.dtype)"
    vendor.kernel("softmax", right.format(1.003))
    vendor.case("softmax", "dtypes: float16, inputs: {x: {uniform: [-1, 1], shape: [200]}}")
    assert "as a whole" in vendor.repro("--effort", "0")
    assert "FAIL: as a whole" in vendor.script().stderr
    assert vendor.passes_with(right.format(1))
