"""`opconform lint`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from opconform.cli import BAD_INPUT
from opconform.cli._selection import against_option, case_paths, config_option, filter_options, tier_option
from opconform.errors import InputError
from opconform.filtering import Filter

if TYPE_CHECKING:
    from opconform.reference.op import Catalogue
    from opconform.suite.check import Check


@click.command("lint")
@case_paths
@filter_options
@tier_option(default=None)
@against_option
@config_option
def command(
    paths: tuple[Path, ...], tier: str | None, against: str | None, config: Path | None, **filters: tuple[str, ...]
) -> None:
    """Validate case files, and compare what they state with the reference. Exits with 2 on any error.

    Without --tier, it evaluates the written cases of every tier and the probes of the smoke tier.
    """
    from opconform.extensions import configured_catalogue
    from opconform.lint import Complaint, lint_checks

    ops = configured_catalogue(config)
    try:
        checks = _select(paths, Filter(**filters), tier, bool(against), ops)
        findings = lint_checks(checks)
        if not checks:
            nothing = InputError("the selection holds no check", hint="an id is op/case/dtype/check")
            findings = iter([Complaint(nothing, is_error=False)])
    except InputError as first:
        checks = []
        findings = map(Complaint, (first, *_other_refusals(first, paths, bool(against), ops)))
    errors = warnings = 0
    for finding in findings:
        click.echo(finding, err=True)
        errors, warnings = errors + finding.is_error, warnings + (not finding.is_error)
    click.echo(f"checks evaluated: {len(checks)}, errors: {errors}, warnings: {warnings}")
    raise SystemExit(BAD_INPUT if errors else 0)


def _select(paths: tuple[Path, ...], wanted: Filter, tier: str | None, against: bool, ops: Catalogue) -> list[Check]:
    from opconform.suite.check import Tier
    from opconform.suite.load import load_checks

    checks = load_checks(paths, globs=wanted.globs, tier=Tier(tier or Tier.SMOKE), against=against, ops=ops)
    if tier is None:
        checks += load_checks(paths, globs=wanted.globs, tier=Tier.FULL, against=against, ops=ops, probes=False)
    return list({check.id: check for check in checks if wanted.admits(check.id)}.values())


def _other_refusals(first: InputError, paths: tuple[Path, ...], against: bool, ops: Catalogue) -> Iterator[InputError]:
    """Loading stops at the first bad file. Whoever fixes them wants to hear of them all."""
    from opconform.suite.load import case_files, load_file

    for path in case_files(paths):
        try:
            if first.where is None or path != first.where.path:
                load_file(path, against=against, ops=ops)
        except InputError as error:
            yield error
