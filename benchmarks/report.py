"""Measure report.html: its size, the time to render it, and the time to open and filter it in headless Chromium.

    python benchmarks/report.py                      # synthetic results, the size of a merged standard tier
    python benchmarks/report.py reports/out          # real results
    python benchmarks/report.py reports/out --picture docs/images/report.png

It exits 1 if the report misses a budget.
"""

from __future__ import annotations

import argparse
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from opconform.render.reports import write_reports
from opconform.results import records as r
from opconform.results.merge import merge
from opconform.results.store import read_results

MEGABYTES, OPEN_MS, FILTER_MS = 15, 2000, 200
MODES = {
    "mindspore": ("eager", "graph"),
    "onnxruntime": ("graph", "graph-unoptimized"),
    "tensorflow": ("eager", "graph", "xla"),
    "torch": ("eager", "graph"),
}
FILTERS = (
    "view=matrix&q=a",
    "view=matrix&q=*/float32/grad",
    "view=matrix&dtype=float64",
    "view=matrix&status=fail&kind=wrong",
    "view=matrix&only=targets-differ",
    "view=matrix&only=modes-differ,bits-differ",
    "view=matrix&only=new",
    "view=matrix",
    "view=checks&only=failing",
    "view=findings&dtype=float32",
)
# Resolves once the view is drawn and the rows in sight are painted.
DRAW = """async (address) => {
    const start = performance.now();
    if (address) location.hash = address;
    while (document.body.dataset.drawn !== address) await new Promise((resume) => setTimeout(resume));
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    return performance.now() - (address ? start : 0);
}"""


def synthetic_results(checks: int) -> r.Results:
    """Random digits pack worse than real values do, so the size errs on the high side."""
    draw = random.Random(0)
    backends = tuple(
        r.BackendInfo(name=name, version="1.0", targets=tuple(f"{name}/{mode}/cpu" for mode in modes))
        for name, modes in MODES.items()
    )
    records = tuple(record for number in range(checks) for record in synthetic_check(number, draw))
    return r.Results((r.Run(r.Header(backends=backends), r.Footer()),), records)


def synthetic_check(number: int, draw: random.Random) -> Iterator[r.Record]:
    op, dtype = number // 228, ("float16", "bfloat16", "float32", "float64")[number // 3 % 4]
    check = f"op{op}/case-{number // 12 % 19}/{dtype}/{('forward', 'grad', 'gradgrad')[number % 3]}"
    small = draw.random() < 0.3
    size = 12 if small else 48

    def values() -> tuple[str, ...]:
        return tuple(f"{draw.gauss(0, 3):.8g}" for _ in range(size))

    inputs, expected = (r.InputEvidence("x", dtype, (size,), values()),), values()
    for backend, modes in MODES.items():
        fate, got = draw.random(), expected
        if fate < 0.15:
            verdict = {"status": r.Status.UNSUPPORTED, "message": f"no kernel for op{op} in {dtype}"}
        elif fate < 0.19:
            got = values()
            worst = [r.Element("out", (i,), expected[i], got[i], "2e-7", {"x": inputs[0].values[i]}) for i in range(5)]
            kind = draw.choice((r.Kind.WRONG, r.Kind.INACCURATE, r.Kind.SPECIAL))
            verdict = {"status": r.Status.FAIL, "kind": kind, "bad": size, "judged": size, "worst": tuple(worst)}
        else:
            verdict = {"status": r.Status.PASS, "grade": r.Grade.CONFORMANT, "judged": size}
        status = verdict["status"]
        if status.failed or (small and status.executed):
            output = r.OutputEvidence("out", dtype, (size,), expected, got, tuple(range(size * status.failed)))
            verdict["evidence"] = r.Evidence(inputs, (output,))
        for mode in modes:
            record = r.Record(id=check, backend=backend, mode=mode, device="cpu", family=f"family{op % 10}", **verdict)
            if status.executed:
                error = draw.random() + 1000 * draw.random() * status.failed
                record = replace(record, error=error, ulp=draw.expovariate(0.2), digest=str(draw.random() < 0.1))
            yield record


def measure(page: Page, report: Path, results: r.Results) -> dict[str, list[float]]:
    """Medians of three, in milliseconds: of the clock, and of the page's own CPU time, which load disturbs less."""
    example = next((record for record in results.records if record.status.failed), results.records[0])
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    times: dict[str, list[tuple[float, float]]] = {}
    for _ in range(3):
        page.goto("about:blank")
        page.goto(report.as_uri())
        times.setdefault("open", []).append((page.evaluate(DRAW, ""), cpu()))
        for address in (*FILTERS, f"view=check&id={example.id}"):
            page.wait_for_timeout(300)  # a reader's pause
            before = cpu()
            times.setdefault(address, []).append((page.evaluate(DRAW, f"#{address}"), cpu() - before))
    return {name: [statistics.median(column) for column in zip(*rows, strict=True)] for name, rows in times.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("results", nargs="*", type=Path)
    parser.add_argument("--checks", type=int, default=40_000, help="of the synthetic results")
    parser.add_argument("--picture", type=Path, help="also save a screenshot of the first view")
    arguments = parser.parse_args()
    parts = [read_results(path) for path in arguments.results]
    results = merge(parts) if parts else synthetic_results(arguments.checks)
    print(f"{len(results.records):,} records, {sum(record.status.failed for record in results.records):,} failures")

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        start = time.process_time()
        write_reports(results, Path(folder))
        print(f"{time.process_time() - start:8.1f} s   of CPU to write all reports")
        report = Path(folder, "report.html")
        megabytes = report.stat().st_size / 1e6
        print(f"{megabytes:8.1f} MB  report.html")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 1240})
        times = measure(page, report, results)
        if arguments.picture:
            page.goto(report.as_uri())
            page.evaluate(DRAW, "")
            page.screenshot(path=arguments.picture)
    for name, (clock, cpu) in times.items():
        print(f"{clock:8.0f} ms  ({cpu:4.0f} ms of CPU)  {name}")
    slow = times["open"][0] > OPEN_MS or any(times[address][0] > FILTER_MS for address in FILTERS)
    return int(slow or megabytes > MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
