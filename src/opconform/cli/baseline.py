"""`opconform baseline`"""

from __future__ import annotations

import datetime
import difflib
import fnmatch
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from opconform.cli._reporting import read_named
from opconform.errors import InputError, Location, suggest
from opconform.results.records import Kind, Record, Results, Status

if TYPE_CHECKING:
    from opconform.gate.baseline import Baseline
    from opconform.gate.update import Filing

SHOWN = 20


@click.group()
def command() -> None:
    """Keep the list of known deviations."""


@command.command()
@click.argument("paths", metavar="RESULTS...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--baseline",
    "baselines",
    metavar="FILE",
    multiple=True,
    required=True,
    help="The file to write. Given several times, the last is written, as a layer on the others.",
)
@click.option("--dry-run", is_flag=True, help="Print the change, and write nothing.")
@click.option("--allow-mixed", is_flag=True, help="Accept runs with different corpora or profiles.")
@click.option("--forget", metavar="TARGET", multiple=True, help="A recorded target that is gone for good. Repeatable.")
@click.option("--entry", metavar="ID", help="File the new and untriaged failures that match under this entry.")
@click.option("--match", metavar="GLOB", multiple=True, help="Their check ids; {a,b} is allowed. Repeatable.")
@click.option("--target", metavar="GLOB", multiple=True, help="Their targets. Repeatable.")
@click.option(
    "--status",
    multiple=True,
    type=click.Choice([status.value for status in Status if not status.fine]),
    help="Their status; by default, any that fails. Repeatable.",
)
@click.option("--kind", multiple=True, type=click.Choice([kind.value for kind in Kind]), help="Their kind. Repeatable.")
@click.option("--move", is_flag=True, help="Also take failures from entries that have a reason.")
@click.option("--reason", help="Set the entry's reason.")
@click.option(
    "--class", type=click.Choice(["bug", "accuracy", "documented", "unspecified", "unsupported"]), help="Set its class."
)
@click.option("--link", metavar="URL", help="Set its link.")
@click.option("--expires", metavar="DATE", type=click.DateTime(["%Y-%m-%d"]), help="Set its last day.")
@click.option("--intermittent", is_flag=True, help="Mark it as a defect that does not always show.")
def update(
    paths: tuple[Path, ...],
    baselines: tuple[str, ...],
    dry_run: bool,
    allow_mixed: bool,
    forget: tuple[str, ...],
    **triage: Any,
) -> None:
    """Make a baseline expect these results.

    Whatever is new or worse is marked untriaged, and checks that now pass are taken out. Reasons, comments and
    whatever the runs did not cover stay as they are. Exits with 3 if the results hold no check.
    """
    from opconform.gate.baseline import is_shipped_name, load_baselines
    from opconform.gate.decision import NOTHING_VERIFIED
    from opconform.gate.save import editing, new_text, save
    from opconform.gate.update import Update
    from opconform.results.merge import merge

    *beneath, name = baselines
    if is_shipped_name(name):
        raise InputError(f"'{name}' cannot be written", hint=f"add a layer: --baseline {name} --baseline mine.yaml")
    filing = _filing(triage)
    results = merge([read_named(path) for path in paths], mixed=allow_mixed)
    if not results.complete:
        click.echo("warning: the results are incomplete; only the checks that they hold are updated", err=True)
    for missing in dict.fromkeys(it for run in results.runs if run.footer for it in run.footer.missing):
        click.echo(f"warning: {missing}", err=True)
    if not results.records:
        click.echo(f"the results hold no check, so {name} is left as it is")
        raise SystemExit(NOTHING_VERIFIED)
    with editing(Path(name)) as baseline:
        if filing and not triage["match"] and all(entry.id != filing.id for entry in baseline.content.entries):
            raise InputError(f"{name} has no entry '{filing.id}'", hint="give --match to make one")
        change = Update([*load_baselines(beneath), baseline], results, filing, _retired(forget, baseline, results))
        if triage["match"] and not change.taken:
            raise InputError("no new or untriaged failure matches", hint="--move takes them from other entries too")
        old, new = new_text(baseline, change.data())
        if dry_run:
            click.echo("".join(difflib.unified_diff(old.splitlines(True), new.splitlines(True), name, name)), nl=False)
        elif new != old:
            save(Path(name), new)
    counts = ", ".join(f"{count} {what}" for what, count in change.counts.items() if count)
    state = "is up to date" if new == old else "would change" if dry_run else "updated"
    click.echo(f"{name} {state}" + (f": {counts}" if counts else ""))
    if filing and change.taken:
        _list(f"under {filing.id}", change.taken, results)
    if change.untriaged:
        _list("untriaged", change.untriaged, results)


def _retired(patterns: Sequence[str], baseline: Baseline, results: Results) -> set[str]:
    """The targets that `--forget` names. Warns of the others that the results have lost."""
    from opconform.gate.targets import absences, targets_of

    recorded = {target for recording in baseline.content.recorded.values() for target in recording.targets}
    present = targets_of(run.header for run in results.runs)
    retired: set[str] = set()
    for pattern in patterns:
        if not (named := set(fnmatch.filter(recorded, pattern))):
            where = Location(baseline.document.path)
            raise InputError(f"it records no target '{pattern}'", where, suggest(pattern, recorded))
        if named & present:
            raise InputError(f"{min(named & present)} is in these results, so it cannot be forgotten")
        retired |= named
    lost = (it for run in results.runs for it in absences(recorded - retired, run.header, present) if it.certain)
    for target in sorted({absence.target for absence in lost}):
        click.echo(
            f"warning: the results lack {target}, which stays recorded and fails the gate; see --forget", err=True
        )
    return retired


def _filing(options: dict[str, Any]) -> Filing | None:
    from opconform.gate.patterns import Globs
    from opconform.gate.update import Filing

    if not options["entry"]:
        if given := [name for name, value in options.items() if value]:
            raise click.UsageError(f"--{given[0]} needs --entry")
        return None
    if not options["match"] and (given := [name for name in ("target", "status", "kind", "move") if options[name]]):
        raise click.UsageError(f"--{given[0]} needs --match")
    keys = {name: options[name] for name in ("reason", "class", "link", "expires", "intermittent") if options[name]}
    if isinstance(day := keys.get("expires"), datetime.datetime):
        keys["expires"] = day.date().isoformat()
    try:
        checks, targets = Globs(options["match"]), Globs(options["target"] or ["*"])
    except ValueError as error:
        raise InputError(error.args[0], hint=error.args[1]) from None
    statuses, kinds = [Status(it) for it in options["status"]], [Kind(it) for it in options["kind"]]
    return Filing(options["entry"], keys, checks, targets, statuses, kinds, options["move"])


def _list(title: str, records: Sequence[Record], results: Results) -> None:
    """A line for each cause."""
    from opconform.gate.causes import by_cause
    from opconform.render.escape import one_line

    groups, lines = sorted(by_cause(records, results.records), key=lambda it: -len(it.records)), []
    for group in groups[:SHOWN]:
        first = group.records[0]
        how = "convention" if first.status.fine else (first.kind or first.status).value
        likely = f"; likely cause: {group.likely}" if group.likely else ""
        lines.append(one_line(f"{group.ops} {how} ({len(group.records)}){likely}", 300))
    lines += [f"and {len(groups) - SHOWN} more"] if groups[SHOWN:] else []
    lead = f"{len(records)} {title}: "
    click.echo(lead + f"\n{' ' * len(lead)}".join(lines))
