"""Tell whether a failure has a cause that is known already: from this hunt, or from a baseline."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from opconform.gate.assess import Gate
from opconform.gate.baseline import Claim
from opconform.repro.attempts import Finding
from opconform.results.records import Header, Kind, Status

_PARTICULARS = re.compile(r"0x[0-9a-f]+|b?float\d+|u?int\d+|\[[^\]]*\]|\{[^}]*\}|'[^']*'|\d+", re.IGNORECASE)
_OF_VALUES = (Kind.INACCURATE, Kind.WRONG, Kind.SPECIAL, Kind.INCONSISTENT)


@dataclass(frozen=True)
class Cause:
    symptom: str
    ops: frozenset[str]
    order: int
    words: str = ""  # of an error
    passes: tuple[str, ...] = ()

    @classmethod
    def of(cls, finding: Finding) -> Cause:
        verdict, check = finding.verdict, finding.check
        words = _PARTICULARS.sub("", verdict.message)[:160] if verdict.status is Status.ERROR else ""
        passes = verdict.blame.passes if verdict.blame else ()
        return cls(symptom_of(verdict.status, verdict.kind), frozenset(check.bindings), check.kind.order, words, passes)

    def explains(self, other: Cause) -> bool:
        """Once shrunk, a cause holds only the ops that it needs, so a graph that has them all may well share it."""
        if self.symptom != other.symptom:
            return False
        if self.passes and other.passes:
            return self.passes == other.passes
        if self.words and self.words == other.words:
            return True
        return self.order <= other.order and self.ops <= other.ops and (len(self.ops) > 1 or self.ops == other.ops)


def symptom_of(status: Status, kind: Kind | None) -> str:
    return "values" if kind in _OF_VALUES else (kind or status).value


@dataclass
class Causes:
    gate: Gate
    header: Header
    target: str
    found: list[Cause] = field(default_factory=list)

    def is_found(self, finding: Finding) -> bool:
        cause = Cause.of(finding)
        return any(earlier.explains(cause) for earlier in self.found)

    def claim_on(self, finding: Finding) -> Claim | None:
        """A rule that expects such a failure of the same op or pattern, in any case and dtype."""
        check, cause = finding.check, Cause.of(finding)
        for layer in reversed(self.gate.layers):
            for claim in layer.claims:
                rule = claim.rule
                alike = rule.status and symptom_of(rule.status, rule.kind) == cause.symptom
                if alike and claim.applies(self.target, self.header):
                    parts = (glob.split("/") for glob in rule.check_globs.atoms)
                    if any(it[0] == check.op and it[-1] in ("*", "forward", check.kind.value) for it in parts):
                        return claim
        return None
