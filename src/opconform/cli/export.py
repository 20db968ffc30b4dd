"""`opconform export`."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Any

import click

from opconform.cli._selection import case_paths, config_option, filter_options, profile_option, tier_option


@click.command("export")
@case_paths
@filter_options
@tier_option()
@profile_option
@config_option
@click.option("--onnx", is_flag=True, help="Add ONNX test data, and leave out the checks that ONNX cannot express.")
@click.option("--onnx-python", metavar="PYTHON", help="An interpreter that has onnx. Implies --onnx.")
@click.option("--opset", metavar="N", type=int, help="Of the models. Implies --onnx. Default: 22.")
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), required=True, help="A new or empty folder.")
def command(
    *,
    paths: tuple[Path, ...],
    tier: str,
    profile: str,
    onnx: bool,
    onnx_python: str | None,
    opset: int | None,
    out: Path,
    config: Path | None,
    **filters: Any,
) -> None:
    """Write a frozen corpus, for a simulator or a board that cannot run a worker.

    Exits with 2 on bad input, and with 3 if onnx is missing or no check was exported.
    """
    from opconform.corpus.export import export
    from opconform.corpus.models import ModelMaker
    from opconform.extensions import configured_catalogue
    from opconform.gate.decision import NOTHING_VERIFIED
    from opconform.results.records import Grade, Selection
    from opconform.runner.supervision.client import NotStarted
    from opconform.suite.check import Tier
    from opconform.suite.load import load_checks

    selection = Selection(paths=tuple(map(str, paths)), tier=tier, **filters)
    offered = load_checks(paths, globs=selection.globs, tier=Tier(tier), ops=configured_catalogue(config))
    checks = [check for check in offered if selection.admits(check.id)]
    if not checks:
        click.echo(f"error: no check of the {tier} tier matches", err=True)
        raise SystemExit(NOTHING_VERIFIED)
    try:
        with contextlib.ExitStack() as stack:
            wanted = onnx or onnx_python or opset is not None
            maker = stack.enter_context(contextlib.closing(ModelMaker(onnx_python, opset))) if wanted else None
            manifest, digest = export(checks, selection, out, Grade(profile), maker)
    except NotStarted as error:
        click.echo(
            f"error: no ONNX models: {error}\n  hint: install onnx, or name an --onnx-python that has it", err=True
        )
        raise SystemExit(NOTHING_VERIFIED) from None
    calls = sum(len(check.calls) for check in manifest.checks)
    click.echo(f"exported to {out}: checks: {len(manifest.checks)}, calls: {calls}")
    if manifest.left_out:
        click.echo(
            f"left out for want of an ONNX model, or as random: {len(manifest.left_out)} (manifest.json says why)"
        )
    click.echo(f"digest: {digest}")
    raise SystemExit(0 if manifest.checks else NOTHING_VERIFIED)
