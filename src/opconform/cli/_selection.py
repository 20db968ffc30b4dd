"""The arguments that choose checks, the same for every command that takes them."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

TIERS = ("smoke", "quick", "standard", "full")  # `suite.check.Tier` would bring numpy into `--help`


def _parse_shard(context: click.Context, parameter: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    parts = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text.strip())
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise click.BadParameter(f"'{text}' is not I/N with I from 1 to N, such as 2/4")
    return int(parts[1]), int(parts[2])


def _read_names(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    if not given:
        return ()
    from opconform.suite.spellings import read_dtype, read_each, read_kind

    try:
        return read_each(read_dtype if parameter.name == "dtypes" else read_kind, given)
    except ValueError as error:
        raise click.BadParameter("; ".join(error.args)) from None


case_paths = click.argument("paths", metavar="[CASE_PATH]...", nargs=-1, type=click.Path(path_type=Path))
globs_option = click.option(
    "-k", "globs", metavar="GLOB", multiple=True, help="Only checks whose id matches; * also matches /. Repeatable."
)
config_option = click.option("--config", type=click.Path(path_type=Path), help="Default: the nearest opconform.toml.")
shard_option = click.option(
    "--shard", metavar="I/N", callback=_parse_shard, help="Only the I-th of N parts, counted from 1."
)
against_option = click.option(
    "--against", metavar="TARGET", help="As for run: custom ops need not state what is expected."
)
profile_option = click.option(
    "--profile",
    type=click.Choice(["strict", "conformant", "relaxed"], case_sensitive=False),
    default="conformant",
    show_default=True,
    help="The lowest grade that passes.",
)


def tier_option(default: str | None = "standard") -> Callable[[Command], Command]:
    choice = click.Choice(TIERS, case_sensitive=False)
    return click.option("--tier", type=choice, default=default, show_default=True, help="Each includes those before.")


def filter_options(command: Command) -> Command:
    """Adds the fields of a `Filter`."""
    for flag, name, metavar, callback, text in (
        ("--exclude", "exclude", "GLOB", None, "Not the checks whose id matches."),
        ("--check", "checks", "KIND", _read_names, "Only this kind of check, such as forward or grad."),
        ("--dtype", "dtypes", "DTYPE", _read_names, "Only this dtype."),
    ):
        option = click.option(flag, name, metavar=metavar, multiple=True, callback=callback, help=f"{text} Repeatable.")
        command = option(command)
    return globs_option(command)


def case_selection(command: Command) -> Command:
    """Adds `paths: tuple[Path, ...]`, a filter's fields, `tier: str` and `shard: tuple[int, int] | None`."""
    return case_paths(filter_options(tier_option()(shard_option(command))))
