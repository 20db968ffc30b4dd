import json
from pathlib import Path

import pytest

from opconform.gate.baseline import read_baseline
from opconform.suite.check import Tier
from opconform.suite.load import load_checks

A, B, LATER = (f"tanh/{case}/float32/forward" for case in ("a", "b", "later"))
TABLE, DENSE = "tanh/table/float32/forward", "tanh/dense/float32/forward"


def labels(bench, *records):
    gate, results = bench.gate(), bench.results(*records)
    return [gate.assess(record, results.runs[0].header).label for record in results.records]


def test_the_failure_of_a_new_check_is_red_and_reads_apart_from_a_regression(bench):
    bench.update(A, B)
    outcome = bench.verdict(f"{A} wrong 9", B, f"{LATER} wrong 9")
    assert outcome.exit_code == 1
    assert "  1 new failure\n  1 new check fails" in outcome.output
    regressions, _, new_checks = Path("out/summary.md").read_text().partition("### New checks that fail")
    assert (A in regressions, LATER in regressions, LATER in new_checks) == (True, False, True)
    assert 'message="new check; wrong' in Path("out/junit.xml").read_text()
    assert ">new check<" in Path("out/report.html").read_text()
    lines = map(json.loads, Path("out/results.jsonl").read_text().splitlines())
    assert [(line["id"], line["standing"]) for line in lines if line.get("new_check")] == [(LATER, "new")]


def test_any_part_of_an_id_and_the_target_can_be_new(bench):
    bench.update(A, "tanh/b/float16/grad")
    others = "exp/a/float32/forward", "tanh/a/float16/forward", "tanh/a/float32/grad", f"{A} @graph"
    assert labels(bench, *(f"{check} crash" for check in (A, *others))) == ["new"] + ["new check"] * 4


def test_a_new_check_that_is_refused_loses_nothing_until_it_has_run(bench):
    bench.update(A)
    assert bench.standings(f"{LATER} unsupported") == ["ok"]
    bench.update(LATER, globs=("*/later/*",))
    assert labels(bench, f"{LATER} unsupported", f"{A} unsupported") == ["new", "new"]


def test_a_baseline_that_records_nothing_calls_nothing_a_new_check(bench):
    bench.write("entries: [{pattern: exp/*, status: crash}]")
    assert labels(bench, f"{A} crash") == ["new"]


@pytest.mark.parametrize(("cases", "own"), [("[shipped]", "new check"), ("[mine, shipped]", "new")])
def test_a_baseline_of_the_first_release_saw_that_release_s_checks(bench, cases, own):
    bench.write(f"recorded: {{npu: {{tier: smoke, cases: {cases}, targets: [npu/eager/cpu], ops: [tanh]}}}}")
    for _ in range(2):
        assert labels(bench, f"{TABLE} crash", f"{DENSE} crash", f"{A} crash") == ["new", "new check", own]
        bench.update("exp/a/float32/forward", "tanh/table/float64/forward", tier="smoke")


def test_a_deeper_run_of_one_op_does_not_claim_to_have_seen_the_others_as_deeply(bench):
    shallow, deep = load_checks(globs=["tanh/*"], tier=Tier.SMOKE), load_checks(globs=["exp/*"])
    bench.update(*(check.id for check in shallow), tier="smoke")
    bench.update(*(check.id for check in deep), globs=("exp/*",))
    failing = (f"{check} crash" for check in (TABLE, DENSE, "exp/dense/float32/forward"))
    assert labels(bench, *failing) == ["new", "new check", "new"]
    listed = read_baseline(bench.path).content.recorded["npu"].checks
    assert listed.get("exp", ["standard"])[0] == "standard"


def test_a_rule_for_a_whole_op_does_not_make_the_lack_of_forward_mode_red(bench):
    jvp, grad = "tanh/a/float32/jvp", "tanh/a/float32/grad"
    bench.write("entries: [{pattern: tanh/*, status: crash}]")
    assert bench.standings(f"{jvp} unmapped", f"{grad} unmapped") == ["ok", "worse"]
    bench.write(f"entries: [{{pattern: {jvp}, status: crash}}]")
    assert bench.standings(f"{jvp} unmapped") == ["worse"]
