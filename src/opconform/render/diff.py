"""The page of `opconform diff`: two runs compared."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from opconform.gate.decision import FAILED, decide_difference
from opconform.gate.diff import Change, Difference
from opconform.render.commands import repro_command, rerun_command
from opconform.render.overview import survey
from opconform.render.pages import fill, write_file
from opconform.render.report import distinct_headers
from opconform.render.setups import setup_differences
from opconform.results.merge import merge
from opconform.results.records import Results

_CHANGES_SHOWN = 10  # of each op; the rest are folded away, as lines of text, which keeps a page of 200,000 light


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
        sections={name: _by_target_and_op(changes) for name, changes in sections.items()},
        counts={name: Counter(change.target for change in changes) for name, changes in sections.items()},
        targets=sorted({*before.by_target, *after.by_target}),
        sides={"old": before, "new": after},
        headers={"old": distinct_headers(old), "new": distinct_headers(new)},
        scores=[{score.target: score for score in side.scores} for side in (before, after)],
        commands={"rerun": rerun_command, "repro": repro_command},
        setups=setup_differences(old, new),
        changes_shown=_CHANGES_SHOWN,
    )
    write_file(path, [page])


def _by_target_and_op(changes: Sequence[Change]) -> dict[str, list[tuple[str, list[Change]]]]:
    """The ops with the most changes come first."""
    groups: defaultdict[str, defaultdict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in changes:
        groups[change.target][change.id.partition("/")[0]].append(change)
    return {target: sorted(groups[target].items(), key=lambda it: -len(it[1])) for target in sorted(groups)}
