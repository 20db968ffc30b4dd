import json

import pytest

from opconform.gate.diff import diff
from opconform.results.records import Footer, Grade, Notice
from opconform.results.store import ResultsWriter, read_results

A, B, C, D = (f"tanh/{case}/float32/forward" for case in "abcd")


@pytest.mark.parametrize(
    ("old", "new", "sort"),
    [
        ("pass", "wrong 9", "regressed"),
        ("pass", "unsupported", "regressed"),
        ("survived", "crash", "regressed"),
        ("wrong 9", "unmapped", "regressed"),
        ("unsupported", "crash", "regressed"),
        ("wrong 9", "wrong 19", "regressed"),
        ("inaccurate 2 relaxed", "inaccurate 3", "regressed"),
        ("inaccurate 2", "wrong 900", "regressed"),
        ("wrong 900", "inaccurate 2", None),
        ("wrong 9", "wrong 18", None),
        ("pass 0.1", "pass 0.9", None),
        ("unmapped", "unsupported", None),
        ("wrong 9 #1:0/50", "wrong 9 #50:0/50", "regressed"),
        ("wrong 9 #50:0/50", "wrong 9 #50:49/50", "regressed"),
        ("wrong 900 #1:0/50", "inaccurate 2 #50:0/50", "regressed"),
        ("wrong 9 #8:4/50", "wrong 9 #10:5/50", None),
        ("wrong 9 #8/50", "wrong 9 #8:5/50", None),
        ("~wraps", "~saturates", "regressed"),
        ("~wraps", "pass", None),
        ("crash", "pass", "fixed"),
        ("unmapped", "pass", "fixed"),
    ],
)
def test_what_counts_as_a_change(bench, old, new, sort):
    difference = diff(bench.results(f"{A} {old}"), bench.results(f"{A} {new}"))
    assert [name for name in ("regressed", "fixed") if getattr(difference, name)] == ([sort] if sort else [])


def test_diff_lists_each_sort_and_fails_on_a_regression(bench):
    old, new = bench.save("old", A, f"{B} crash", C), bench.save("new", f"{A} wrong 9", B, D)
    outcome = bench.cli("diff", old, new, "--out", "pages")
    assert outcome.exit_code == 1
    assert [line.split()[:2] for line in outcome.output.splitlines()[:4]] == [
        ["regressed", A],
        ["fixed", B],
        ["added", D],
        ["removed", C],
    ]
    assert (bench.folder / "pages" / "diff.html").is_file()
    assert bench.cli("diff", old, old).exit_code == 0


def test_diff_is_not_green_for_runs_that_do_not_compare(bench):
    old = bench.save("old", A, B)
    assert bench.cli("diff", old, bench.save("cut", A, footer=Footer(complete=False))).exit_code == 1
    assert bench.cli("diff", old, bench.save("strict", A, profile=Grade.STRICT)).exit_code == 2
    assert bench.cli("diff", old, "strict", "--allow-mixed").exit_code == 0
    assert bench.cli("diff", old, bench.save("other", C)).exit_code == 3


def test_diff_is_not_green_for_what_it_could_not_see(bench):
    assert bench.compare([A], [A], footer=Footer(missing=("no backend has the device 'npu'",))).exit_code == 3
    assert bench.compare([f"{A} unmapped"], [f"{A} unmapped"]).exit_code == 3
    outcome = bench.compare([A], [A, f"{B} crash"])
    assert (outcome.exit_code, "new check" in outcome.output) == (0, True)
    assert bench.cli("diff", bench.save("cut", A, footer=Footer(complete=False)), "new").exit_code == 1
    assert bench.cli("diff", "old", "nowhere", "--out", "out").exit_code == 2
    assert not (bench.folder / "out" / "diff.html").exists()


def test_judging_again_keeps_the_notices_that_no_baseline_gave(bench):
    bench.write("# nothing yet")
    assert bench.verdict(A, footer=Footer(notices=(Notice("stale", "old", fails_gate=True),))).exit_code == 0
    assert bench.verdict(A, footer=Footer(notices=(Notice("later", "from a later release", True),))).exit_code == 1


def test_report_demands_every_shard_and_its_output_can_be_merged_again(bench):
    first, second = bench.save("1", A, shard=(1, 2)), bench.save("2", B, shard=(2, 2))
    outcome = bench.cli("report", first, "--out", "out")
    assert outcome.exit_code == 1
    assert "2/2" in outcome.output
    assert bench.cli("report", "out", second, "--out", "out").exit_code == 0
    lines = (bench.folder / "out" / "results.jsonl").read_text().splitlines()
    assert [json.loads(line)["type"] for line in lines] == ["run", "check", "check", "end"]
    assert {"report.html", "junit.xml"} <= {path.name for path in (bench.folder / "out").iterdir()}


def test_report_judges_again_by_another_baseline(bench):
    run = bench.save("run", f"{A} wrong 9", B)
    bench.write("entries: [{pattern: tanh/*, status: fail, reason: Coarse table.}]")
    assert bench.cli("report", run, "--out", "out").exit_code == 1
    assert bench.cli("report", run, "--out", "out", "--baseline", bench.path).exit_code == 0
    assert bench.cli("report", "out", "--out", "again").exit_code == 0
    assert bench.cli("report", "out", "--out", "again", "--strict").exit_code == 1


def test_report_writes_nothing_from_bad_input(bench):
    run, strict = bench.save("run", A), bench.save("strict", B, profile=Grade.STRICT)
    for arguments in ([run, strict], [run, "nowhere"], [run, "--baseline", "nowhere.yaml"]):
        assert bench.cli("report", *arguments, "--out", "out").exit_code == 2
    assert not (bench.folder / "out").exists()
    assert bench.cli("report", run, strict, "--out", "out", "--allow-mixed").exit_code == 0


def test_results_of_an_unknown_tier_are_bad_input(bench):
    run = bench.save("run", A, tier="nightly")
    bench.write("entries: [{pattern: exp/*, status: fail}]")
    for command in (["report", run, "--out", "out"], ["baseline", "update", run]):
        outcome = bench.cli(*command, "--baseline", bench.path)
        assert (outcome.exit_code, "'nightly'" in outcome.output) == (2, True)


def test_a_report_on_a_run_in_progress_loses_none_of_its_results(bench):
    whole = bench.results(A, B)
    writer = ResultsWriter(bench.folder / "out" / "results.jsonl", whole.runs[0].header)
    writer.append(whole.records[0])
    assert bench.cli("report", "out", "--out", bench.folder / "out").exit_code == 1
    assert (bench.folder / "out" / "report.html").is_file()
    writer.append(whole.records[1])
    writer.close(Footer())
    assert read_results(bench.folder / "out") == whole


def test_a_merged_file_that_lost_a_line_is_not_made_whole_by_the_last_shard(bench):
    shards = [bench.save(str(n), check, shard=(n, 3)) for n, check in enumerate([f"{A} crash", B, C], 1)]
    bench.cli("report", *shards[:2], "--out", "out")
    path = bench.folder / "out" / "results.jsonl"
    path.write_text("".join(line for line in path.read_text().splitlines(True) if A not in line))
    assert bench.cli("report", "out", shards[2], "--out", "again").exit_code == 1
