"""The terminal, JUnit, Markdown and badges."""

import io
import re
import shlex
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from rich.console import Console

from opconform.errors import InputError
from opconform.render import junit
from opconform.render.commands import repro_command, rerun_command
from opconform.render.overview import survey
from opconform.render.reports import write_reports
from opconform.render.terminal import print_summary
from opconform.render.text import describe_failure
from opconform.results import records as r

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\u202e]")


def terminal(results):
    console = Console(file=io.StringIO(), width=100, color_system=None)
    print_summary(results, console)
    return console.file.getvalue()


def every_output(results, folder):
    write_reports(results, folder)
    files = {name: (folder / name).read_text("utf-8") for name in ("junit.xml", "summary.md", "report.html")}
    return {"terminal": terminal(results), **files}


def test_a_failure_names_the_element_and_what_to_run(wrong_gradient):
    assert describe_failure(wrong_gradient, r.Header()).splitlines() == [
        "FAIL  selu/table/float32/grad  on acme/eager/cpu  (wrong: 1 of 2 elements)",
        "      worst at [0]: x = -0.9   expected 0.714790   got -0.045505",
        "      rerun: opconform run -b acme --mode eager --out reports/out/rerun -k selu/table/float32/grad",
    ]


def test_commands_repeat_what_the_verdict_depends_on(record):
    failure = record("add/a/float32/forward", "acme/eager/npu:0", "crash")
    header = r.Header(
        profile=r.Grade.STRICT,
        selection=r.Selection(paths=("my cases",), tier="full", against="torch/eager/cpu"),
        backends=(
            r.BackendInfo(name="acme", argument="a.py=sdk/py"),
            r.BackendInfo(name="torch", argument="torch=t/py"),
        ),
    )
    assert rerun_command(failure, header) == (
        "opconform run 'my cases' -b a.py=sdk/py --mode eager --device npu:0 --tier full -b torch=t/py "
        "--against torch/eager/cpu --profile strict --out reports/out/rerun -k add/a/float32/forward"
    )
    assert repro_command(failure, header) == (
        "opconform repro add/a/float32/forward -b a.py=sdk/py --mode eager --device npu:0 --profile strict 'my cases' "
        "--out reports/out/repro"
    )


def test_a_merged_record_is_rerun_as_its_own_run_was(record, results):
    one = results(record("a/x/float32/forward"), selection=r.Selection(paths=("first",)))
    two = results(record("b/x/float32/forward", status="crash", run=1), selection=r.Selection(paths=("second",)))
    assert "opconform run second -b" in terminal(r.Results(one.runs + two.runs, one.records + two.records))


def test_long_lists_are_grouped_and_cut(record, results, tmp_path):
    failures = [record(f"op{n % 40}/c{n}/float32/forward", status="fail", kind="wrong") for n in range(2000)]
    outputs = every_output(results(*failures), tmp_path)
    assert len(outputs["terminal"].splitlines()) < 80
    assert "and 49 more like it" in outputs["terminal"]
    assert "28 more findings (1,400 checks)" in outputs["terminal"]
    assert "20 more findings" in outputs["summary.md"]


