"""What a hunt learns of its target as it goes: what that lacks, what fails for known causes, and which kernels ran."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from opconform.results.records import Status, Verdict
from opconform.suite.check import Check

_PATIENCE = 3  # refusals, with no run, before an op is taken to be lacking in a dtype
_SECOND_CHANCE = 0.03  # a graph may have been refused for another of its ops
_MOST_KERNELS = 20_000
_RESTART = 20  # checks that could have run in the time that a crash costs
_LEAST_SHARE = 0.1  # of its usual turns, for an op with known defects: it may have others too

Use = tuple[str, str, int]  # an op or a pattern, a dtype, and the order of the derivative


@dataclass
class Steering:
    kernels: set[str] = field(default_factory=set)
    _refused: Counter[Use] = field(default_factory=Counter)
    _ran: Counter[Use] = field(default_factory=Counter)
    _wasted: Counter[Use] = field(default_factory=Counter)

    def avoids(self, check: Check, dice: Random) -> bool:
        uses, chance = _uses(check), dice.random()
        if any(self._refused[use] >= _PATIENCE and not self._ran[use] for use in uses):
            return chance > _SECOND_CHANCE
        return chance > max(_LEAST_SHARE, min(1 - self._wasted[use] / (self._ran[use] + 1) for use in uses))

    def learn(self, check: Check, verdict: Verdict) -> bool:
        """Tells whether a kernel ran that had not before."""
        (self._ran if verdict.status.executed else self._refused).update(_uses(check))
        new = {re.sub(r"\d+", "", kernel) for kernel in verdict.kernels or ()} - self.kernels
        if len(self.kernels) < _MOST_KERNELS:
            self.kernels |= new
        return bool(new)

    def wasted(self, name: str, dtype: str, order: int, status: Status) -> None:
        """An op or a pattern failed for a cause that is known."""
        self._wasted[name, dtype, order] += _RESTART if status in (Status.CRASH, Status.TIMEOUT) else 1


def _uses(check: Check) -> list[Use]:
    return [(name, check.dtype, check.kind.order) for name in {check.op, *check.bindings}]
