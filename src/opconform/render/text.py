"""A failure in plain words: what went wrong, at which element, and what to run next."""

from __future__ import annotations

from opconform.render.blame import describe_blame
from opconform.render.commands import rerun_command
from opconform.render.escape import one_line, printable
from opconform.results.records import Element, Header, Notice, Record, Status

_INDENT = " " * 6
_MESSAGE_LINES = 6
_LOG_LINES = 8
_LINE_LENGTH = 400
_HEADLINES = {
    "lost": "a recorded target is missing",
    "fixed": "a known failure now passes",
    "stale": "a baseline entry matches no check",
    "expired": "a baseline entry has expired",
    "untriaged": "a baseline entry has no reason",
    "foreign": "a baseline was recorded on another setup",
    "advisory": "an unexpected result was let pass",
    "conventions": "a convention is unsettled",
}


def describe_failure(record: Record, header: Header, likely: str = "") -> str:
    headline = f"{outcome_of(record).upper()}  {record.id}  on {record.target}"
    if brief := failure_in_brief(record):
        headline += f"  ({brief})"
    lines = [describe_element(element) for element in record.worst[:1] if not record.status.fine]
    lines += _first_lines(record.message, _MESSAGE_LINES)
    if record.blame:
        lines.append(one_line(describe_blame(record.blame), _LINE_LENGTH))
    if record.passes_under:
        lines.append(describe_explanation(record))
    if record.computed_in:
        lines.append(f"the framework computed in {record.computed_in}")
    lines += [f"log: {line[:_LINE_LENGTH]}" for line in record.log.strip().splitlines()[-_LOG_LINES:]]
    if likely:
        lines.append(f"likely cause: {likely}")
    if record.gate_note:
        lines.append(f"{record.label}: {one_line(record.gate_note, _LINE_LENGTH)}")
    if cause := header.causes.get(record.cause or ""):
        label = "baseline" if record.fails_gate or record.status.fine else record.label
        lines.append(f"{label}: {one_line(cause.reason, _LINE_LENGTH)}")
    if "in_process" not in header.extra:  # no command reaches a function in a test
        lines.append(f"rerun: {rerun_command(record, header)}")
    return printable(f"\n{_INDENT}".join([headline, *lines]))


def describe_explanation(record: Record) -> str:
    line = one_line(record.passes_under, _LINE_LENGTH)
    return f"it would pass with the arithmetic {line}; `opconform doctor -b` measures whether a backend has it"


def outcome_of(record: Record) -> str:
    """The status as reports name it: `convention` for a pass that is at fault only for the convention it follows."""
    return "convention" if record.status.fine and (record.fails_gate or record.advisory) else record.status.value


def failure_in_brief(record: Record) -> str:
    """Such as `wrong: 5 of 10 elements`; empty where the status says it all."""
    if record.status not in (Status.FAIL, Status.FLAKY) or record.kind is None:
        return ""
    if not record.bad:
        return record.kind.value
    return f"{record.kind.value}: {record.bad:,} of {counted(record.judged, 'element')}"


def describe_element(element: Element) -> str:
    index = f"[{', '.join(map(str, element.index))}]"
    place = element.output if not element.index else index if element.output == "out" else element.output + index
    parts = [", ".join(f"{name} = {value}" for name, value in element.inputs.items())] if element.inputs else []
    parts += [f"expected {element.expected}", f"got {element.got}"]
    if element.allowance != "0":
        parts.append(f"allowance {element.allowance}")
    return f"worst at {place}: {'   '.join(parts)}"


def describe_example(record: Record) -> str:
    """One line that stands for a finding."""
    if not record.worst or record.status.fine:
        return ": ".join(filter(None, (record.id, record.kind and one_line(record.message))))
    worst = record.worst[0]
    inputs = ", ".join(f"{name} = {value}" for name, value in worst.inputs.items())
    dtype = "".join(record.id.split("/")[2:3])
    return f"{dtype}: expected {worst.expected}, got {worst.got}" + (f" for {inputs}" if inputs else "")


def notice_headline(notice: Notice) -> str:
    return _HEADLINES.get(notice.topic, notice.topic)


def notice_label(notice: Notice) -> str:
    """The short label that stands before a notice's message."""
    return {"foreign": "baseline", "conventions": "conventions"}.get(notice.topic, f"baseline, {notice.topic}")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float | None) -> str:
    """Never rounds to 100% or to 0%: those two mean all and none."""
    if share is None:
        return "–"
    if share in (0, 1):
        return f"{share:.0%}"
    return f"{min(max(share, 0.001), 0.999):.1%}"


def _first_lines(text: str, limit: int) -> list[str]:
    lines = [line[:_LINE_LENGTH] for line in text.splitlines() if line.strip()]
    return lines if len(lines) <= limit else [*lines[:limit], f"… and {counted(len(lines) - limit, 'more line')}"]
