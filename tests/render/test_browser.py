"""The pages, as a reader uses them. The `visit` fixture fails on any console error or network request."""

import shlex
from dataclasses import replace
from urllib.parse import urlencode

from opconform.gate.diff import diff
from opconform.render.commands import repro_command, rerun_command
from opconform.render.diff import write_diff_page
from opconform.results import records as r

SELU = "#view=check&id=selu/table/float32/grad"


def test_the_first_screen_has_the_gate_and_the_matrix(report):
    page = report()
    assert page.texts("h1") == ["Gate failed"]
    assert page.texts("#drawn td")[:3] == ["✕1/2", "✕1/2", "✓2/2"]
    assert page.texts("#drawn td")[-3:] == ["≈0/1", "≈0/1", "unsupported"]


def test_each_filter_selects_its_checks(report):
    page = report()
    expected = {
        "q=SELU/*/grad": ["selu/table/float32/grad"],
        "dtype=float64": ["selu/table/float64/forward"],
        "check=grad": ["selu/table/float32/grad"],
        "status=crash": ["max/nan/float32/forward"],
        "status=crash&target=acme/eager/cpu": [],
        "kind=inaccurate": ["sum/long/float16/forward"],
        "only=known": ["sum/long/float16/forward"],
        "only=new": ["max/nan/float32/forward", "selu/table/float32/grad"],
        "only=targets-differ": ["max/nan/float32/forward", "selu/table/float32/grad"],
        "only=modes-differ": ["max/nan/float32/forward"],
        "only=bits-differ": ["selu/table/float64/forward"],
        "only=failing&dtype=float16": ["sum/long/float16/forward"],
    }
    assert {state: sorted(page.go(f"#view=checks&{state}").rows()) for state in expected} == expected


def test_filters_live_in_the_link(report):
    page = report("#view=matrix")
    page.get_by_label("New since the baseline").check()
    page.get_by_label("Dtype").select_option("float32")
    page.get_by_label("Search").press_sequentially("selu")
    assert page.rows() == ["selu"]
    page.reload()
    assert page.rows() == ["selu"]
    assert page.get_by_label("New since the baseline").is_checked()
    page.get_by_role("link", name="Findings").click()
    assert page.texts("#findings li:visible .title") == ["acme selu: wrong gradients"]
    page.get_by_role("button", name="Clear").click()
    assert len(page.texts("#findings li:visible")) == 3


def test_two_clicks_lead_from_the_matrix_to_the_numbers(report, mixed):
    page = report()
    page.locator("#drawn a.cell.bad").first.click()
    page.drawn().locator("#drawn a.cell.bad").first.click()
    assert page.texts(".sample tbody tr:first-child td") == ["-0.9", "0.714790", "-0.045505", "0.714790"]
    assert page.texts(".sample td.bad") == ["-0.045505"]
    failure, header = mixed.records[0], mixed.runs[0].header
    assert page.texts(".command pre") == [rerun_command(failure, header), repro_command(failure, header)]
    page.get_by_label("Copy the rerun command").click()
    assert page.evaluate("getSelection().toString()").strip() == rerun_command(failure, header)
    page.go_back()
    assert page.rows() == ["table/float32/grad", "table/float64/forward"]


def test_the_keyboard_leads_there_too(report):
    page = report("#view=matrix")
    page.keyboard.press("/")
    page.keyboard.type("grad")
    for row in ("selu", "table/float32/grad"):
        while page.drawn().evaluate("document.activeElement.textContent") != row:
            assert page.evaluate("document.activeElement !== document.body")
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    assert "-0.045505" in page.shown()


def test_a_check_shows_logs_reasons_heat_maps_and_exact_numbers(report):
    page = report("#view=check&id=max/nan/float32/forward")
    assert "the last words" in page.shown()
    assert page.texts(".sample td.expected") == ["nan", "-inf", "-0", "18446744073709551615"]
    assert "sums accumulate in float16" in page.go("#view=check&id=sum/long/float16/forward").shown()
    assert page.locator(".tensors .heat .level-9").count() == 1
    assert "propagates" in page.go("#view=portability").shown()
    assert "no check gone" in page.go("#view=check&id=gone").shown()
    assert "no finding constructor" in page.go("#view=checks&finding=constructor").shown()
    assert "No check matches" in page.go("#view=checks&dtype=%").shown()


