"""What the commands that write reports into `--out` share."""

from __future__ import annotations

import click

from opconform.results.folder import withdraw_reports


class ReportingCommand(click.Command):
    """A mistyped flag ends the command before it begins. CI must not then pick up the last run's reports."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except click.UsageError:
            lenient = click.Context(self, resilient_parsing=True, ignore_unknown_options=True)
            super().parse_args(lenient, list(args))
            if args and (out := lenient.params.get("out")):
                withdraw_reports(out)
            raise
