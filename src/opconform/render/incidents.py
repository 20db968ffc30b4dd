"""An incident in plain words."""

from __future__ import annotations

from opconform.render.escape import one_line, printable
from opconform.results.records import Incident, Results, Standing

_LOG_LINES = 8


def describe_incident(incident: Incident, results: Results) -> str:
    """The first line is a headline."""
    label = "INCIDENT" if incident.fails_gate else "warning" if incident.warning else "known incident"
    lines = [f"{label}  {incident.id}  on {incident.target}", one_line(incident.message, 2500)]
    lines += [f"log: {line[:400]}" for line in incident.log.strip().splitlines()[-_LOG_LINES:]]
    if incident.fails_gate and incident.gate_note:
        lines.append(f"{incident.standing.value}: {one_line(incident.gate_note, 400)}")
    cause = results.runs[incident.run].header.causes.get(incident.cause or "")
    if cause and incident.standing is Standing.KNOWN:
        lines.append(f"known: {one_line(cause.reason, 400)}")
    return printable("\n      ".join(lines))