def test_past_the_budget_tensors_go_and_the_worst_element_stays(report):
    page = report(SELU, budget=0)
    assert "left out to keep the report small" in page.shown()
    assert "-0.045505" in page.shown()


def test_hostile_text_stays_text(report, hostile):
    page = report(results=hostile)
    for fragment in (
        "#view=findings",
        "#view=portability",
        "#view=checks",
        "#" + urlencode({"view": "check", "id": "<img src=x>"}),
    ):
        assert "<img src=x" in page.go(fragment).shown()
    page.go("#view=findings").locator("#findings .title").click()
    assert "</script><img src=x onerror=alert(1)>" in page.texts(".panel")[0]
    assert page.locator("img, a[href^=javascript]").count() == 0
    assert shlex.split(page.texts(".command pre")[1])[2] == page.texts("h1.subject")[-1]


def test_long_tables_fill_in(report, record, results):
    page = report("#view=matrix", results(*(record(f"op{n:03}/c/float32/forward") for n in range(120))))
    page.get_by_role("link", name="op119").wait_for()
    assert len(page.rows()) == 120
    page.go("#view=checks").get_by_role("button", name="Show more").dispatch_event("click")
    assert len(page.rows()) == 120


def test_without_scripts_the_essentials_remain(report):
    text = report(java_script_enabled=False).locator("main").inner_text()
    for expected in ("Gate failed", "✕ 1/2", "got -0.045505", "rerun: opconform run"):
        assert expected in text


def test_a_narrow_dark_screen_does_not_scroll_sideways(report):
    page = report(viewport={"width": 360, "height": 700}, color_scheme="dark")
    for fragment in ("#view=overview", "#view=findings", "#view=portability", "#view=checks", SELU):
        assert page.go(fragment).evaluate("document.documentElement.scrollWidth") == 360


def test_results_with_no_record_open(report, results):
    assert "Gate not verified" in report(results=results()).shown()


def test_the_diff_page(visit, mixed, hostile, record, tmp_path):
    earlier = (record("selu/table/float32/grad"), record("selu/table/float64/forward", status="error"))
    old = replace(mixed, records=(*earlier, *hostile.records))
    write_diff_page(diff(old, mixed), old, mixed, tmp_path / "diff.html")
    page = visit(tmp_path / "diff.html")
    assert page.locator(".facts dd").all_inner_texts() == ["1", "1", "10", "1"]
    assert "got -0.045505" in page.locator("main").inner_text()
    assert page.locator("img").count() == 0


def test_the_diff_page_says_what_differs_and_reaches_every_change(visit, record, results, tmp_path):
    def run(version, opset, **outcome):
        records = [
            record(f"add/c{n}/float32/forward", f"acme/{mode}/cpu", **outcome) for n in range(25) for mode in "ab"
        ]
        info = r.BackendInfo(name="acme", version=version, declared={"opset": opset, "threads": "1"})
        return results(*records, backends=(info,))

    old, new = run("1.0", "21"), run("1.1", "23", status="error", message="<b>no kernel</b>")
    write_diff_page(diff(old, new), old, new, tmp_path / "diff.html")
    page = visit(tmp_path / "diff.html", viewport={"width": 360, "height": 700})
    assert page.locator(".setups tbody tr").all_inner_texts() == ["acme version\t1.0\t1.1", "acme opset\t21\t23"]
    page.locator(".targets a").last.click()
    assert "Regressed on acme/b/cpu" in page.locator(":target").inner_text()
    page.locator(":target + .changes").get_by_text("The other 15").click()
    shown = page.locator(":target + .changes").inner_text()
    assert all(f"add/c{n}/" in shown for n in range(25))
    assert shown.count("<b>no kernel</b>") == 25
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_graph_is_shown_as_text_with_the_blamed_step_marked(report, record, results):
    step = r.FaultyStep(line=1, op="sigmoid", dtype="float32", check="forward", status=r.Status.FAIL, kind=r.Kind.WRONG)
    evidence = r.Evidence((), graph="y = x < 1  # <b>bold</b>\nreturn sigmoid(y)\n")
    blame = r.Blame(culprit="op", steps=(step,))
    failure = record("gate/a/float32/forward", status="fail", kind="wrong", evidence=evidence, blame=blame)
    page = report("#view=check&id=gate/a/float32/forward", results(failure))
    assert page.texts(".graph li") == evidence.graph.splitlines()
    assert page.texts(".graph mark") == ["return sigmoid(y)"]
    assert "sigmoid in line 2" in page.texts(".blame")[0]
