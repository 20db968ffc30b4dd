"""How far a run speaks for a pattern. A check that a run lacks may be gone, or may only have been left out."""

from __future__ import annotations

import os
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from opconform import shipped
from opconform.errors import InputError
from opconform.gate.patterns import is_exact
from opconform.gate.schema import SHIPPED, Recording
from opconform.gate.seen import shipped_today
from opconform.results.records import Selection
from opconform.suite.check import Tier


def case_roots(selection: Selection) -> tuple[str, ...]:
    """The run's case paths in a form that holds on another machine."""
    paths = [Path(path).resolve() for path in selection.paths] or [shipped.CASES]
    return tuple(SHIPPED if path == shipped.CASES else Path(os.path.relpath(path)).as_posix() for path in paths)


def tier_of(selection: Selection) -> Tier:
    try:
        return Tier(selection.tier)
    except ValueError:
        raise InputError(f"the results are of an unknown tier, '{selection.tier:.40}'") from None


def within(path: str, roots: Collection[str]) -> bool:
    return path in roots or (path != SHIPPED and any(Path(path).is_relative_to(root) for root in roots))


@dataclass(frozen=True)
class Reach:
    selection: Selection
    ops: Collection[str]  # those that the run selected
    recording: Recording | None

    @property
    def every_tier(self) -> bool:
        """Whether the run's tier includes the recorded one, and the standard tier, which a rule by hand may be for."""
        tier = tier_of(self.selection)
        return tier.includes(Tier.STANDARD) and (self.recording is None or tier.includes(self.recording.tier))

    @cached_property
    def every_file(self) -> bool:
        roots = case_roots(self.selection)
        return self.recording is None or all(within(path, roots) for path in self.recording.cases)

    def selects(self, glob: str) -> bool:
        """Whether the run would have had every check that the glob matches."""
        return self.selection.covers(glob) and self.every_tier and self.every_file and not self._is_deeper(glob)

    def _is_deeper(self, glob: str) -> bool:
        """Whether it names a shipped check of a higher tier. A baseline may have those beyond its recorded tier."""
        if not is_exact(glob) or SHIPPED not in case_roots(self.selection):
            return False
        tier = shipped_today(glob.partition("/")[0]).get(glob)
        return tier is not None and not tier_of(self.selection).includes(tier)

    def settles(self, glob: str) -> bool:
        """Like `selects`, but sure enough to delete by: an op that was never seen may have its cases elsewhere."""
        op = glob.partition("/")[0]
        seen = op in self.ops or (op in self.recording.ops if self.recording else False)
        return self.selects(glob) and (seen or not is_exact(op) or not self.selection.paths)
