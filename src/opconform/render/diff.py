"""The page of `opconform diff`: two runs compared."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.gate.decision import FAILED, decide_difference
from opconform.gate.diff import Change, Difference
from opconform.render.commands import repro_command, rerun_command
from opconform.render.overview import survey
from opconform.render.pages import fill, write_file
from opconform.render.report import distinct_headers
from opconform.results.merge import merge
from opconform.results.records import Results

_GROUPS_SHOWN = 400
_CHANGES_SHOWN = 10  # of each group


@dataclass(frozen=True)
class _Group:
    op: str
    backend: str
    changes: list[Change]


def write_diff_page(difference: Difference, old: Results, new: Results, path: Path) -> None:
    sections = {
        "regressed": difference.regressed,
        "fixed": difference.fixed,
        "added": difference.added,
        "removed": difference.removed,
    }
    decision = decide_difference(difference, old, new)
    old, new = (merge([side], mixed=True) for side in (old, new))
    before, after = survey(old), survey(new)
    page = fill(
        "diff.html",
        styles=("summary", "check", "diff"),
        difference=difference,
        reasons=decision.reasons,
        failed=decision.exit_code == FAILED,
        sections={name: _by_op(changes) for name, changes in sections.items()},
        counts={name: Counter(change.target for change in changes) for name, changes in sections.items()},
        targets=sorted({*before.by_target, *after.by_target}),
        sides={"old": before, "new": after},
        headers={"old": distinct_headers(old), "new": distinct_headers(new)},
        scores=[{score.target: score for score in side.scores} for side in (before, after)],
        commands={"rerun": rerun_command, "repro": repro_command},
        groups_shown=_GROUPS_SHOWN,
        changes_shown=_CHANGES_SHOWN,
    )
    write_file(path, [page])


def _by_op(changes: Sequence[Change]) -> list[_Group]:
    groups: defaultdict[tuple[str, str], list[Change]] = defaultdict(list)
    for change in changes:
        groups[change.id.partition("/")[0], change.target.partition("/")[0]].append(change)
    return sorted((_Group(*key, group) for key, group in groups.items()), key=lambda group: -len(group.changes))
