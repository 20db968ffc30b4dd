"""`opconform accuracy`."""

from __future__ import annotations

import importlib.util
from pathlib import Path
from typing import Any

import click

from opconform.errors import InputError

_DTYPES = ("float16", "bfloat16", "float32", "float64")


@click.command()
@click.argument("ops", metavar="OP...", nargs=-1, required=True)
@click.option(
    "-b",
    "--backend",
    "backends",
    metavar="BACKEND[=PYTHON]",
    multiple=True,
    help="A backend's name or an adapter's file, and the interpreter to run it in. Default: all that are installed.",
)
@click.option("--mode", "modes", metavar="MODE", multiple=True, help="Only this mode. Repeatable.")
@click.option("--device", "devices", metavar="DEVICE", multiple=True, help="Only this device. Repeatable.")
@click.option("--dtype", "dtypes", type=click.Choice(_DTYPES), multiple=True, help="Only this dtype. Repeatable.")
@click.option(
    "--samples",
    metavar="N",
    type=click.IntRange(100, 10_000_000),
    default=50_000,
    show_default=True,
    help="Inputs of float32, and of float64. Every finite 16-bit value is always tried.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, 1e7, min_open=True),
    default=60,
    show_default=True,
    help="For one call.",
)
@click.option("--config", type=click.Path(path_type=Path), help="Default: the nearest opconform.toml.")
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), default="reports/out", show_default=True)
def command(*, ops: tuple[str, ...], dtypes: tuple[str, ...], samples: int, timeout: float, **settings: Any) -> None:
    """Plot the ULP error of unary ops and their two derivatives.

    It does not gate: it exits with 0 whatever the errors are, and with 3 if something asked for was not measured.
    """
    if importlib.util.find_spec("flint") is None:
        raise InputError("the true values need python-flint", hint="pip install 'opconform[accuracy]'")
    from rich.console import Console

    from opconform.accuracy.output import print_worst, write_page
    from opconform.accuracy.survey import survey
    from opconform.gate.decision import NOTHING_VERIFIED
    from opconform.runner.configuration.options import Limits, RunOptions

    options = RunOptions(limits=Limits(timeout=timeout), **settings)
    page = options.out / "accuracy.html"
    found = survey(ops, dtypes or _DTYPES, samples, options, lambda step: click.echo(f"sweeping {step}", err=True))
    if found.sweeps:
        print_worst(found, Console())
    if found.sweeps and (any(sweep.curves for sweep in found.sweeps) or not page.exists()):
        write_page(found, page)
        click.echo(f"report: {page}")
    for failure in found.failures:
        click.echo(f"warning: {failure}", err=True)
    if gaps := found.gaps():
        click.echo("\n".join(gaps), err=True)
        raise SystemExit(NOTHING_VERIFIED)
