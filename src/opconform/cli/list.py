"""`opconform list`."""

from __future__ import annotations

from pathlib import Path

import click

from opconform.cli._selection import against_option, case_selection, config_option


@click.command("list")
@case_selection
@against_option
@config_option
@click.option("--ops", is_flag=True, help="Print the names of the ops instead.")
def command(
    paths: tuple[Path, ...],
    tier: str,
    shard: tuple[int, int] | None,
    against: str | None,
    ops: bool,
    config: Path | None,
    **filters: tuple[str, ...],
) -> None:
    """Print the ids of the checks that `run` would select, one a line."""
    from opconform.extensions import configured_catalogue
    from opconform.filtering import Filter
    from opconform.runner.scheduling.schedule import in_shard
    from opconform.suite.check import Tier
    from opconform.suite.load import load_checks

    wanted, known = Filter(**filters), configured_catalogue(config)
    offered = load_checks(paths, globs=wanted.globs, tier=Tier(tier), against=bool(against), ops=known)
    selected = [check for check in offered if wanted.admits(check.id)]
    if not selected:
        click.echo(f"no check of the {tier} tier matches; an id is op/case/dtype/check", err=True)
    names = dict.fromkeys(check.op if ops else check.id for check in selected if in_shard(check, shard))
    if names:
        click.echo("\n".join(names))
