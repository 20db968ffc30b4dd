"""Write every report of a set of results into one folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from opconform.render.junit import junit_lines
from opconform.render.markdown import summary
from opconform.render.overview import survey
from opconform.results.atomic import replace_file
from opconform.results.records import Results


def write_reports(results: Results, out_dir: Path) -> None:
    overview = survey(results)
    markdown = summary(overview)
    write_file(out_dir / "junit.xml", junit_lines(overview))
    write_file(out_dir / "summary.md", [markdown])
    _append_step_summary(markdown)


def write_file(path: Path, parts: Iterable[str]) -> None:
    replace_file(path, (part.encode(errors="backslashreplace") for part in parts))


def _append_step_summary(markdown: str) -> None:
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    try:
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(markdown + "\n")
    except OSError as error:  # common inside a container, and no reason to change the exit code
        print(f"warning: cannot append to GITHUB_STEP_SUMMARY ({path}): {error.strerror}", file=sys.stderr)
