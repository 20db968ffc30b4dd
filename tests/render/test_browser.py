"""The pages, as a reader uses them. The `visit` fixture fails on any console error or network request."""

import shlex
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from opconform.gate.diff import diff
from opconform.render.commands import repro_command, rerun_command
from opconform.render.diff import write_diff_page
from opconform.render.overview import survey
from opconform.render.pages import write_file
from opconform.render.report import report_page
from opconform.results import records as r

SELU = "#view=check&id=selu/table/float32/grad"


@pytest.fixture
def report(visit, mixed, tmp_path):
    def opened(fragment="", results=mixed, budget=10**6, **options):
        write_file(tmp_path / "report.html", [report_page(survey(results), budget)])
        page = visit(tmp_path / "report.html", fragment, **options)
        return drawn(page) if options.get("java_script_enabled", True) else page

    return opened


def drawn(page):
    page.evaluate(
        "async () => { while (document.body.dataset.drawn !== location.hash) await new Promise((r) => setTimeout(r)) }"
    )
    return page


def go(page, fragment):
    page.evaluate("(fragment) => { location.hash = fragment }", fragment)
    return drawn(page)


def texts(page, selector):
    return drawn(page).locator(selector).all_inner_texts()


def rows(page):
    return texts(page, "#drawn tbody th[scope=row]")


def shown(page):
    return drawn(page).locator("main").inner_text()


def test_the_first_screen_has_the_gate_and_the_matrix(report):
    page = report()
    assert texts(page, "h1") == ["Gate failed"]
    assert texts(page, "#drawn td")[:3] == ["✕1/2", "✕1/2", "✓2/2"]
    assert texts(page, "#drawn td")[-3:] == ["≈0/1", "≈0/1", "unsupported"]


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
    assert {state: sorted(rows(go(page, f"#view=checks&{state}"))) for state in expected} == expected


def test_filters_live_in_the_link(report):
    page = report("#view=matrix")
    page.get_by_label("New since the baseline").check()
    page.get_by_label("Dtype").select_option("float32")
    page.get_by_label("Search").press_sequentially("selu")
    assert rows(page) == ["selu"]
    page.reload()
    assert rows(page) == ["selu"]
    assert page.get_by_label("New since the baseline").is_checked()
    page.get_by_role("link", name="Findings").click()
    assert texts(page, "#findings li:visible .title") == ["acme selu: wrong gradients"]
    page.get_by_role("button", name="Clear").click()
    assert len(texts(page, "#findings li:visible")) == 3


def test_two_clicks_lead_from_the_matrix_to_the_numbers(report, mixed):
    page = report()
    page.locator("#drawn a.cell.bad").first.click()
    drawn(page).locator("#drawn a.cell.bad").first.click()
    assert texts(page, ".sample tbody tr:first-child td") == ["-0.9", "0.714790", "-0.045505", "0.714790"]
    assert texts(page, ".sample td.bad") == ["-0.045505"]
    failure, header = mixed.records[0], mixed.runs[0].header
    assert texts(page, ".command pre") == [rerun_command(failure, header), repro_command(failure, header)]
    page.get_by_label("Copy the rerun command").click()
    assert page.evaluate("getSelection().toString()").strip() == rerun_command(failure, header)
    page.go_back()
    assert rows(page) == ["table/float32/grad", "table/float64/forward"]


def test_the_keyboard_leads_there_too(report):
    page = report("#view=matrix")
    page.keyboard.press("/")
    page.keyboard.type("grad")
    for row in ("selu", "table/float32/grad"):
        while drawn(page).evaluate("document.activeElement.textContent") != row:
            assert page.evaluate("document.activeElement !== document.body")
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    assert "-0.045505" in shown(page)


