"""`opconform model`."""

from __future__ import annotations

import math
import re
import signal
from pathlib import Path
from typing import Any

import click

from opconform.cli._reporting import ReportingCommand, conclude, progress_bar
from opconform.cli._selection import config_option, profile_option
from opconform.errors import InputError
from opconform.results.folder import holding

_SECONDS = click.FloatRange(0, 1e7, min_open=True)


def _read_sizes(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    sizes = {}
    for text in given:
        if not (parts := re.fullmatch(r"(?s)(.+)=([0-9]{1,12})", text)):
            raise click.BadParameter(f"'{text}' is not NAME=N, such as batch=2")
        sizes[parts[1]] = int(parts[2])
    return sizes


@click.command(cls=ReportingCommand)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("-b", "--backend", metavar="BACKEND[=PYTHON]", required=True, help="As for run.")
@click.option("--mode", metavar="MODE", help="Default: the one that optimises.")
@click.option("--device", metavar="DEVICE", help="Default: the first.")
@click.option("--inputs", metavar="FILE.npz", type=click.Path(path_type=Path), help="By name. Default: generated.")
@click.option("--size", "sizes", metavar="NAME=N", multiple=True, callback=_read_sizes, help="Repeatable.")
@click.option("--seed", metavar="N", type=click.IntRange(0), default=0, help="For generated inputs and weights.")
@click.option("--random-weights", is_flag=True, help="Replace the weights by random ones of the same scale.")
@click.option("--feed-weights", is_flag=True, help="Feed the weights, so that repeated layers are compiled once.")
@profile_option
@click.option("--baseline", "baselines", metavar="FILE", multiple=True, help="Known deviations. Later files win.")
@click.option("--timeout", metavar="SECONDS", type=_SECONDS, default=300, show_default=True, help="For one window.")
@config_option
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), required=True)
def command(
    *,
    backend: str,
    mode: str | None,
    device: str | None,
    profile: str,
    baselines: tuple[str, ...],
    timeout: float,
    config: Path | None,
    out: Path,
    **wanted: Any,
) -> None:
    """Tell where an ONNX model or a torch.export program goes wrong, and write it as cases into DIR/cases.

    Exits with 0 if every node that was judged is right, 1 if one is wrong, 2 on bad input, and 3 if none was judged.
    """
    from opconform.model.session import ModelOptions, check_model
    from opconform.results.records import Grade
    from opconform.runner.configuration.options import Limits, RunOptions

    click.get_current_context().with_resource(holding(out))
    if math.isnan(timeout):  # click's ranges let NaN through
        raise InputError("a time-out must be a number of seconds")
    options = RunOptions(
        backends=(backend,),
        modes=(mode,) if mode else (),
        devices=(device,) if device else (),
        profile=Grade(profile),
        baselines=baselines,
        limits=Limits(timeout=timeout),
        config=config,
        out=out,
    )
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with progress_bar() as show:
            results = check_model(
                ModelOptions(**wanted), options, lambda done, nodes, wrong: show(done, nodes, f"{wrong} windows fail")
            )
    finally:
        signal.signal(signal.SIGTERM, previous)
    conclude(results, out)
