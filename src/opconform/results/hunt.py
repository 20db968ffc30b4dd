"""What `opconform hunt` adds to a results file. Its `check` lines are only a sample of the graphs that it tried."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class HuntResult:
    graphs: int = 0
    ran: int = 0
    findings: int = 0
    repeats: int = 0  # failures with the cause of a finding
    known: int = 0  # and with one that a baseline has
    declined: int = 0  # errors that state a limit
    lost: int = 0  # failures that did not come back
