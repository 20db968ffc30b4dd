"""The report in a stock Firefox, which Playwright cannot drive. `tox -e firefox` runs these."""

import os
import shutil
import socket

import pytest

from opconform.render.reports import write_reports

WATCH = """window.complaints = [];
    addEventListener("error", (it) => complaints.push(it.message));
    addEventListener("unhandledrejection", (it) => complaints.push(String(it.reason)));"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    lacking = pytest.fail if os.environ.get("OPCONFORM_NEEDS_FIREFOX") else pytest.skip
    try:
        from marionette_driver.marionette import Marionette
    except ImportError:
        lacking("these need marionette_driver")
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        lacking("these need Firefox on PATH")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    folder = tmp_path_factory.mktemp("firefox")
    driver = Marionette(bin=program, port=port, headless=True, workspace=str(folder), gecko_log=str(folder / "log"))
    driver.start_session()
    yield driver
    driver.cleanup()


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def drawn(self):
        from marionette_driver import Wait

        Wait(self.driver, timeout=60).until(lambda _: self.run("return document.body.dataset.drawn === location.hash"))
        return self

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((it) => it.innerText)", selector)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def follow(self, selector):
        self.find(selector).click()
        return self.drawn()

    def go(self, fragment):
        self.run("location.hash = arguments[0]", fragment)
        return self.drawn()


@pytest.fixture
def opened(firefox, tmp_path):
    tab = Tab(firefox)

    def open_report(results, width=1280):
        write_reports(results, tmp_path)
        firefox.set_window_rect(width=width, height=900)
        firefox.navigate((tmp_path / "report.html").as_uri())
        tab.drawn().run(WATCH)
        return tab

    yield open_report
    assert tab.run("return window.complaints") == []


def test_from_a_count_to_the_command(opened, webgpu):
    tab = opened(webgpu).follow(".scores tr:nth-child(2) [data-label=New] a")
    assert tab.texts("#findings .size") == ["1 failure"]
    assert tab.follow("#findings .title").texts(".panel h2") == ["onnxruntime/graph/webgpu"]
    tab.follow(".command button")
    assert "--device webgpu --out reports/out/rerun" in tab.run("return getSelection().toString()")
    tab.driver.go_back()
    assert tab.drawn().texts("#matches") == ["1 failure in 1 finding"]


def test_typing_and_the_keyboard(opened, mixed):
    from marionette_driver.keys import Keys

    tab = opened(mixed)
    tab.find("[name=q]").send_keys("selu")
    assert tab.drawn().texts("#drawn th a") == ["selu"]
    tab.follow("#drawn th a").find("#drawn td a").send_keys(Keys.ENTER)
    assert tab.drawn().texts(".sample td.bad") == ["-0.045505"]


def test_every_view_fits_a_narrow_window(opened, mixed):
    tab = opened(mixed, width=500)  # the narrowest that Firefox makes
    views = {"support": "inexact", "findings": "sums accumulate", "portability": "propagates", "checks": "crash"}
    for view, word in (views | {"check&id=sum/long/float16/forward": "dotted cells fail"}).items():
        assert word in tab.go(f"#view={view}").texts("main")[0]
        assert tab.run("return document.documentElement.scrollWidth <= innerWidth")


def test_hostile_text_stays_text(opened, hostile):
    tab = opened(hostile).go("#view=findings").follow("#findings .title")
    assert "<img src=x" in tab.texts(".panel")[0]
    assert tab.texts("img, a[href^=javascript]") == []


def test_an_artifact_viewer_that_blocks_scripts(firefox, artifact_viewer, mixed, tmp_path):
    write_reports(mixed, tmp_path)
    firefox.navigate(artifact_viewer("default-src 'none'") + "/report.html")
    text = firefox.find_element("css selector", "main").text
    assert all(it in text for it in ("Gate failed", "Scripts do not run here", "got -0.045505"))
