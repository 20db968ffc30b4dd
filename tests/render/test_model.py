"""What the outputs show of `opconform model`."""

import re
from dataclasses import replace

import pytest

from opconform.render.model import model_views
from opconform.render.reports import write_reports
from opconform.results import records as r
from opconform.results.model import Culprit, ModelResult, Unjudged, WindowResult

NAME = "<img src=x onerror=alert(1)>```\x1b[2J" + "/layer" * 30


@pytest.fixture
def found(results, record):
    ids = [f"net_{it}/model/float32/forward" for it in ("001", "002", "002_fault1")]
    model = ModelResult(
        file=NAME,
        target="acme/eager/cpu",
        inputs={NAME: "float32 [2]"},
        computing=7,
        judged=6,
        programs=2,
        windows=(
            WindowResult(id=ids[0], nodes=4, first=NAME, last="b", status="pass", error=0.1, resolution=1e-5),
            WindowResult(id=ids[1], nodes=2, first="c", last=NAME, status="fail", error=100),
        ),
        culprits=(Culprit(id=ids[2], window=ids[1], offset=1, nodes=(NAME,), ops=("Erf",), case_fails=True),),
        unjudged=(Unjudged(NAME, NAME, 1, (NAME,)),),
    )
    failures = (record(it, status="fail", kind="wrong", error=100) for it in ids[1:])
    return results(record(ids[0]), *failures, footer=r.Footer(model=model))


def test_the_terminal_plots_each_window_as_wide_as_it_has_nodes(found):
    [view] = model_views(found)
    lines = [line for line, _ in view.lines()]
    rows = {label.strip(): bars for label, _, bars in (line.partition(" ┤") for line in lines) if bars}
    assert (rows["100"], rows["1"], rows["0.1"]) == (" " * 48 + "█" * 24, " " * 48 + "█" * 24, "█" * 72)
    assert "6 of 7 computing nodes judged (85.7%)" in lines[0]
    assert not re.search("\x1b", "".join(lines))


def test_a_failure_that_no_replay_confirms_is_said_to_be_so(found):
    [run] = found.runs
    footer = replace(run.footer, model=replace(run.footer.model, culprits=()))
    [view] = model_views(replace(found, runs=(replace(run, footer=footer),)))
    assert view.remarks == ["net_002/model/float32/forward fails, but no part of it did so again in a new worker"]


def test_the_page_fits_a_phone_and_leads_to_the_wrong_node(found, visit, tmp_path):
    write_reports(found, tmp_path)
    page = visit(tmp_path / "report.html", viewport={"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert [page.locator(it).count() for it in (".model rect", ".model rect.fails", ".model circle", "img")] == [
        2,
        1,
        1,
        0,
    ]
    page.locator(".model .wrong a").click()
    page.locator("h1.subject", has_text="net_002_fault1").wait_for()
