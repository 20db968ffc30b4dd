"""`opconform repro`."""

from __future__ import annotations

from pathlib import Path

import click

from opconform.cli._selection import case_paths, profile_option

_SECONDS = click.FloatRange(0, 1e7, min_open=True)


@click.command()
@click.argument("check_id", metavar="ID")
@case_paths
@click.option("-b", "--backend", metavar="BACKEND[=PYTHON]", required=True, help="As for run.")
@click.option("--mode", metavar="MODE", help="Default: the first in which the check fails.")
@click.option("--device", metavar="DEVICE", help="Default: the first on which the check fails.")
@profile_option
@click.option("--timeout", metavar="SECONDS", type=_SECONDS, default=60, show_default=True, help="For one call.")
@click.option(
    "--effort", metavar="SECONDS", type=click.FloatRange(0), default=60, show_default=True, help="For shrinking."
)
@click.option("--config", type=click.Path(path_type=Path), help="Default: the nearest opconform.toml.")
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), default="reports/out/repro", show_default=True)
def command(
    *,
    check_id: str,
    paths: tuple[Path, ...],
    backend: str,
    mode: str | None,
    device: str | None,
    profile: str,
    timeout: float,
    effort: float,
    config: Path | None,
    out: Path,
) -> None:
    """Shrink a failing check, and write it as a case and as a script for a bug report.

    Exits with 0 if it wrote them, 1 if the check does not fail, 2 on bad input, and 3 if the check did not run.
    """
    from opconform.render.commands import command as printed
    from opconform.repro.session import NoRepro, reproduce
    from opconform.results.records import Grade
    from opconform.runner.configuration.options import Limits, RunOptions
    from opconform.runner.scheduling.invocation import invocation

    options = RunOptions(
        paths=paths,
        backends=(backend,),
        modes=(mode,) if mode else (),
        devices=(device,) if device else (),
        profile=Grade(profile),
        limits=Limits(timeout=timeout),
        config=config,
        out=out,
    )
    try:
        repro = reproduce(check_id, options, effort, click.echo)
    except NoRepro as reason:
        click.echo(reason, err=True)
        raise SystemExit(reason.exit_code) from None
    target = repro.place.target
    rerun = [str(repro.case), "-b", backend, "--mode", target.mode, "--device", target.device]
    rerun += ["--profile", profile] if options.profile is not Grade.CONFORMANT else []
    rerun += ["--config", str(config)] if config else []
    click.echo(f"case:   {repro.case}")
    if repro.script:
        click.echo(f"script: {repro.script}")
    click.echo(f"rerun:  {printed(invocation(out), 'run', rerun, 'rerun')}")
