"""Why a graph fails, in words."""

from __future__ import annotations

from opconform.results.records import Blame, FaultyStep, Record

_DERIVATIVES = {"forward": "", "grad": "the gradient of ", "jvp": "the tangent of "}
_MOST_NAMED = 3


def describe_blame(blame: Blame) -> str:
    steps = [_step(step) for step in blame.steps[:_MOST_NAMED]]
    named = ", ".join(steps) + (f" and {len(blame.steps) - len(steps)} more" if len(blame.steps) > len(steps) else "")
    if blame.culprit == "op":
        return f"an op is at fault, and fails alone too: {named}"
    parts = [
        f"the combination is at fault: {f'the errors of {named} do not explain it' if named else 'no step fails alone'}"
    ]
    if blame.unoptimized:
        parts.append(
            "unoptimised it passes" if blame.unoptimized.fine else f"unoptimised it is {blame.unoptimized.value}"
        )
    if blame.passes:
        parts.append(f"it passes without {' and '.join(blame.passes)}")
    return "; ".join(parts)


def blamed_lines(record: Record) -> tuple[int, ...]:
    """Of the graph's text, counted from 0."""
    blame = record.blame
    return tuple(sorted({step.line for step in blame.steps})) if blame and blame.culprit == "op" else ()


def _step(step: FaultyStep) -> str:
    return f"{_DERIVATIVES.get(step.check, '')}{step.op} in line {step.line + 1} ({(step.kind or step.status).value})"
