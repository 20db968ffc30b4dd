"""`opconform run`."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from opconform.cli._reporting import ReportingCommand, conclude, progress_bar
from opconform.cli._selection import case_selection, config_option, profile_option
from opconform.errors import InputError
from opconform.results.folder import holding

if TYPE_CHECKING:
    from opconform.results.records import Record

_SECONDS = click.FloatRange(0, 1e7, min_open=True)


@click.command(cls=ReportingCommand)
@case_selection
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
@profile_option
@click.option("--baseline", "baselines", metavar="FILE", multiple=True, help="Known deviations. Later files win.")
@click.option("--strict", is_flag=True, help="Also fail on baseline entries that are fixed or stale.")
@click.option("--against", metavar="TARGET", help="Judge the other targets by this one's outputs.")
@click.option("--trace", is_flag=True, help="Record which kernels ran.")
@click.option("--no-batch", is_flag=True, help="Compile each program alone.")
@click.option("--timeout", metavar="SECONDS", type=_SECONDS, default=60, show_default=True, help="For one call.")
@click.option("--start-timeout", metavar="SECONDS", type=_SECONDS, help="For a worker's start. Default: 3 time-outs.")
@click.option("--memory-limit", metavar="MB", type=click.IntRange(1), help="Per worker. Default: half the machine's.")
@click.option(
    "--max-crashes",
    metavar="N",
    type=click.IntRange(1),
    default=200,
    show_default=True,
    help="Give a backend up after so many crashes and time-outs.",
)
@click.option("-j", "--jobs", metavar="N", type=click.IntRange(1, 256), default=1, help="Workers for each backend.")
@click.option("--resume", is_flag=True, help="Go on with the unfinished run in --out.")
@click.option(
    "--reuse",
    metavar="RESULTS",
    type=click.Path(path_type=Path),
    help="Do not judge outputs again that passed in these results. Every kernel still runs.",
)
@config_option
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), default="reports/out", show_default=True)
def command(
    *,
    tier: str,
    profile: str,
    no_batch: bool,
    timeout: float,
    start_timeout: float | None,
    memory_limit: int | None,
    max_crashes: int,
    **settings: Any,
) -> None:
    """Run checks on backends, and write the reports.

    Exits with 0 if the gate passed, 1 if it failed, 2 on bad input, and 3 if nothing was verified.
    """
    from opconform.results.records import Grade
    from opconform.runner.configuration.options import Limits, RunOptions
    from opconform.runner.session import run
    from opconform.runner.supervision.process import Interrupted
    from opconform.suite.check import Tier

    click.get_current_context().with_resource(holding(settings["out"]))
    if math.isnan(timeout + (start_timeout or 0)):  # click's ranges let NaN through
        raise InputError("a time-out must be a number of seconds")
    memory = memory_limit and memory_limit << 20
    limits = Limits(timeout=timeout, start_timeout=start_timeout, memory=memory, crashes=max_crashes)
    options = RunOptions(tier=Tier(tier), profile=Grade(profile), batch=not no_batch, limits=limits, **settings)
    red, counts = 0, (0, 0)

    def progress(record: Record, done: int, planned: int) -> None:
        nonlocal red, counts
        red, counts = red + record.fails_gate, (done, planned)
        tell(f"at {record.op}")

    def tell(doing: str) -> None:
        show(*counts, f"{red} new failures, {doing}")

    try:
        with progress_bar() as show:
            results = run(options, progress, tell)
    except Interrupted:
        raise click.Abort from None
    conclude(results, options.out)
