import numpy as np
import pytest

from opconform.reference.op import catalogue
from opconform.selftest import styles
from opconform.selftest.faults.catalogue import all_faults


def catches(report, rule="opconform"):
    return {one["fault"]: one["caught_by"][rule] for outcome in report["outcomes"] for one in outcome["plantings"]}


def one_case(op, values):
    return f"op: {op}\ncases:\n  - {{name: one, dtypes: [float32], inputs: {values}}}\n"


def test_the_shipped_cases_catch_the_faults_and_pass_the_correct_kernels(selftest):
    result, report = selftest("expm1", "softmax", "maximum", "--dtype", "float32", "--dtype", "float64")
    assert result.exit_code == 0, result.output
    assert report["totals"]["opconform"]["float64"]["planted"] > 60
    assert all(catches(report)[fault] for fault in ("cancellation", "unshifted-softmax", "nan-by-position"))


def test_correct_kernels_pass_in_the_other_dtypes(selftest):
    result, report = selftest("sum", "--dtype", "float16", "--dtype", "complex64", "--dtype", "uint8")
    assert result.exit_code == 0, result.output
    assert catches(report)["narrow-accumulator"].startswith("sum/long")


def test_constants_numbers_and_symbolic_sizes_take_faults(selftest):
    cases = """
op: subtract
cases:
  - name: told
    dtypes: [float32]
    checks: [forward, grad]
    sizes: {n: [2, 3]}
    inputs: {x: {values: 0.3, scalar: true}, y: {uniform: [1, 2], shape: [n, 3]}}
"""
    _, report = selftest("subtract", cases=cases)
    assert not report["outcomes"][0]["alarms"]
    assert catches(report)["arguments-swapped"] == "subtract/told/float32/forward"
    assert catches(report)["gradient-scaled"] == "subtract/told/float32/grad"
    assert catches(report)["input-overwritten"] is None  # it is a constant, which no caller sees again


def test_a_fault_that_weak_cases_do_not_show_is_a_miss(selftest):
    result, report = selftest("expm1", cases=one_case("expm1", "{x: [1.1, 2.3]}"))
    assert result.exit_code == 1
    assert "under 95%" in result.output
    assert "missed  cancellation  in float32: expm1" in result.output
    assert catches(report)["nan-dropped"] is None
    assert catches(report)["last-gradient-zeroed"] is None
    assert catches(report)["lower-precision"] == "expm1/one/float32/forward"


def test_only_a_stated_rule_counts_a_fault_apart(selftest):
    _, commutative = selftest("add", cases=one_case("add", "{x: [2], y: [2]}"))
    assert "arguments-swapped" in commutative["outcomes"][0]["apart"]
    _, unlucky = selftest("subtract", cases=one_case("subtract", "{x: [2], y: [2]}"))
    assert catches(unlucky)["arguments-swapped"] is None


def test_a_check_that_fails_the_correct_kernel_is_a_false_alarm_and_catches_nothing(selftest):
    cases = "op: exp\ncases:\n  - {name: wrong, dtypes: [float16], inputs: {x: [1]}, expected: [3]}\n"
    result, report = selftest("exp", cases=cases)
    assert result.exit_code == 1
    assert "FALSE ALARM  exp/wrong/float16/forward" in result.output
    assert not any(catches(report).values())


def test_fixed_tolerances_are_judged_on_the_same_inputs(selftest):
    _, report = selftest("expm1", "--compare", cases=one_case("expm1", "{x: [1.0e-8]}"))
    assert catches(report)["cancellation"]
    assert catches(report, "torch.testing")["cancellation"] is None
    assert catches(report, "ONNX")["cancellation"] is None
    _, report = selftest("sum", "--compare", cases=one_case("sum", "{x: [4096, 0.001, -4096]}"))
    alarms = {rule: totals["float32"]["false_alarms"] > 0 for rule, totals in report["totals"].items()}
    assert alarms == {"opconform": False, "torch.testing": True, "ONNX": True}


def test_an_op_without_a_kernel_takes_faults_in_its_rounded_reference(selftest, monkeypatch):
    monkeypatch.delitem(styles.KERNELS, "atan2")
    result, report = selftest("atan2", "-k", "*/ordinary/float32/*")
    assert "the rounded reference stood in: atan2" in result.output
    assert not report["outcomes"][0]["alarms"]
    assert catches(report)["mixed-derivative-lost"] == "atan2/ordinary/float32/gradgrad"


def test_a_bug_in_a_kernel_is_no_catch(selftest, monkeypatch):
    monkeypatch.setitem(styles.KERNELS, "exp", lambda x: np.exp(x).no_such_attribute)
    with pytest.raises(AttributeError):
        selftest("exp", "--tier", "smoke")


def test_several_jobs_give_the_same_outcomes(selftest):
    arguments = ("relu", "add", "--tier", "smoke")
    assert selftest(*arguments)[1] == selftest(*arguments, "-j", "2")[1]


def test_every_fault_is_described_and_planted_somewhere(selftest):
    listing = selftest("--list-faults")[0].output.splitlines()
    for fault in all_faults():
        assert fault.doc
        assert listing.count(fault.name) == 1
        assert any(fault.scope.holds(op, dtype) for op in catalogue().values() for dtype in op.dtypes), fault.name


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sofmax"], "did you mean 'softmax'"),
        (["tanh", "--dtype", "flaot32"], "did you mean 'float32'"),
        (["tanh", "-k", "nothing"], "no check is selected"),
        (["tanh", "--json", "no/such/folder.json"], "does not exist"),
    ],
)
def test_bad_usage_is_explained(selftest, arguments, message):
    result, report = selftest(*arguments)
    assert (result.exit_code, report) == (2, None)
    assert message in result.output


def test_the_faults_of_forward_mode_are_caught_by_jvp_checks(selftest):
    _, report = selftest("divide", "--dtype", "float32", "--dtype", "complex64", "--check", "jvp")
    plantings = [one for outcome in report["outcomes"] for one in outcome["plantings"]]
    assert {one["fault"] for one in plantings if one["caught_by"]["opconform"]} == {
        it.name for it in all_faults() if it.forward_mode
    }
    assert not any(outcome["alarms"] for outcome in report["outcomes"])