def test_junit_is_red_only_where_the_gate_is(mixed, tmp_path):
    root = ElementTree.fromstring(every_output(mixed, tmp_path)["junit.xml"])
    assert [root.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["12", "2", "1", "3"]
    eager = {case.get("name"): case for case in root.find("testsuite[@name='acme/eager/cpu']")}
    assert "x = -0.9" in eager["selu/table/float32/grad"].find("failure").get("message")
    assert "sums accumulate in float16" in eager["sum/long/float16/forward"].find("skipped").get("message")


def test_junit_is_red_when_nothing_was_verified(record, results, tmp_path):
    outputs = every_output(results(record("a/x/float32/forward", status="unsupported")), tmp_path)
    assert ElementTree.fromstring(outputs["junit.xml"]).get("errors") == "1"
    assert all("not verified" in text for text in outputs.values())


@pytest.mark.parametrize("cut", ["no footer", "interrupted", "missing shard"])
def test_a_partial_run_is_marked_everywhere(record, results, tmp_path, cut):
    footer = {"no footer": None, "interrupted": r.Footer(complete=False, interruption="SIGTERM")}.get(cut, r.Footer())
    partial = results(record("a/x/float32/forward"), footer=footer)
    partial = replace(partial, missing_shards=("2/2 of acme",) * (cut == "missing shard"))
    outputs = every_output(partial, tmp_path)
    outputs["badge"] = (tmp_path / "badges/acme.eager.cpu.svg").read_text()
    assert [name for name, text in outputs.items() if "partial run" not in text.lower()] == []
    assert ElementTree.fromstring(outputs["junit.xml"]).get("errors") == "1"


def test_unavailable_targets_and_notices_are_shown_everywhere(record, results, tmp_path):
    backend = r.BackendInfo(name="acme", targets=("acme/eager/cpu",), unavailable={"acme/graph/cpu": "no compiler"})
    footer = r.Footer(notices=(r.Notice("stale", "an entry covers nothing"),))
    outputs = every_output(results(record("a/x/float32/forward"), backends=(backend,), footer=footer), tmp_path)
    for text in outputs.values():
        assert "no compiler" in text
        assert "an entry covers nothing" in text
    assert "Gate passed" in outputs["terminal"]


def test_hostile_text_stays_text(hostile, tmp_path):
    outputs = every_output(hostile, tmp_path)
    assert [name for name, text in outputs.items() if CONTROL.search(text)] == []
    assert "[bold]\\x1b[2J" in outputs["terminal"]
    assert "<img src=x" in ElementTree.fromstring(outputs["junit.xml"]).find(".//failure").text
    assert "<img" not in outputs["report.html"]
    prose = re.sub(r"(?ms)^````text$.*?^````$", "", outputs["summary.md"])
    assert not re.search(r"(?<!\\)[<`\[]", prose)
    [badge] = (tmp_path / "badges").iterdir()
    assert "<img" in "".join(ElementTree.parse(badge).getroot().itertext())
    header = hostile.runs[0].header
    assert shlex.split(repro_command(hostile.records[0], header))[4] == header.backends[0].argument


def test_the_step_summary_is_appended_to(mixed, tmp_path, monkeypatch):
    step = tmp_path / "step.md"
    step.write_text("earlier\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(step))
    write_reports(mixed, tmp_path)
    assert step.read_text("utf-8").startswith("earlier\n" + (tmp_path / "summary.md").read_text("utf-8"))


def test_an_unwritable_step_summary_is_only_a_warning(mixed, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "absent/step.md"))
    write_reports(mixed, tmp_path)
    assert "GITHUB_STEP_SUMMARY" in capsys.readouterr().err


def test_an_unwritable_folder_is_bad_input(mixed, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot be written"):
        write_reports(mixed, tmp_path / "file")


def test_stale_badges_go_and_other_files_stay(mixed, record, results, tmp_path):
    write_reports(mixed, tmp_path)
    assert "50.0% conforms, 100% supported" in (tmp_path / "badges/acme.eager.cpu.svg").read_text()
    (tmp_path / "badges/logo.svg").write_text("<svg/>")
    write_reports(results(record("a/x/float32/forward", "acme/eager/cuda:0")), tmp_path)
    assert sorted(path.name for path in (tmp_path / "badges").iterdir()) == ["acme.eager.cuda_0.svg", "logo.svg"]


@pytest.mark.parametrize("failing", [3, 900])
def test_a_junit_file_that_would_be_too_large_is_folded_and_stays_red(record, results, monkeypatch, failing):
    monkeypatch.setattr(junit, "_MOST_BYTES", 40_000)
    statuses = ["error"] * failing + ["unsupported"] * 50 + ["pass"] * 500
    records = [
        record(f"op{at % 5}/c{at}/float32/forward", status=it, message="é<" * 30) for at, it in enumerate(statuses)
    ]
    text = "".join(junit.junit_lines(survey(results(*records)))).encode()
    red = [case.get("name") for case in ElementTree.fromstring(text).iter("testcase") if case.find("error") is not None]
    assert len(text) < 40_000
    assert red[:3] == [it.id for it in records[:3]]
    assert ("op0/* (more errors)" in red) == (failing > 3)
