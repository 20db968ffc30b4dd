"""What the commands that write reports into `--out` share."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from opconform.errors import InputError
from opconform.results.folder import withdraw_reports

if TYPE_CHECKING:
    from opconform.results.records import Results


class ReportingCommand(click.Command):
    """A mistyped flag ends the command before it begins. CI must not then pick up the last run's reports."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except click.UsageError:
            lenient = click.Context(self, resilient_parsing=True, ignore_unknown_options=True)
            super().parse_args(lenient, list(args))
            if args and (out := lenient.params.get("out")):
                withdraw_reports(out)
            raise


def conclude(results: Results, out: Path) -> NoReturn:
    """Print the summary, write the reports, and exit as the gate decides."""
    from rich.console import Console

    from opconform.gate.decision import FAILED
    from opconform.render.reports import write_reports
    from opconform.render.terminal import print_summary

    print_summary(results, Console())
    try:
        write_reports(results, out)
    except (OSError, InputError) as error:  # not exit code 2, which says that nothing ran
        click.echo(f"error: the reports are missing: {error}", err=True)
        raise SystemExit(FAILED) from None
    sign_off(results, out)


def sign_off(results: Results, out: Path) -> NoReturn:
    """Say where the reports are, and exit as the gate decides."""
    from opconform.gate.decision import decide
    from opconform.render.reports import kept_results
    from opconform.runner.scheduling.invocation import invocation

    if remark := kept_results(out, invocation(out)):
        click.echo(remark)
    click.echo(f"report: {out / 'report.html'}")
    raise SystemExit(decide(results).exit_code)


def read_named(path: Path) -> Results:
    """Read results that the user names, and warn if a later run into that folder verified nothing."""
    from opconform.results.store import FILE_NAME, UNVERIFIED_NAME, read_results

    file = path / FILE_NAME if path.is_dir() else path
    if file.name == FILE_NAME and file.with_name(UNVERIFIED_NAME).is_file():
        click.echo(f"warning: {file} is of an earlier run; the latest verified nothing ({UNVERIFIED_NAME})", err=True)
    return read_results(path)


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[int, int, str], None]]:
    """A bar on a terminal. A log gets a line now and then, so that CI does not take a long run for a dead one."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    bar = Progress(*columns, console=console, transient=True)
    task, shown = bar.add_task("starting the backends", total=None), time.monotonic()

    def show(done: int, planned: int, state: str) -> None:
        nonlocal shown
        if time.monotonic() - shown < (0.1 if console.is_terminal else 30):
            return
        shown = time.monotonic()
        bar.update(task, completed=done, total=planned, description=state)
        if not console.is_terminal:
            click.echo(f"{done}/{planned} done, {state}", err=True)

    with bar if console.is_terminal else contextlib.nullcontext():
        yield show
