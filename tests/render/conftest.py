"""Small hand-built results, and a browser to open their reports in."""

import http.server
import os
import shutil
import threading
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from opconform.render.overview import survey
from opconform.render.pages import write_file
from opconform.render.report import report_page
from opconform.results import records as r
from opconform.results.store import read_results

HOSTILE = "</script><img src=x onerror=alert(1)>[bold]\x1b[2J\x00\u202e\ud800]]>|```$(id)'\"&"


def _record(check, target="acme/eager/cpu", status="pass", kind=None, **fields):
    backend, mode, device = target.split("/")
    status = r.Status(status)
    defaults = {"standing": r.Standing.NEW if status.failed else r.Standing.OK, "route": "native"}
    where = {"id": check, "backend": backend, "mode": mode, "device": device}
    return r.Record(**where, status=status, kind=kind and r.Kind(kind), **{**defaults, **fields})


def _results(*records, footer=r.Footer(), **header):  # noqa: B008
    names = dict.fromkeys(record.backend for record in records)
    targets = dict.fromkeys(record.target for record in records)
    backends = tuple(
        r.BackendInfo(name=name, version="1.0", targets=tuple(t for t in targets if t.startswith(f"{name}/")))
        for name in names
    )
    return r.Results((r.Run(r.Header(**{"backends": backends, **header}), footer),), records)


def _evidence(x, expected, got, dtype="float32"):
    bad = tuple(at for at, pair in enumerate(zip(expected, got, strict=True)) if len(set(pair)) > 1)
    shape = (len(x),)
    return r.Evidence(
        (r.InputEvidence("x", dtype, shape, x),), (r.OutputEvidence("out", dtype, shape, expected, got, bad),)
    )


@pytest.fixture(scope="session")
def record():
    return _record


@pytest.fixture(scope="session")
def results():
    return _results


@pytest.fixture(scope="session")
def wrong_gradient():
    return _record(
        "selu/table/float32/grad",
        status="fail",
        kind="wrong",
        bad=1,
        judged=2,
        error=3e5,
        family="activation",
        worst=(r.Element("out", (0,), "0.714790", "-0.045505", inputs={"x": "-0.9"}),),
        evidence=_evidence(("-0.9", "2"), ("0.714790", "1.05"), ("-0.045505", "1.05")),
    )


@pytest.fixture(scope="session")
def mixed(wrong_gradient):
    """Three targets, with one of most things that a report shows."""
    eager, graph, other = "acme/eager/cpu", "acme/graph/cpu", "other/graph/cpu"
    right = _evidence(("-0.9", "2"), ("0.714790", "1.05"), ("0.714790", "1.05"))
    heat = r.Evidence((), (r.OutputEvidence("out", "float16", (2, 300), heat=("0019", "0340")),))
    specials = ("nan", "-inf", "-0", "18446744073709551615")
    known = {"standing": r.Standing.KNOWN, "cause": "narrow-sum", "evidence": heat, "family": "reduction"}
    return _results(
        wrong_gradient,
        replace(wrong_gradient, mode="graph"),
        _record(wrong_gradient.id, other, evidence=right, error=0.1, family="activation"),
        *(_record("selu/table/float64/forward", t, digest=t, family="activation") for t in (eager, graph, other)),
        *(_record("sum/long/float16/forward", t, "fail", "inaccurate", **known) for t in (eager, graph)),
        _record("sum/long/float16/forward", other, "unsupported", family="reduction"),
        _record("max/nan/float32/forward", eager, conventions={"nan": "skips"}, evidence=_evidence(*[specials] * 3)),
        _record("max/nan/float32/forward", graph, "crash", message="SIGSEGV", log="the last words"),
        _record("max/nan/float32/forward", other, conventions={"nan": "propagates"}),
        baselines=("acme.yaml",),
        causes={"narrow-sum": r.Cause(reason="sums accumulate in float16", category="accuracy")},
    )


