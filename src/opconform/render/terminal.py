"""The end of a run, in the terminal: failures, a line per target, and the gate."""

from __future__ import annotations

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.render.escape import one_line
from opconform.render.findings import Finding
from opconform.render.model import model_views
from opconform.render.overview import GateState, Overview, survey
from opconform.render.text import counted, describe_failure, notice_label, outcome_of, percent
from opconform.results.records import Results, Status
from opconform.worker import HOST

_FINDINGS_SHOWN = 12
_NOTICES_SHOWN = 10
_WIDEST = 200
_STYLES = {GateState.PASSED: "green", GateState.FAILED: "red"}


def print_summary(results: Results, console: Console) -> None:
    overview = survey(results)
    _print_findings(overview, console)
    for view in model_views(results):
        console.print()
        for text, style in view.lines():
            console.print(Text(text, style), soft_wrap=True)
    for incident, text in overview.incidents:
        console.print(Text(f"\n{text}", "" if incident.fails_gate else "yellow"), soft_wrap=True)
    if overview.scored:
        console.print()
        console.print(_fitted_table(overview, console), crop=False)
        console.print()
    for line in _remarks(overview):
        console.print(line, soft_wrap=True)


def _print_findings(overview: Overview, console: Console) -> None:
    new = [finding for finding in overview.findings if finding.fails_gate]
    for finding in new[:_FINDINGS_SHOWN]:
        console.print()
        console.print(_describe(finding, overview), soft_wrap=True)
    if rest := new[_FINDINGS_SHOWN:]:
        checks = counted(sum(len(finding.records) for finding in rest), "check")
        console.print(Text(f"\n… and {counted(len(rest), 'more finding')} ({checks}): see report.html"))


def _describe(finding: Finding, overview: Overview) -> Text:
    example = finding.example
    text = Text(describe_failure(example, overview.header_of(example), finding.likely))
    text.stylize("bold red", 0, len(outcome_of(example)))
    if alike := len(finding.records) - 1:
        ops = f", in {one_line(finding.group.ops)}" if finding.group.ops != example.op else ""
        text.append(f"\n      and {alike:,} more like it on {one_line(', '.join(finding.targets))}{ops}", "dim")
    return text


def _fitted_table(overview: Overview, console: Console) -> Table:
    """A log has no width to keep to. A narrow terminal does without a column rather than fold the targets' names."""
    table = _table(overview)
    width = console.measure(table, options=console.options.update(max_width=_WIDEST)).maximum
    if not console.is_terminal:
        table.width = width
    elif width > console.width:
        table.columns = [column for column in table.columns if column.header != "not run"]
    return table


def _table(overview: Overview) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1), collapse_padding=True)
    table.add_column("target", overflow="fold")
    for heading in ("pass", "fail", "not run", "supported", "conforms", "new"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("gate", no_wrap=True)
    for score in overview.scores:
        state = overview.gate_of(score)
        table.add_row(
            Text(one_line(score.target)),
            *(f"{count:,}" for count in (score.statuses[Status.PASS], score.failed, score.not_run)),
            percent(score.supported.value),
            percent(score.conforms.value) + "*" * bool(score.arithmetic),
            Text(f"{score.new:,}", "red" if score.new else ""),
            Text(state.value, _STYLES.get(state, "yellow")),
        )
    if overview.fails_as_a_whole:
        table.add_row("the run as a whole", *[""] * 6, Text(overview.gate.value, _STYLES.get(overview.gate, "yellow")))
    return table


def _remarks(overview: Overview) -> list[Text]:
    lines = [
        _labelled(f"* arithmetic of {it.target}", it.arithmetic, "yellow") for it in overview.scores if it.arithmetic
    ]
    lines += [
        _labelled(f"hardware of {target}", name, "yellow" if name == HOST else "dim")
        for target, name in overview.hardware.items()
    ]
    lines += [_labelled("no autodiff", overview.no_autodiff, "dim")] if overview.no_autodiff else []
    lines += [_labelled("unavailable", f"{target}: {why}", "yellow") for target, why in overview.unavailable.items()]
    notices = sorted(overview.notices, key=lambda notice: not notice.fails_gate)
    for notice in notices[:_NOTICES_SHOWN]:
        lines.append(_labelled(notice_label(notice), notice.message, "red" if notice.fails_gate else "yellow"))
    if rest := notices[_NOTICES_SHOWN:]:
        lines.append(Text(f"… and {counted(len(rest), 'more notice')}: see report.html"))
    if survived := sum(score.statuses[Status.SURVIVED] for score in overview.scores):
        lines.append(_labelled("survived", f"{counted(survived, 'check')} with an open result, not scored", "dim"))
    if known := sum(score.known for score in overview.scores):
        lines.append(_labelled("known", f"{counted(known, 'failure')} that the baseline expects", "dim"))
    if advisory := sum(score.advisory for score in overview.scores):
        lines.append(
            _labelled("advisory", f"{counted(advisory, 'result')} that the baseline does not expect", "yellow")
        )
    lines += [_labelled("PARTIAL RUN", reason, "bold yellow") for reason in overview.partial]
    lines.append(Text(f"Gate {overview.gate.value}", f"bold {_STYLES.get(overview.gate, 'yellow')}"))
    return lines + [Text(f"  {one_line(reason, 500)}") for reason in overview.reasons]


def _labelled(label: str, message: str, style: str) -> Text:
    return Text.assemble((f"{one_line(label)}: ", style), one_line(message, 500))
