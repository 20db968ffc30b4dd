"""`opconform judge`."""

from __future__ import annotations

from pathlib import Path

import click

from opconform.cli._reporting import ReportingCommand, sign_off
from opconform.cli._selection import config_option, filter_options, profile_option
from opconform.errors import InputError, Location
from opconform.results.folder import holding

_FOLDER = click.Path(path_type=Path)


@click.command("judge", cls=ReportingCommand)
@click.argument("corpus", type=_FOLDER)
@click.argument("outputs", type=_FOLDER)
@filter_options
@profile_option
@config_option
@click.option(
    "--target",
    metavar="BACKEND/MODE/DEVICE",
    default="external/offline/device",
    show_default=True,
    help="What results and baselines call the maker of the outputs.",
)
@click.option("--backend-version", metavar="VERSION", default="", help="Recorded, and matched by baselines.")
@click.option("--baseline", "baselines", metavar="FILE", multiple=True, help="Known deviations. Later files win.")
@click.option("--strict", is_flag=True, help="Also fail on baseline entries that are fixed or stale.")
@click.option("--digest", metavar="SHA256", help="Refuse any corpus but the one for which export printed this.")
@click.option("--out", metavar="DIR", type=_FOLDER, default="reports/out", show_default=True)
def command(
    *,
    corpus: Path,
    outputs: Path,
    profile: str,
    target: str,
    backend_version: str,
    baselines: tuple[str, ...],
    strict: bool,
    digest: str | None,
    out: Path,
    config: Path | None,
    **filters: tuple[str, ...],
) -> None:
    """Grade the OUTPUTS brought back for an exported CORPUS, and write the reports.

    Exits with 0 if the gate passed, 1 if it failed, 2 on bad input, and 3 if nothing was verified.
    """
    from rich.console import Console

    from opconform.arithmetic import Arithmetic
    from opconform.corpus.judge import Producer, judge
    from opconform.corpus.seal import Sealed
    from opconform.extensions import configured_catalogue
    from opconform.render.reports import write_reports
    from opconform.render.terminal import print_summary
    from opconform.results.records import Grade
    from opconform.results.store import save_results
    from opconform.runner.configuration.config import ID_PART, read_config
    from opconform.runner.scheduling.invocation import invocation

    click.get_current_context().with_resource(holding(out))
    parts = target.split("/")
    if len(parts) != 3 or not all(map(ID_PART.fullmatch, parts)):
        raise InputError(f"'{target}' is not a target", hint="write backend/mode/device, such as my-npu/graph/sim")
    entries = {it.name or name: it for name, it in read_config(config).items()}
    arithmetic = Arithmetic.read(entries[parts[0]].arithmetic if parts[0] in entries else {})
    producer = Producer(parts[0], parts[1], parts[2], backend_version, arithmetic)
    results = judge(
        Sealed(corpus, digest),
        outputs,
        producer,
        profile=Grade(profile),
        baselines=baselines,
        strict=strict,
        config=config,
        invocation=invocation(out),
        ops=configured_catalogue(config),
        **filters,
    )
    print_summary(results, Console())
    try:
        save_results(out, results)
        write_reports(results, out)
    except OSError as error:
        raise InputError(f"cannot write results here: {error.strerror}", Location(out)) from None
    sign_off(results, out)
