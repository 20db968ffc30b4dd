"""Which checks a baseline has seen, so that a check which came later is not taken for a regression.

The ids of one run would fill 200 kB, so a recording names them by their difference from the first release's. That
also says what a baseline of that release saw, which lists none.
"""

from __future__ import annotations

import functools
import json
import lzma
from collections.abc import Collection, Mapping
from pathlib import Path

from opconform.gate.compress import compress
from opconform.gate.patterns import Globs, literal
from opconform.gate.schema import OWN_CASES, SHIPPED, Recording
from opconform.suite.check import Tier

_FIRST_RELEASE = Path(__file__).with_name("first-checks.json.xz")  # by op and tier, the ids without their op


@functools.cache
def _first_release() -> dict[str, dict[str, list[str]]]:
    listed: dict[str, dict[str, list[str]]] = json.loads(lzma.decompress(_FIRST_RELEASE.read_bytes()))
    return listed


@functools.cache
def _first_checks(op: str, tier: Tier) -> frozenset[str]:
    by_tier = _first_release().get(op, {})
    return frozenset(f"{op}/{rest}" for name, ids in by_tier.items() if tier.includes(Tier(name)) for rest in ids)


@functools.cache
def shipped_today(op: str) -> Mapping[str, Tier]:
    """The tier of each check that ships for an op."""
    from opconform.suite.load import load_checks  # the references are slow to import, and rarely needed here

    return {check.id: check.tier for check in load_checks(globs=[f"{literal(op)}/*"], tier=Tier.FULL)}


class Seen:
    """The checks of the ops that ran on one backend."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._ops = frozenset(recording.ops)
        self._globs: dict[str, Globs] = {}

    def _words(self, op: str) -> tuple[str, ...]:
        recording = self._recording
        if op not in self._ops:
            return ()
        if recording.checks is None and set(recording.cases) != {SHIPPED}:
            return recording.tier.value, OWN_CASES
        return (recording.checks or {}).get(op, (recording.tier.value,))

    def _listed(self, op: str) -> Globs:
        if op not in self._globs:
            self._globs[op] = Globs(f"{literal(op)}/{word}" for word in self._words(op) if "/" in word)
        return self._globs[op]

    def _by_tier(self, op: str) -> set[str]:
        return {check for tier in Tier if tier.value in self._words(op) for check in _first_checks(op, tier)}

    def __contains__(self, check: str) -> bool:
        op = check.partition("/")[0]
        words = self._words(op)
        return (
            any(check in _first_checks(op, tier) for tier in Tier if tier.value in words)
            or self._listed(op).match(check)
            or (OWN_CASES in words and check not in shipped_today(op))
        )

    def with_run(
        self, ops: Collection[str], checks: Mapping[str, Collection[str]], whole: Collection[str], tier: Tier
    ) -> dict[str, list[str]]:
        """The recording's `checks` after a run of these ops at this tier.

        Checks that were seen earlier are kept, except for an op in `whole`, of which the run had every check.
        """
        written = {}
        for op in sorted(ops):
            ids, own = set(checks.get(op, ())), False
            if op not in whole:
                ids |= {*self._by_tier(op), *self._listed(op).atoms}
                own = OWN_CASES in self._words(op)
            words = _spell(op, ids, tier) + [OWN_CASES] * own
            if words != [tier.value]:
                written[op] = words
        return written


def _spell(op: str, ids: set[str], highest: Tier) -> list[str]:
    tiers = [tier for tier in Tier if highest.includes(tier) and _first_checks(op, tier) <= ids]
    if ids == _first_checks(op, highest):
        return [highest.value]
    named = [tier for tier in tiers[-1:] if _first_checks(op, tier)]
    rest = ids.difference(*(_first_checks(op, tier) for tier in named))
    patterns = (pattern for pattern, _ in compress((literal(check), "*") for check in rest))
    return [*(tier.value for tier in named), *(pattern.partition("/")[2] for pattern in patterns)]