def test_a_check_shows_logs_reasons_heat_maps_and_exact_numbers(report):
    page = report("#view=check&id=max/nan/float32/forward")
    assert "the last words" in shown(page)
    assert texts(page, ".sample td.expected") == ["nan", "-inf", "-0", "18446744073709551615"]
    assert "sums accumulate in float16" in shown(go(page, "#view=check&id=sum/long/float16/forward"))
    assert page.locator(".tensors .heat .level-9").count() == 1
    assert "propagates" in shown(go(page, "#view=portability"))
    assert "no check gone" in shown(go(page, "#view=check&id=gone"))
    assert "No check matches" in shown(go(page, "#view=checks&finding=constructor&dtype=%"))


def test_past_the_budget_tensors_go_and_the_worst_element_stays(report):
    page = report(SELU, budget=0)
    assert "left out to keep the report small" in shown(page)
    assert "-0.045505" in shown(page)


def test_hostile_text_stays_text(report, hostile):
    page = report(results=hostile)
    for fragment in (
        "#view=findings",
        "#view=portability",
        "#view=checks",
        "#" + urlencode({"view": "check", "id": "<img src=x>"}),
    ):
        assert "<img src=x" in shown(go(page, fragment))
    go(page, "#view=findings").locator("#findings .title").click()
    assert "</script><img src=x onerror=alert(1)>" in texts(page, ".panel")[0]
    assert page.locator("img, a[href^=javascript]").count() == 0
    assert shlex.split(texts(page, ".command pre")[1])[2] == texts(page, "h1.subject")[-1]


def test_long_tables_fill_in(report, record, results):
    page = report("#view=matrix", results(*(record(f"op{n:03}/c/float32/forward") for n in range(120))))
    page.get_by_role("link", name="op119").wait_for()
    assert len(rows(page)) == 120
    go(page, "#view=checks").get_by_role("button", name="Show more").dispatch_event("click")
    assert len(rows(page)) == 120


def test_without_scripts_the_essentials_remain(report):
    text = report(java_script_enabled=False).locator("main").inner_text()
    for expected in ("Gate failed", "✕ 1/2", "got -0.045505", "rerun: opconform run"):
        assert expected in text


def test_a_narrow_dark_screen_does_not_scroll_sideways(report):
    page = report(viewport={"width": 360, "height": 700}, color_scheme="dark")
    for fragment in ("#view=overview", "#view=findings", "#view=portability", "#view=checks", SELU):
        assert go(page, fragment).evaluate("document.documentElement.scrollWidth") == 360


def test_results_with_no_record_open(report, results):
    assert "Gate not verified" in shown(report(results=results()))


def test_the_diff_page(visit, mixed, hostile, record, tmp_path):
    earlier = (record("selu/table/float32/grad"), record("selu/table/float64/forward", status="error"))
    old = replace(mixed, records=(*earlier, *hostile.records))
    write_diff_page(diff(old, mixed), old, mixed, tmp_path / "diff.html")
    page = visit(tmp_path / "diff.html")
    assert page.locator(".facts dd").all_inner_texts() == ["1", "1", "10", "1"]
    assert "got -0.045505" in page.locator("main").inner_text()
    assert page.locator("img").count() == 0


def test_a_graph_is_shown_as_text_with_the_blamed_step_marked(report, record, results):
    step = r.FaultyStep(line=1, op="sigmoid", dtype="float32", check="forward", status=r.Status.FAIL, kind=r.Kind.WRONG)
    evidence = r.Evidence((), graph="y = x < 1  # <b>bold</b>\nreturn sigmoid(y)\n")
    blame = r.Blame(culprit="op", steps=(step,))
    failure = record("gate/a/float32/forward", status="fail", kind="wrong", evidence=evidence, blame=blame)
    page = report("#view=check&id=gate/a/float32/forward", results(failure))
    assert texts(page, ".graph li") == evidence.graph.splitlines()
    assert texts(page, ".graph mark") == ["return sigmoid(y)"]
    assert "sigmoid in line 2" in texts(page, ".blame")[0]
