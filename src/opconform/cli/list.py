"""`opconform list`."""

from __future__ import annotations

from pathlib import Path

import click

from opconform.cli._selection import against_option, case_selection


@click.command("list")
@case_selection
@against_option
@click.option("--ops", is_flag=True, help="Print the names of the ops instead.")
def command(
    paths: tuple[Path, ...],
    globs: tuple[str, ...],
    tier: str,
    shard: tuple[int, int] | None,
    against: str | None,
    ops: bool,
) -> None:
    """Print the ids of the checks that `run` would select, one a line."""
    from opconform.runner.schedule import in_shard
    from opconform.suite.check import Tier
    from opconform.suite.load import load_checks

    selected = load_checks(paths, globs=globs, tier=Tier(tier), against=bool(against))
    if not selected:
        click.echo(f"no check of the {tier} tier matches; an id is op/case/dtype/check", err=True)
    names = dict.fromkeys(check.op if ops else check.id for check in selected if in_shard(check, shard))
    if names:
        click.echo("\n".join(names))
