"""The tables, and the JSON file."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from opconform.results.atomic import replace_file
from opconform.selftest import declarations
from opconform.selftest.faults.catalogue import all_faults
from opconform.selftest.graphs.fault import graph_faults
from opconform.selftest.outcome import Alarm, OpScore
from opconform.selftest.random.faults import DRAWING, RANDOM_FAULTS
from opconform.selftest.reported.report import reported_faults
from opconform.selftest.rules import OURS
from opconform.selftest.styles import KERNELS
from opconform.selftest.tally import GROUPS, Tally, complaints, group_of, tally


def print_faults(console: Console, reported: bool = False) -> None:
    for fault in reported_faults() if reported else all_faults():
        console.print(f"{fault.name}\n  {fault.doc}\n  planted in: {fault.scope.rule}")
    for of_graphs in () if reported else graph_faults():
        console.print(f"{of_graphs.name}\n  {of_graphs.doc}\n  planted in: {of_graphs.where}")
    for of_draws in () if reported else RANDOM_FAULTS:
        console.print(f"{of_draws.name}\n  {of_draws.doc}\n  planted in: {of_draws.where}")


def print_outcomes(outcomes: Sequence[OpScore], rules: Sequence[str], console: Console) -> None:
    of_ops, of_graphs = [it for it in outcomes if not it.is_graph], [it for it in outcomes if it.is_graph]
    for noun, its, faults in (("op", of_ops, all_faults() + reported_faults()), ("graph", of_graphs, graph_faults())):
        if its:
            console.print(_by_op(its, noun))
            console.print(_by_fault(its, [fault.name for fault in faults] + [it.name for it in RANDOM_FAULTS]))
    _print_misses(outcomes, console)
    for alarm in (alarm for outcome in outcomes for alarm in outcome.alarms if alarm.rule == OURS):
        console.print(_described(alarm), soft_wrap=True)
    if stand_ins := sorted({outcome.op for outcome in of_ops} - KERNELS.keys() - set(DRAWING)):
        console.print(f"no kernel of their own, so the rounded reference stood in: {', '.join(stand_ins)}")
    console.print(_totals(outcomes, _groups(outcomes), rules))


def print_declarations(tried: Sequence[declarations.Tried], console: Console) -> None:
    table = _table("Under each declaration", "arithmetic", "caught", "false alarms")
    for arithmetic in declarations.DECLARATIONS:
        outcomes = [outcome for declared, outcome in tried if declared == arithmetic]
        missed = [f"missed  {name}  in {it.dtype}: {it.op}" for it in outcomes for name in declarations.missed(it)]
        alarms = [_described(alarm) for it in outcomes for alarm in it.alarms]
        for line in missed + alarms:
            console.print(f"{line}  ({arithmetic})", soft_wrap=True)
        planted, correct = sum(len(it.plantings) for it in outcomes), sum(it.correct for it in outcomes)
        if outcomes:
            table.add_row(str(arithmetic), f"{planted - len(missed)}/{planted}", f"{len(alarms)}/{correct}")
    console.print(table)


def _described(alarm: Alarm) -> str:
    return f"FALSE ALARM  {alarm.check}  on the {alarm.style} kernel: {alarm.reason}"


def write_json(outcomes: Sequence[OpScore], rules: Sequence[str], path: Path, reported: bool = False) -> None:
    document = {
        "format": 1,
        "complaints": complaints(outcomes, reported),
        "totals": {rule: {group: asdict(tally(outcomes, group, rule)) for group in GROUPS} for rule in rules},
        "outcomes": [asdict(outcome) for outcome in outcomes],
    }
    replace_file(path, [json.dumps(document, indent=1).encode(), b"\n"])


def _table(title: str, first: str, *numeric: str) -> Table:
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD)
    table.add_column(first, overflow="fold")
    for heading in numeric:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _caught(counts: Tally) -> str:
    return f"{counts.caught}/{counts.planted}" if counts.planted else "-"


def _groups(outcomes: Sequence[OpScore]) -> list[str]:
    return [group for group in GROUPS if group in map(group_of, outcomes)]


def _by_op(outcomes: Sequence[OpScore], noun: str) -> Table:
    groups = _groups(outcomes)
    table = _table(f"Caught, by {noun}", noun, *(group.split()[-1] for group in groups), "apart")
    for op in dict.fromkeys(outcome.op for outcome in outcomes):
        its = [outcome for outcome in outcomes if outcome.op == op]
        table.add_row(op, *(_caught(tally(its, group)) for group in groups), str(sum(len(one.apart) for one in its)))
    return table


def _by_fault(outcomes: Sequence[OpScore], faults: Sequence[str]) -> Table:
    groups = _groups(outcomes)
    table = _table("Caught, by fault", "fault", *(group.split()[-1] for group in groups), "apart")
    for fault in faults:
        counts = [tally(outcomes, group, fault=fault) for group in groups]
        if any(one.planted for one in counts):
            table.add_row(fault, *map(_caught, counts), str(sum(one.apart.count(fault) for one in outcomes)))
    return table


def _print_misses(outcomes: Sequence[OpScore], console: Console) -> None:
    missed: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for outcome in outcomes:
        for planting in outcome.plantings:
            if planting.caught_by[OURS] is None:
                spot = f"{outcome.op} at {planting.place}" if planting.place else outcome.op
                missed[planting.fault][spot].append(outcome.dtype)
    for fault, by_op in sorted(missed.items()):
        alike: dict[str, list[str]] = defaultdict(list)
        for op, dtypes in by_op.items():
            alike[", ".join(dtypes)].append(op)
        for where, ops in alike.items():
            console.print(f"missed  {fault}  in {where}: {', '.join(ops)}", soft_wrap=True)


def _totals(outcomes: Sequence[OpScore], groups: Sequence[str], rules: Sequence[str]) -> Table:
    table = _table("Totals", "rule", "dtypes", "caught", "rate", "false alarms")
    for rule in rules:
        for group in groups:
            counts = tally(outcomes, group, rule)
            # Rounded down, so that a rate that fails never reads as one that passes.
            rate = f"{1000 * counts.caught // counts.planted / 10}%" if counts.planted else "-"
            table.add_row(rule, group, _caught(counts), rate, f"{counts.false_alarms}/{counts.correct}")
    return table
