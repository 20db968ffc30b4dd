"""summary.md, short enough for a CI job's summary or a pull request."""

from __future__ import annotations

from opconform.render.escape import markdown, markdown_block
from opconform.render.findings import Finding
from opconform.render.model import model_views
from opconform.render.overview import GateState, Overview
from opconform.render.text import counted, describe_failure, notice_label, percent
from opconform.results.records import Status

_SHOWN = 20
_MARKS = {GateState.PASSED: "✅", GateState.FAILED: "❌"}


def summary(overview: Overview) -> str:
    blocks = [f"## opconform: gate {_gate(overview.gate)}"]
    blocks += [f"> **Partial run:** {markdown(reason)}" for reason in overview.partial]
    blocks += _bullets([markdown(reason) for reason in overview.reasons])
    for hunt in overview.hunts:
        figures = "".join(f" {name}: {count:,}." for name, count in hunt.figures.items())
        blocks.append(markdown(f"A hunt on {hunt.target}, seed {hunt.seed}.") + figures)
    if overview.scored:
        blocks += [_table(overview), "Supported and conforms weigh every op equally. A baseline never raises them."]
    blocks += [f"No autodiff on {markdown(overview.no_autodiff, 1000)}."] if overview.no_autodiff else []
    blocks += [markdown_block("\n".join(line for line, _ in it.lines())) for it in model_views(overview.results)]
    red = [finding for finding in overview.findings if finding.fails_gate]
    blocks += _in_full("New or worse", [finding for finding in red if not finding.example.new_check], overview)
    blocks += _in_full("New checks that fail", [finding for finding in red if finding.example.new_check], overview)
    green = [finding for finding in overview.findings if not finding.fails_gate]
    if overview.incidents:
        blocks += ["### Incidents", *(markdown_block(text) for _, text in overview.incidents[:_SHOWN])]
    sections = {
        "Advisory": [_in_brief(finding) for finding in green if finding.example.advisory],
        "Known failures": [
            _in_brief(finding) + (f". {markdown(finding.cause.reason)}" if finding.cause else "")
            for finding in green
            if not finding.example.advisory
        ],
        "Baseline notices": [
            markdown(f"{notice_label(notice)}: {notice.message}")
            + (" **(fails the gate)**" if notice.fails_gate else "")
            for notice in sorted(overview.notices, key=lambda notice: not notice.fails_gate)
        ],
        "Unavailable": [markdown(f"{target}: {reason}") for target, reason in overview.unavailable.items()],
    }
    for heading, items in sections.items():
        blocks += [f"### {heading}", *_bullets(items)] if items else []
    return "\n\n".join(blocks) + "\n"


def _gate(state: GateState) -> str:
    return f"{state.value} {_MARKS.get(state, '⚠️')}"


def _table(overview: Overview) -> str:
    rows = [
        "| Target | Gate | New | Known | Pass | Fail | Not run | Supported | Conforms |",
        "|---|---|--:|--:|--:|--:|--:|--:|--:|",
    ]
    for score in overview.scores:
        counts = (score.new, score.known, score.statuses[Status.PASS], score.failed, score.not_run)
        cells = [markdown(score.target), _gate(overview.gate_of(score)), *(f"{count:,}" for count in counts)]
        conforms = percent(score.conforms.value) + (f" ({markdown(score.arithmetic)})" if score.arithmetic else "")
        rows.append(f"| {' | '.join([*cells, percent(score.supported.value), conforms])} |")
    if overview.fails_as_a_whole:
        rows.append(f"| the run as a whole | {_gate(overview.gate)} |{' |' * 7}")
    return "\n".join(rows)


def _in_brief(finding: Finding) -> str:
    return f"{markdown(finding.example.backend)}, {markdown(finding.title)} ({counted(len(finding.records), 'check')})"


def _in_full(heading: str, new: list[Finding], overview: Overview) -> list[str]:
    blocks = [f"### {heading}"] if new else []
    for finding in new[:_SHOWN]:
        example = finding.example
        checks = counted(len(finding.records), "check")
        blocks.append(f"**{markdown(finding.title)}** ({checks} on {markdown(', '.join(finding.targets))})")
        blocks.append(markdown_block(describe_failure(example, overview.header_of(example), finding.likely)))
    if rest := new[_SHOWN:]:
        blocks.append(f"… and {counted(len(rest), 'more finding')}: see report.html")
    return blocks


def _bullets(items: list[str]) -> list[str]:
    if len(items) > _SHOWN:
        items = [*items[:_SHOWN], f"… and {len(items) - _SHOWN:,} more: see report.html"]
    return ["\n".join(f"- {item}" for item in items)] if items else []
