"""`opconform hunt`."""

from __future__ import annotations

import math
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from opconform.cli._reporting import ReportingCommand, conclude, progress_bar
from opconform.cli._selection import case_paths, config_option, profile_option, shard_option
from opconform.errors import InputError
from opconform.results.folder import holding

if TYPE_CHECKING:
    from opconform.hunt.session import HuntTally

_POSITIVE = click.FloatRange(0, 1e7, min_open=True)
_DEFAULT_GRAPHS = 1000


@click.command(cls=ReportingCommand)
@case_paths
@click.option("-b", "--backend", metavar="BACKEND[=PYTHON]", required=True, help="As for run.")
@click.option("--mode", metavar="MODE", help="Default: the one that optimises.")
@click.option("--device", metavar="DEVICE", help="Default: the first.")
@click.option("--seed", metavar="N", type=click.IntRange(0), default=0, show_default=True)
@click.option(
    "--graphs", metavar="N", type=click.IntRange(1), help=f"Of all shards together. Default: {_DEFAULT_GRAPHS}."
)
@click.option("--minutes", metavar="M", type=_POSITIVE, help="In place of --graphs.")
@shard_option
@profile_option
@click.option("--baseline", "baselines", metavar="FILE", multiple=True, help="Defects that are not to be found again.")
@click.option("--timeout", metavar="SECONDS", type=_POSITIVE, default=60, show_default=True, help="For one call.")
@click.option("--effort", metavar="SECONDS", type=click.FloatRange(0), default=30, help="For shrinking one finding.")
@config_option
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), required=True)
def command(
    *,
    backend: str,
    mode: str | None,
    device: str | None,
    seed: int,
    graphs: int | None,
    minutes: float | None,
    profile: str,
    timeout: float,
    effort: float,
    **settings: Any,
) -> None:
    """Make up graphs, and write a small case and a script for each distinct defect into DIR/findings.

    Case files of your own add patterns and ops. Exits with 0 if it found nothing new, 1 if it did, 2 on bad input, and
    3 if nothing ran.
    """
    from opconform.hunt.session import Budget, hunt
    from opconform.results.records import Grade
    from opconform.runner.configuration.options import Limits, RunOptions

    click.get_current_context().with_resource(holding(settings["out"]))
    if graphs and minutes:
        raise InputError("a hunt is limited by --graphs or by --minutes, not by both")
    if math.isnan(timeout + effort + (minutes or 0)):  # click's ranges let NaN through
        raise InputError("a time must be a number")
    options = RunOptions(
        backends=(backend,),
        modes=(mode,) if mode else (),
        devices=(device,) if device else (),
        profile=Grade(profile),
        limits=Limits(timeout=timeout),
        **settings,
    )
    budget = Budget(seed, None if minutes else graphs or _DEFAULT_GRAPHS, minutes, effort)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with progress_bar() as show:
            results, tally = hunt(
                options, budget, lambda it, done: show(int(100 * done), 100, _summed_up(it)), click.echo
            )
    finally:
        signal.signal(signal.SIGTERM, previous)
    click.echo(_summed_up(tally))
    conclude(results, options.out)


def _summed_up(tally: HuntTally) -> str:
    ran = sum(count for status, count in tally.statuses.items() if status.executed)
    return (
        f"graphs: {tally.graphs:,}, of which ran: {ran:,}; findings: {tally.findings}; "
        f"failures with the same causes: {tally.repeats:,}; with known causes: {tally.known:,}; "
        f"that state a limit: {tally.declined:,}; that did not come back: {tally.lost:,}"
    )
