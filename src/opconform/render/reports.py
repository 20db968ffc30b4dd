"""Write every report of a set of results into one folder."""

from __future__ import annotations

import os
import shlex
import sys
from pathlib import Path

from opconform.render.badges import badges
from opconform.render.junit import junit_lines
from opconform.render.markdown import summary
from opconform.render.overview import survey
from opconform.render.pages import write_file
from opconform.render.report import report_page
from opconform.results.records import Invocation, Results
from opconform.results.store import FILE_NAME, UNVERIFIED_NAME


def write_reports(results: Results, out_dir: Path) -> None:
    overview = survey(results)
    markdown = summary(overview)
    write_file(out_dir / "junit.xml", junit_lines(overview))
    write_file(out_dir / "summary.md", [markdown])
    write_file(out_dir / "report.html", [report_page(overview)])
    _replace_badges(out_dir / "badges", badges(overview))
    _append_step_summary(markdown)


def kept_results(out: Path, invocation: Invocation) -> str:
    """What to tell whoever has just verified nothing in a folder that holds results."""
    if not (out / UNVERIFIED_NAME).is_file():
        return ""
    again = shlex.join([*invocation.program, "report", str(out), "--out", str(out)])
    return f"nothing was verified, so {out / FILE_NAME} is still the earlier run's; for its reports: {again}"


def _replace_badges(folder: Path, drawn: dict[str, str]) -> None:
    """An earlier run's badge would speak for a target that this one did not cover. Other files stay."""
    for name, badge in drawn.items():
        write_file(folder / name, [badge])
    for path in folder.glob("*.svg"):
        if path.name not in drawn and path.is_file() and path.read_bytes().startswith(b'<svg class="opconform"'):
            path.unlink()


def _append_step_summary(markdown: str) -> None:
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    try:
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(markdown + "\n")
    except OSError as error:  # common inside a container, and no reason to change the exit code
        print(f"warning: cannot append to GITHUB_STEP_SUMMARY ({path}): {error.strerror}", file=sys.stderr)
