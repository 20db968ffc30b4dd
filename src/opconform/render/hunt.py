"""What a hunt tried and found. It keeps every finding and few passes, so a share of its results would mean nothing."""

from __future__ import annotations

from dataclasses import dataclass

from opconform.results.hunt import HuntResult
from opconform.results.records import Results


@dataclass(frozen=True)
class HuntView:
    target: str
    seed: str
    folder: str  # of the findings' cases and scripts
    tally: HuntResult | None  # none if its file was cut off

    @property
    def figures(self) -> dict[str, int]:
        if (it := self.tally) is None:
            return {}
        main = {"Graphs tried": it.graphs, "Ran": it.ran, "New findings": it.findings}
        rest = {"Repeats of those": it.repeats, "Known causes": it.known, "Stated limits": it.declined}
        return main | {name: count for name, count in (rest | {"Did not come back": it.lost}).items() if count}


def hunt_views(results: Results) -> list[HuntView]:
    return [
        HuntView(
            ", ".join(target for info in run.header.backends for target in info.targets),
            str(hunt.get("seed", "")),
            "".join(run.header.selection.paths[:1]),
            run.footer.hunt if run.footer else None,
        )
        for run in results.runs
        if isinstance(hunt := run.header.extra.get("hunt"), dict)
    ]
