"""A survey as a page of plots, and as a table in the terminal."""

from __future__ import annotations

from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.accuracy.measure import Curve
from opconform.accuracy.plot import HEIGHT, WIDTH, plot
from opconform.accuracy.survey import Survey
from opconform.render.escape import one_line
from opconform.render.pages import fill, write_file


def write_page(survey: Survey, path: Path) -> None:
    styles = ("summary", "matrix", "accuracy")
    page = fill("accuracy.html", styles=styles, survey=survey, plot=plot, ulps=_ulps, width=WIDTH, height=HEIGHT)
    write_file(path, [page])


def print_worst(survey: Survey, console: Console) -> None:
    for sweep in survey.sweeps:
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        table.add_column("target", overflow="fold")
        for heading in ("worst ULP", "at x", "> allowance"):
            table.add_column(heading, justify="right", overflow="fold")
        for target in survey.targets:
            if curve := sweep.curve_of(target):
                outside = f"{curve.outside:,}"
                table.add_row(Text(target), _ulps(curve), curve.worst.x if curve.worst else "–", outside)
            else:
                table.add_row(Text(target), Text(one_line(sweep.unmeasured[target].partition(":")[0]), "dim"))
        console.print(
            Text(f"{sweep.op}, {sweep.dtype}, {sweep.part}, on {sweep.measured:,} inputs", "bold"), table, "", sep=""
        )


def _ulps(curve: Curve) -> str:
    if curve.worst is None:
        return "NaN/inf" if curve.special else "–"
    ulp = curve.worst.ulp
    text = f"{ulp:.2f}" if ulp < 10 else f"{ulp:,.0f}" if ulp < 1e5 else f"{ulp:.1e}".replace("+0", "").replace("+", "")
    return f"{text}, NaN/inf" if curve.special else text
