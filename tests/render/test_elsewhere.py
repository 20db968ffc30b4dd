"""The pages in a CI server's artifact viewer, and with a device that is no CPU."""

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.gate.diff import diff
from opconform.render.diff import write_diff_page
from opconform.render.reports import write_reports

JENKINS = "sandbox allow-same-origin; default-src 'none'; img-src 'self'; style-src 'self';"
NO_SCRIPTS = "script-src 'none'"
GPU = "onnxruntime/graph/webgpu"
OVERFLOWING = """
import numpy as np
from opconform.worker import Adapter

class Soft(Adapter):
    name = "soft"
    ops = {"softplus": lambda x: np.log1p(np.exp(x))}
"""
DEAD_LINKS = "(links) => links.map((a) => a.hash).filter((it) => !document.getElementById(it.slice(1)))"


@pytest.fixture(params=[JENKINS, NO_SCRIPTS], ids=["jenkins", "no-scripts"])
def served(request, browser, artifact_viewer):
    page = browser.new_page()

    def opened(name):
        page.goto(f"{artifact_viewer(request.param)}/{name}")
        assert page.locator("a[href]:visible").evaluate_all(DEAD_LINKS) == []
        return page

    yield opened
    page.close()


def test_the_report_says_what_is_blocked_and_still_leads_to_the_cause(served, mixed, tmp_path):
    write_reports(mixed, tmp_path)
    page = served("report.html")
    text = page.locator("body").inner_text()
    for expected in ("Gate failed", "Scripts do not run here", "got -0.045505", "--out reports/out/rerun", "skips"):
        assert expected in text
    assert page.locator("form:visible, nav:visible").count() == 0


def test_the_diff_needs_no_script(served, record, results, tmp_path):
    old, new = (results(*(record(f"a/c{n}/int8/forward", status=it) for n in range(12))) for it in ("pass", "crash"))
    write_diff_page(diff(old, new), old, new, tmp_path / "diff.html")
    page = served("diff.html")
    page.get_by_text("The other 2").click()
    assert page.locator("main").inner_text().count("/int8/forward") == 12 + 2  # and in two commands


def test_accuracy_names_the_range_and_draws_lines_without_styles(served, tmp_path):
    pytest.importorskip("flint")
    (tmp_path / "soft.py").write_text(OVERFLOWING)
    flags = ["-b", str(tmp_path / "soft.py"), "--dtype", "float32", "--samples", "500", "--out", str(tmp_path)]
    assert CliRunner().invoke(main, ["accuracy", "softplus", *flags]).exit_code == 0
    page = served("accuracy.html")
    assert page.locator(".ranges li").inner_text().startswith("gives infinity for ")
    assert page.locator("dd").last.inner_text() == "inf"
    assert page.locator("figure .curve").evaluate("(line) => getComputedStyle(line).fill") == "none"


def test_two_devices_of_one_mode_stay_apart(report, webgpu):
    page = report(results=webgpu)
    assert page.texts("#drawn thead small") == ["graph/cpu", "graph/webgpu"]
    page.follow(".scores tr:has-text('webgpu') [data-label=New] a").follow("#findings .title")
    assert page.texts(".panel h2") == [GPU]
    assert all("-b webgpu" in it and "--device webgpu" in it for it in page.texts(".command pre"))
    assert page.follow("nav >> text=Support").rows() == ["max"]
    assert "no" in page.go(f"#view=support&target={GPU}&q=tanh/table").texts(".support td")
    assert {"propagates", "becomes the lower bound"} <= {*page.go("#view=portability").texts(".choice")}
