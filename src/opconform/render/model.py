"""What `opconform model` found: in words, and as error over allowance along the model."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from opconform.render.blame import describe_blame
from opconform.render.commands import replay_command, repro_command
from opconform.render.escape import one_line
from opconform.render.text import counted, failure_in_brief
from opconform.results.model import Culprit, ModelResult, WindowResult
from opconform.results.records import Header, Record, Results, Status

LOWEST, HIGHEST = -3, 3  # the decades of error over allowance that a plot shows
_COLUMNS = 72
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MOST_LISTED = 12


@dataclass(frozen=True)
class Bar:
    """A window in the plot. Its place and its height are shares of the whole."""

    window: WindowResult
    start: float
    width: float
    height: float

    @property
    def fails(self) -> bool:
        return self.window.status != Status.PASS


@dataclass(frozen=True)
class WrongNodes:
    culprit: Culprit
    symptom: str
    command: str  # that shows it again
    place: float  # along the plot

    @property
    def title(self) -> str:
        named = [
            f"{one_line(name)} ({one_line(op)})" for name, op in zip(self.culprit.nodes, self.culprit.ops, strict=True)
        ]
        return f"{', '.join(named[:-1])} and {named[-1]} together" if named[1:] else named[0]


@dataclass(frozen=True)
class ModelView:
    model: ModelResult
    bars: list[Bar]
    wrong: list[WrongNodes]

    @property
    def coverage(self) -> str:
        model = self.model
        share = f" ({math.floor(1000 * model.judged / model.computing) / 10:g}%)" if model.computing else ""
        text = f"{model.judged:,} of {counted(model.computing, 'computing node')} judged{share}"
        text += f", in {counted(len(model.windows), 'window')}"
        text += f" compiled as {counted(model.programs, 'program')}" if model.programs < len(model.windows) else ""
        verb = "works" if model.folded == 1 else "work"
        return text + (f"; {model.folded:,} more {verb} out sizes and constants" if model.folded else "")

    @property
    def setting(self) -> str:
        model = self.model
        inputs = ", ".join(
            f"{one_line(name)} {form}" for name, form in itertools.islice(model.inputs.items(), _MOST_LISTED)
        )
        nodes = "the model's own nodes" if model.own_nodes else "our translation of the nodes"
        weights = (
            f"{'random' if model.random_weights else 'its'} weights {'fed' if model.weights_fed else 'as constants'}"
        )
        source = "Generated" if model.generated else "Given"
        return f"The backend got {nodes}, with {weights}." + (f" {source} inputs: {inputs}." if inputs else "")

    @property
    def remarks(self) -> list[str]:
        located = {culprit.window for culprit in self.model.culprits}
        remarks = [
            f"{bar.window.id} fails, but no part of it did so again in a new worker"
            for bar in self.bars
            if bar.fails and bar.window.id not in located
        ]
        if count := self.model.invented:
            remarks.append(f"random values stand in for the results of {counted(count, 'node')} that nothing could run")
        return remarks

    def lines(self) -> Iterator[tuple[str, str]]:
        """For the terminal and for Markdown, each with a style."""
        yield f"{one_line(self.model.file)} on {one_line(self.model.target)}: {self.coverage}", "bold"
        yield self.setting, "dim"
        yield from self._chart()
        for at, wrong in enumerate(self.wrong[:_MOST_LISTED]):
            yield f"{'Also wrong' if at else 'First wrong node'}: {wrong.title}", "bold red"
            yield from ((f"      {one_line(text, 1000)}", "") for text in (wrong.symptom, wrong.command) if text)
        if rest := self.wrong[_MOST_LISTED:]:
            yield f"… and {len(rest):,} more: see report.html", ""
        for it in self.model.unjudged[:_MOST_LISTED]:
            yield (
                f"Not judged: {it.count:,} × {one_line(it.op)}, as {one_line(it.nodes[0], 80)}: {one_line(it.reason)}",
                "yellow",
            )
        if others := self.model.unjudged[_MOST_LISTED:]:
            yield f"… and {counted(sum(it.count for it in others), 'more node')}: see report.html", "yellow"
        yield from ((remark, "yellow") for remark in self.remarks)

    def _chart(self) -> Iterator[tuple[str, str]]:
        """A row for each decade. A column shows the worst window that it overlaps."""
        if not self.bars:
            return
        heights = [
            max(
                it.height
                for it in self.bars
                if it.start < (at + 1) / _COLUMNS and at / _COLUMNS < it.start + it.width - 1e-9
            )
            * (HIGHEST - LOWEST)
            for at in range(_COLUMNS)
        ]
        yield "Error over allowance, from the first node to the last:", ""
        for row in reversed(range(max(math.ceil(max(heights)), -LOWEST))):
            cells = "".join(_EIGHTHS[min(max(math.ceil(8 * (height - row)), row == 0), 8)] for height in heights)
            yield f"{10.0 ** (LOWEST + row + 1):>6g} ┤{cells}".rstrip(), "red" if LOWEST + row >= 0 else "green"


def model_views(results: Results) -> list[ModelView]:
    records = {(record.id, record.target): record for record in results.records}
    views = []
    for header, model in ((run.header, run.footer and run.footer.model) for run in results.runs):
        if not model:
            continue
        total = sum(window.nodes for window in model.windows)
        starts = itertools.accumulate((window.nodes for window in model.windows), initial=0)
        bars = {
            it.id: Bar(it, start / total, it.nodes / total, _height(it))
            for it, start in zip(model.windows, starts, strict=False)
        }
        wrong = [
            _wrong(it, records[it.id, model.target], header, bars[it.window].start + (it.offset + 0.5) / total)
            for it in model.culprits
            if (it.id, model.target) in records and it.window in bars
        ]
        views.append(ModelView(model, list(bars.values()), wrong))
    return views


def _height(window: WindowResult) -> float:
    fails = window.status != Status.PASS
    if fails and (window.error is None or window.error <= 1):
        return 1.0
    return min(max((math.log10(window.error or 10.0**LOWEST) - LOWEST) / (HIGHEST - LOWEST), 0.0), 1.0)


def _wrong(culprit: Culprit, record: Record, header: Header, place: float) -> WrongNodes:
    symptom = [failure_in_brief(record) or record.status.value, *record.message.strip().splitlines()[:1]]
    if record.error and record.error > 1:
        symptom.append(f"up to {float(f'{record.error:.3g}'):,g} times the allowance")
    symptom += [describe_blame(record.blame)] if record.blame and culprit.nodes[1:] else []
    if culprit.case_fails:
        command = repro_command(record, header)
    else:
        symptom.append("only the model's own nodes fail: their case, which is our translation, does not")
        command = replay_command(record, header, culprit.excerpt) if culprit.excerpt else ""
    return WrongNodes(culprit, "; ".join(symptom), command, place)
