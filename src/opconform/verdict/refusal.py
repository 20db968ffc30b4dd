"""A backend that raises on every input has not refused an invalid one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from opconform.results.records import Status, Verdict
from opconform.worker.messages import Reply


@dataclass(frozen=True)
class ValidForm:
    """How a target answered valid calls of an op, by the id of each one's check. Empty if there is no such call."""

    tried: Sequence[tuple[str, Reply]]

    @property
    def runs(self) -> bool:
        return any(reply.outcome == "ok" for _, reply in self.tried)


def upheld(verdict: Verdict, valid: ValidForm) -> Verdict:
    """What is left of the verdict on a check that has only invalid inputs."""
    if verdict.status is not Status.PASS or valid.runs:
        return verdict
    if not valid.tried:
        message = "it raised, but no valid case of this op shows that it does not always"
        return replace(verdict, status=Status.SURVIVED, message=message)
    declined = (Status.UNSUPPORTED, Status.UNMAPPED)
    check, reply = min(valid.tried, key=lambda tried: tried[1].outcome in declined)
    status = Status(reply.outcome) if reply.outcome in (*declined, Status.FALLBACK) else Status.ERROR
    message = f"{reply.message}\nThat is for the valid {check}, so raising on invalid inputs is no refusal"
    return replace(verdict, status=status, message=message.strip())
