from pathlib import Path

import pytest

ADAPTER = Path(__file__).with_name("drifting.py")
CASES = """\
op: add
cases:
  - {name: overflows, dtypes: [int8], inputs: {x: [127, 1], y: [1, 1]}}
  - {name: small, dtypes: [int8], inputs: {x: [2, 1], y: [1, 1]}}
---
op: tanh
cases:
  - {name: fifty, dtypes: [float32], inputs: {x: {uniform: [0.6, 0.7], shape: [50]}}}
"""


@pytest.fixture
def run(bench, monkeypatch):
    Path("cases.yaml").write_text(CASES)

    def run(drift, *flags, backend=ADAPTER):
        monkeypatch.setenv("DRIFT", drift)
        return bench.cli("run", "cases.yaml", "-b", backend, "--out", drift or "first", *flags)

    return run


def test_each_drift_of_a_real_worker_turns_the_gate_and_diff_red(bench, run):
    assert run("").exit_code == 1
    bench.cli("baseline", "update", "first", "--baseline", bench.path)
    assert run("same", "--baseline", bench.path, "--strict").exit_code == 0
    words = {
        "shrinks": "drifting/graph/npu:0",
        "saturates": "the convention for integer overflow",
        "spreads": "50 of 50 elements fail",
        "nans": "49 of 50 elements have a wrong NaN",
    }
    for drift, expected in words.items():
        for outcome in (run(drift, "--baseline", bench.path), bench.cli("diff", "first", drift)):
            assert (outcome.exit_code, expected in outcome.output) == (1, True), outcome.output
    assert run("shrinks", "--baseline", bench.path, "--mode", "eager", "--device", "cpu").exit_code == 0
    assert bench.cli("diff", "first", "shrinks").exit_code == 0


def test_the_configuration_requires_a_convention_without_any_baseline(run):
    table = f"[backends.npu]\nadapter = '{ADAPTER}'\nconventions = {{ 'integer overflow' = 'saturates' }}\n"
    Path("opconform.toml").write_text(table)
    outcome = run("", "-k", "add/*", backend="npu")
    assert outcome.exit_code == 1
    assert "4 checks follow other conventions" in outcome.output
    assert "incomplete" not in outcome.output
    assert run("saturates", "-k", "add/*", backend="npu").exit_code == 0
