"""`opconform selftest`."""

from __future__ import annotations

from pathlib import Path

import click

from opconform.cli._selection import config_option, filter_options, tier_option
from opconform.errors import InputError


@click.command()
@click.argument("ops", metavar="[OP]...", nargs=-1)
@filter_options
@tier_option()
@click.option(
    "--cases",
    "paths",
    metavar="PATH",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Try these case files in place of the shipped ones. Repeatable.",
)
@click.option("-j", "--jobs", metavar="N", type=click.IntRange(min=1), default=1, help="Ops to try at once.")
@click.option("--compare", is_flag=True, help="Also judge by the default tolerances of torch.testing and ONNX.")
@click.option("--arithmetic", is_flag=True, help="Try emulators of declared arithmetic instead, and faults in them.")
@click.option("--reported", is_flag=True, help="Plant the faults from public bug reports instead, and require no rate.")
@click.option("--json", "json_path", type=click.Path(dir_okay=False, path_type=Path), help="Write every outcome here.")
@click.option("--list-faults", is_flag=True, help="Only say what each fault is, and where it is planted.")
@config_option
def command(
    *,
    ops: tuple[str, ...],
    globs: tuple[str, ...],
    dtypes: tuple[str, ...],
    checks: tuple[str, ...],
    exclude: tuple[str, ...],
    config: Path | None,
    tier: str,
    paths: tuple[Path, ...],
    jobs: int,
    compare: bool,
    arithmetic: bool,
    reported: bool,
    json_path: Path | None,
    list_faults: bool,
) -> None:
    """Plant faults in correct kernels, and count how many the cases catch.

    An OP may be a graph, which takes the faults of a compiler. It exits with 1 if a correct kernel fails a check, if
    under 95% of float32 or of float64 faults are caught, in ops or in graphs, or if no fault could be planted.
    """
    from rich.console import Console

    from opconform.dtypes import BOOL, NUMBERS
    from opconform.selftest import declarations, output
    from opconform.selftest.campaign import SelftestSelection, run
    from opconform.selftest.rules import OURS, RIVALS
    from opconform.selftest.tally import complaints
    from opconform.suite.check import Tier

    console = Console(markup=False, highlight=False)
    if list_faults:
        output.print_faults(console, reported)
        return
    for dtype in dtypes:
        if dtype not in NUMBERS + BOOL:
            raise InputError(f"no fault is planted in {dtype}")
    if json_path and not json_path.parent.is_dir():
        raise InputError(f"cannot write {json_path}: its folder does not exist")

    rules = (OURS, *RIVALS) if compare else (OURS,)
    selection = SelftestSelection(ops, globs, dtypes, Tier(tier), paths, rules, checks, exclude, config, reported)
    if arithmetic:
        if compare or json_path:
            raise InputError("--arithmetic takes neither --compare nor --json")
        if reported:
            raise InputError("--arithmetic has faults of its own, and does not take --reported")
        tried = [it for of_one_op in declarations.run(selection, jobs) for it in of_one_op]
        if not tried:
            raise InputError("no check is selected that a declaration bears on")
        output.print_declarations(tried, console)
        found = declarations.complaints(tried)
        console.print(f"FAILED: {'; '.join(found)}" if found else "passed")
        raise SystemExit(1 if found else 0)

    outcomes = []
    with Console(stderr=True).status("planting faults") as status:
        for of_one_op in run(selection, jobs):
            outcomes += of_one_op
            status.update(f"planting faults: {sum(len(outcome.plantings) for outcome in outcomes)} so far")
    if not outcomes and reported:
        raise InputError("no reported fault is of the checks selected", hint="`--reported --list-faults` has their ops")
    if not outcomes:
        raise InputError("no check is selected", hint="`opconform list` shows the ids that -k matches")
    output.print_outcomes(outcomes, rules, console)
    if json_path:
        output.write_json(outcomes, rules, json_path, reported)
    if found := complaints(outcomes, reported):
        console.print(f"FAILED: {'; '.join(found)}")
        raise SystemExit(1)
    console.print("passed")
