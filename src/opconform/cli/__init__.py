"""The `opconform` command. Each subcommand is a module here, imported only when it is used."""

from __future__ import annotations

import gc
import importlib
from typing import Any

import click

from opconform import __version__
from opconform.errors import InputError

BAD_INPUT = 2
# Checks and records live to the end, and at its default thresholds the collector would keep scanning them.
_COLLECT_AFTER = (50_000, 20, 20)
_BY_PURPOSE = {
    "Check a backend": ("run", "model", "hunt", "accuracy", "doctor"),
    "Gate a release": ("baseline", "diff", "report", "repro"),
    "Check a device that has no Python": ("export", "judge"),
    "Write cases": ("list", "lint", "selftest"),
}


def _command(name: str) -> click.Command:
    command: click.Command = importlib.import_module(f"{__name__}.{name}").command
    return command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(name for names in _BY_PURPOSE.values() for name in names)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.list_commands(ctx)))
        room = formatter.width - width - 4
        for purpose, names in _BY_PURPOSE.items():
            with formatter.section(purpose):
                formatter.write_dl([(name.ljust(width), _command(name).get_short_help_str(room)) for name in names])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in self.list_commands(ctx) else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(f"error: {error}", err=True)
        except OSError as error:
            if error.filename is None:  # no fault of a path that the user gave
                raise
            click.echo(f"error: {error.filename}: {error.strerror}", err=True)
        ctx.exit(BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="opconform")
def main() -> None:
    """Check that deep-learning operators give the right answers, in every mode and on every device."""
    gc.set_threshold(*_COLLECT_AFTER)
