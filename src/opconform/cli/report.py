"""`opconform report`"""

from __future__ import annotations

from pathlib import Path

import click

from opconform.cli._reporting import ReportingCommand, read_named, sign_off
from opconform.errors import InputError, Location
from opconform.results.folder import InUse, holding


@click.command(cls=ReportingCommand)
@click.argument("paths", metavar="RESULTS...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="reports/out",
    show_default=True,
    help="Where to write the merged results and the reports.",
)
@click.option(
    "--baseline",
    "baselines",
    metavar="FILE",
    multiple=True,
    help="Judge again, by this baseline and not by those of the runs. Also shipped:BACKEND, or shipped. Repeatable.",
)
@click.option("--strict", is_flag=True, help="Fail on fixed and stale baseline entries too.")
@click.option("--allow-mixed", is_flag=True, help="Merge runs with different corpora, profiles or versions.")
def command(paths: tuple[Path, ...], out: Path, baselines: tuple[str, ...], strict: bool, allow_mixed: bool) -> None:
    """Merge runs and shards, and render them.

    RESULTS are results.jsonl files, or their folders. The exit code is the gate's, as for `run`; a missing shard fails.
    """
    from rich.console import Console

    from opconform.gate.assess import Gate
    from opconform.gate.rejudge import rejudge, strictly
    from opconform.render.reports import write_reports
    from opconform.render.terminal import print_summary
    from opconform.results.merge import merge
    from opconform.results.store import FILE_NAME, save_results

    own, in_use = {out.resolve(), (out / FILE_NAME).resolve()}, False
    try:
        click.get_current_context().with_resource(holding(out))
    except InUse:
        if not (in_use := any(path.resolve() in own for path in paths)):  # a run may be looked at while it goes on
            raise
    parts = [read_named(path) for path in paths]
    if baselines:
        results = rejudge(parts, Gate.load(baselines), baselines, mixed=allow_mixed)
    else:
        results = merge(parts, mixed=allow_mixed)
    if strict:
        results = strictly(results)
    cut_off = [path for path, part in zip(paths, parts, strict=True) if part.runs[0].footer is None]
    if in_use or any(path.resolve() in own for path in cut_off):
        # Its run may still be going, and would append the rest to a file that has been replaced.
        click.echo(f"warning: {out / FILE_NAME} is unfinished, so it is left as it is", err=True)
    else:
        save_results(out, results)
    try:
        write_reports(results, out)
    except OSError as error:
        raise InputError(f"the reports cannot be written: {error.strerror}", Location(out)) from error
    print_summary(results, Console())
    sign_off(results, out)
