"""A survey as a page of plots, and as a table in the terminal."""

from __future__ import annotations

import math
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.accuracy.measure import Curve
from opconform.accuracy.plot import HEIGHT, WIDTH, plot
from opconform.accuracy.ranges import FailingRange
from opconform.accuracy.survey import Survey
from opconform.render.escape import one_line
from opconform.render.pages import fill, write_file


def write_page(survey: Survey, path: Path) -> None:
    styles = ("summary", "matrix", "accuracy")
    page = fill(
        "accuracy.html",
        styles=styles,
        survey=survey,
        plot=plot,
        ulps=_ulps,
        in_words=_in_words,
        width=WIDTH,
        height=HEIGHT,
    )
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
        title = Text(f"{sweep.op}, {sweep.dtype}, {sweep.part}, on {sweep.measured:,} inputs", "bold")
        console.print(title, table, sep="")
        for curve in (it for it in sweep.curves if it.ranges):
            console.print(Text(f"{one_line(', '.join(curve.targets))} fails:", "red"), soft_wrap=True)
            console.print(Text("\n".join(f"  {_in_words(it)}" for it in curve.ranges)), soft_wrap=True)
        console.print()


def _ulps(curve: Curve) -> str:
    return _figure(curve.worst.ulp) if curve.worst else "–"


def _figure(ulp: float) -> str:
    if math.isinf(ulp):
        return "NaN/inf"
    return f"{ulp:.2f}" if ulp < 10 else f"{ulp:,.0f}" if ulp < 1e5 else f"{ulp:.1e}".replace("+0", "").replace("+", "")


def _in_words(failed: FailingRange) -> str:
    share = "" if failed.failing == failed.inputs else f", on {failed.failing:,} of {failed.inputs:,} inputs"
    return f"{f'gives {failed.gives}' if failed.gives else f'up to {_figure(failed.ulp)} ULP'} for {failed.span}{share}"
