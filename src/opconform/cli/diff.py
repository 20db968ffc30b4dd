"""`opconform diff`"""

from __future__ import annotations

import itertools
from pathlib import Path

import click

from opconform.cli._reporting import read_named
from opconform.errors import InputError

SHOWN = 50


@click.command()
@click.argument("old_path", metavar="OLD", type=click.Path(path_type=Path))
@click.argument("new_path", metavar="NEW", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), help="Also write a page: this .html file, or diff.html in it.")
@click.option("--all", "show_all", is_flag=True, help=f"List every change, not only the first {SHOWN} of each sort.")
@click.option("--allow-mixed", is_flag=True, help="Compare runs with different profiles or arithmetic.")
def command(old_path: Path, new_path: Path, out: Path | None, show_all: bool, allow_mixed: bool) -> None:
    """Show what regressed, was fixed, added or removed between two runs.

    Exits with 1 on a regression, if NEW lacks a target that it did not leave out, or if it is incomplete. Exits with 3
    if the runs executed no check in common, or if NEW lacks something that it asked for.
    """
    from opconform.gate.decision import decide_difference
    from opconform.gate.diff import diff
    from opconform.render.escape import one_line
    from opconform.render.scores import declared_arithmetic
    from opconform.render.setups import setup_differences
    from opconform.results.merge import merge

    page = out if out is None or out.suffix == ".html" else out / "diff.html"
    if page:
        page.unlink(missing_ok=True)  # after bad input, yesterday's must not pass for today's
    parts = read_named(old_path), read_named(new_path)
    profiles = sorted({run.header.profile.value for part in parts for run in part.runs})
    if len(profiles) > 1 and not allow_mixed:
        cause = f"the runs have different profiles ({', '.join(profiles)}), so their verdicts do not compare"
        raise InputError(cause, hint="pass --allow-mixed to compare them all the same")
    declared = sorted(
        {(target, str(it)) for part in parts for run in part.runs for target, it in run.header.arithmetic.items()}
    )
    for (target, one), (same_target, other) in itertools.pairwise(declared):
        if target == same_target and not allow_mixed:
            cause = f"the runs have different arithmetic on {target} ({one}; {other}), so their verdicts do not compare"
            raise InputError(cause, hint="pass --allow-mixed to compare them all the same")
    old, new = (merge([part], mixed=True) for part in parts)
    difference = diff(old, new)
    for setting, then, now in setup_differences(old, new):
        click.echo(f"{'differs':<10} {one_line(setting)}: {one_line(then)} → {one_line(now)}")
    sorts = {name: getattr(difference, name) for name in ("regressed", "fixed", "added", "removed")}
    for name, changes in sorts.items():
        for change in changes if show_all else changes[:SHOWN]:
            click.echo(f"{name:<10} {change.id}  on {change.target}  {change.note}")
        if len(changes) > SHOWN and not show_all:
            click.echo(f"{name:<10} and {len(changes) - SHOWN} more; --all lists them")
    counts = ", ".join(f"{len(changes)} {name}" for name, changes in sorts.items())
    click.echo(f"{counts}; {difference.compared} compared")
    for side, results in (("old", old), ("new", new)):
        for target, arithmetic in declared_arithmetic(results).items():
            click.echo(f"arithmetic of {target} in the {side} run: {arithmetic}")
    if difference.failing_additions:
        click.echo(f"{difference.failing_additions} of the added fail; each is a new check, and no regression.")
    if {run.header.corpus for run in old.runs} != {run.header.corpus for run in new.runs}:
        click.echo("The runs have different corpora, so a change may come from the cases.")
    if page:
        from opconform.render.diff import write_diff_page

        write_diff_page(difference, *parts, page)
        click.echo(f"report: {page}")
    decision = decide_difference(difference, *parts)  # not the merged ones: one shard may be compared by itself
    for absence in difference.absent:
        if not absence.certain:
            click.echo(f"warning: the new run lacks {absence.target}: {absence.why}", err=True)
    for reason in decision.reasons:
        click.echo(reason)
    raise SystemExit(decision.exit_code)
