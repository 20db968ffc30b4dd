"""Measure which of ONNX Runtime's graph transformers change a model of the graph checks, by its own log."""

from __future__ import annotations

import multiprocessing
import os
import re
import sys
import tempfile
import types
from collections.abc import Sequence
from pathlib import Path

import click

from opconform import shipped
from opconform.cli._selection import case_paths, globs_option, tier_option
from opconform.errors import InputError
from opconform.reference.graphs.composite import Composite
from opconform.suite.check import Check, CheckKind, Tier
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Adapter, Target
from opconform.worker.execute import execute

APPLIED = re.compile(r"GraphTransformer (\w+) modified: ([01])")


def logging_adapter() -> Adapter:
    package = sys.modules["opconform.adapters"] = types.ModuleType("opconform.adapters")
    package.__path__ = [str(shipped.ADAPTERS)]
    from verbose_runtime import VerboseRuntime

    adapter = VerboseRuntime()
    adapter.start({})
    return adapter


def applied(adapter: Adapter, check: Check) -> list[tuple[str, str]]:
    """Each transformer that ran, and "1" if it changed the model. In a process of its own, as some models crash it."""
    calls = Trial(check).calls
    with tempfile.TemporaryFile("w+", errors="replace") as log:

        def run() -> None:
            os.dup2(log.fileno(), 2)
            list(execute(adapter, calls, Target("graph", "cpu")))

        child = multiprocessing.get_context("fork").Process(target=run)
        child.start()
        child.join()
        log.seek(0)
        return APPLIED.findall(log.read())


@click.command(help=__doc__)
@case_paths
@globs_option
@tier_option()
@click.option("--least", default=35, show_default=True, help="Fail if fewer fire.")
def main(paths: Sequence[Path], globs: Sequence[str], tier: str, least: int) -> None:
    adapter = logging_adapter()
    changed: dict[str, dict[str, None]] = {}  # by transformer: the ids of the checks, in order
    try:
        selected = load_checks(paths, globs=globs, tier=Tier(tier))
        checks = [it for it in selected if it.kind is CheckKind.FORWARD and isinstance(it.definition, Composite)]
        for check in checks:
            for name, modified in applied(adapter, check):
                changed.setdefault(name, {}).update({check.id: None} if modified == "1" else {})
    except InputError as error:
        raise click.ClickException(str(error)) from None
    fired = {name: ids for name, ids in changed.items() if ids}
    for name, ids in fired.items():
        click.echo(f"fired    {name:42}{len(ids):5} checks, first {next(iter(ids))}")
    for name in sorted(changed.keys() - fired.keys()):
        click.echo(f"unfired  {name}")
    version = adapter.version()
    click.echo(f"{len(fired)} of {len(changed)} transformers of onnxruntime {version} fired on {len(checks)} checks")
    if len(fired) < least:
        sys.exit(f"at least {least} must fire")


if __name__ == "__main__":
    main()
