"""What a hunt learns about its target as it goes: what that lacks, and which kernels it has been seen to run."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from opconform.results.records import Verdict
from opconform.suite.check import Check

_PATIENCE = 3  # refusals, with no run, before an op is taken to be lacking in a dtype
_SECOND_CHANCE = 0.03  # a graph may have been refused for another of its ops
_MOST_KERNELS = 20_000


@dataclass
class Steering:
    kernels: set[str] = field(default_factory=set)
    _refused: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    _ran: set[tuple[str, str, int]] = field(default_factory=set)

    def avoids(self, check: Check, dice: Random) -> bool:
        lacking = any(self._refused[use] >= _PATIENCE and use not in self._ran for use in _uses(check))
        return dice.random() > _SECOND_CHANCE and lacking

    def learn(self, check: Check, verdict: Verdict) -> bool:
        """Tells whether a kernel ran that had not before."""
        (self._ran if verdict.status.executed else self._refused).update(_uses(check))
        new = {re.sub(r"\d+", "", kernel) for kernel in verdict.kernels or ()} - self.kernels
        if len(self.kernels) < _MOST_KERNELS:
            self.kernels |= new
        return bool(new)


def _uses(check: Check) -> list[tuple[str, str, int]]:
    return [(op, check.dtype, check.kind.order) for op in check.bindings]