@pytest.fixture(scope="session")
def hostile():
    """Results with markup, escapes and shell syntax in every field that holds text."""
    text = HOSTILE.replace("/", "")
    failure = _record(
        f"op{text}/{text}/float32/forward",
        f"{text}/{text}/{text}",
        "fail",
        "wrong",
        worst=(r.Element(HOSTILE, (0,), HOSTILE, HOSTILE, HOSTILE, {HOSTILE: HOSTILE}),),
        evidence=replace(_evidence((HOSTILE,), (HOSTILE,), ("1",), HOSTILE), attrs={HOSTILE: HOSTILE}),
        kernels=(HOSTILE,),
        conventions={HOSTILE: HOSTILE},
        **dict.fromkeys(("message", "log", "family", "gate_note", "computed_in", "cause"), HOSTILE),
    )
    backend = r.BackendInfo(
        name=text,
        version=HOSTILE,
        argument=HOSTILE,
        targets=(failure.target,),
        unavailable={HOSTILE: HOSTILE},
        declared={HOSTILE: HOSTILE},
    )
    return _results(
        failure,
        footer=r.Footer(complete=False, interruption=HOSTILE, notices=(r.Notice(HOSTILE, HOSTILE, True),)),
        backends=(backend,),
        causes={HOSTILE: r.Cause(reason=HOSTILE, category=HOSTILE, link="javascript:alert(1)")},
        selection=r.Selection(paths=(HOSTILE,), globs=(HOSTILE,)),
        hardware=r.Hardware(cpu=HOSTILE),
    )


@pytest.fixture(autouse=True)
def no_step_summary(monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


@pytest.fixture(scope="module")
def browser():
    lacking = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacking("the browser tests need playwright")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        lacking("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Open a file. A console error, a dialog or a request for anything else fails the test."""
    complaints, contexts = [], []

    def opened(path, fragment="", **options):
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("dialog", lambda dialog: (complaints.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or complaints.append(request.url))
        page.goto(path.as_uri() + fragment)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not complaints


class Reader:
    """Playwright's page of a report.html, which waits for each view to be drawn."""

    def __init__(self, page):
        self._page = page

    def __getattr__(self, name):
        return getattr(self._page, name)

    def drawn(self):
        self.evaluate("""async () => {
            for (let waits = 0; document.body.dataset.drawn !== location.hash; waits++) {
                if (waits > 6000) throw new Error("the view was never drawn");
                await new Promise((resume) => setTimeout(resume, 10));
            }
        }""")
        return self

    def go(self, fragment):
        self.evaluate("(fragment) => { location.hash = fragment }", fragment)
        return self.drawn()

    def follow(self, selector):
        self.drawn().locator(selector).first.click()
        return self.drawn()

    def texts(self, selector):
        return self.drawn().locator(selector).all_inner_texts()

    def rows(self):
        return self.texts("#drawn tbody th[scope=row]")

    def shown(self):
        return self.drawn().locator("main").inner_text()


@pytest.fixture
def report(visit, mixed, tmp_path):
    def opened(fragment="", results=mixed, budget=10**6, **options):
        write_file(tmp_path / "report.html", [report_page(survey(results), budget)])
        page = Reader(visit(tmp_path / "report.html", fragment, **options))
        return page.drawn() if options.get("java_script_enabled", True) else page

    return opened


@pytest.fixture(scope="session")
def webgpu():
    """A real run of ONNX Runtime on its CPU and WebGPU devices, by examples/webgpu, with a software Vulkan driver."""
    return read_results(Path(__file__).with_name("samples") / "webgpu.jsonl")


@pytest.fixture
def artifact_viewer(tmp_path):
    """The address of a server of `tmp_path` that sends a content policy with each file, as CI servers do."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("Content-Security-Policy", server.policy)
            super().end_headers()

        def log_message(self, *arguments):
            pass

    def address(policy):
        server.policy = policy
        return f"http://127.0.0.1:{server.server_port}"

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield address
        server.shutdown()
