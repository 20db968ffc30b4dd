"""`opconform doctor`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from opconform.cli._selection import config_option

if TYPE_CHECKING:
    from opconform.runner.supervision.hello import Hello

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red", "missing": "red"}


@click.command()
@click.option(
    "-b",
    "--backend",
    "arguments",
    metavar="BACKEND[=PYTHON]",
    multiple=True,
    help="Also check this backend's adapter against the contract, and measure its arithmetic. Repeatable.",
)
@click.option("--timeout", metavar="SECONDS", type=click.FloatRange(0, 1e7, min_open=True), default=60)
@config_option
def command(arguments: tuple[str, ...], timeout: float, config: Path | None) -> None:
    """Show the backends, modes and devices that are there, and why one is missing.

    Exits with 1 if an adapter breaks the contract, and with 3 if a named or configured backend or device is missing.
    """
    from threading import Event

    from opconform.extensions import configured_catalogue
    from opconform.gate.decision import FAILED, NOTHING_VERIFIED, PASSED
    from opconform.runner.configuration.backends import FRAMEWORKS, SHIPPED, is_installed, select_backends
    from opconform.runner.configuration.config import read_config
    from opconform.runner.configuration.options import Limits
    from opconform.runner.doctor.contract import Health, examine
    from opconform.runner.scheduling.targets import start_all
    from opconform.runner.supervision.client import NotStarted

    limits, ops = Limits(timeout=timeout), configured_catalogue(config)
    backends = select_backends(arguments, read_config(config))
    problems = missing = False
    for backend, started in zip(backends, start_all(backends, limits, Event()), strict=True):
        if isinstance(started, NotStarted):
            click.secho(backend.label, bold=True)
            _line("missing", str(started))
            for line in started.log.splitlines()[-12:] if started.broken else ():
                click.echo(f"{'':11}{line}")
            missing |= backend.required or started.broken
            continue
        started.close()
        _show(started.hello)
        working = {target.device for target, reason in started.hello.targets.items() if reason is None}
        missing |= backend.required and not (working and working.issuperset(backend.devices))
        for finding in examine(backend, limits, ops) if arguments else ():
            _line(finding.health.value, finding.text)
            if finding.to_paste:
                click.echo(f"\n{finding.to_paste}\n")
            problems |= finding.health is Health.PROBLEM

    for name in () if arguments else [name for name in SHIPPED if name not in {each.label for each in backends}]:
        click.secho(name, bold=True)
        if name not in FRAMEWORKS:
            _line("note", "runs only when it is named with -b or configured")
        elif is_installed(name):
            _line("note", "runs as the configuration sets it up")
        else:
            _line("note", f"not installed: pip install 'opconform[{name}]', or name its interpreter: -b {name}=PYTHON")
    raise SystemExit(FAILED if problems else NOTHING_VERIFIED if missing else PASSED)


def _show(hello: Hello) -> None:
    abilities = {"derivatives": hello.derivatives, "kernel traces": hello.traces}
    facts = [f"Python {hello.python}"] * bool(hello.python) + [f"{len(hello.ops)} ops"]
    facts += [name for name, present in abilities.items() if present]
    click.echo(click.style(f"{hello.name} {hello.version}".strip(), bold=True) + f"  ({', '.join(facts)})")
    for target, reason in hello.targets.items():
        name = f"{hello.name}/{target.mode}/{target.device}"
        name += f", on {hello.hardware[target]}" if target in hello.hardware else ""
        _line(*(("ok", name) if reason is None else ("missing", f"{name}: {reason}")))
    for key, value in hello.declared.items():
        _line("note", f"{key}: {value}")


def _line(label: str, text: str) -> None:
    click.echo(f"  {click.style(f'{label:8}', _COLOURS[label])} {text}")
