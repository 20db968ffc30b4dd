"""What some results cover, which is all that an update may change."""

from __future__ import annotations

import fnmatch
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from opconform.gate import portable
from opconform.gate.baseline import Claim
from opconform.gate.compress import Point
from opconform.gate.patterns import literal
from opconform.gate.reach import Reach, case_roots, tier_of, within
from opconform.gate.schema import Recording
from opconform.gate.seen import Seen
from opconform.results.records import Header, Results
from opconform.suite.check import Tier


class Coverage:
    def __init__(self, results: Results, recorded: Mapping[str, Recording]) -> None:
        self.results, self.recorded = results, recorded
        self.points = {(record.id, record.target) for record in results.records}
        self.headers = {record.target: results.runs[record.run].header for record in results.records}
        self._known_targets = {*self.headers, *(target for it in recorded.values() for target in it.targets)}
        for run in () if results.missing_shards else results.runs:
            for info in run.header.backends:
                self._known_targets.update(info.targets, info.unavailable)
        checks: dict[Point, list[str]] = defaultdict(list)
        for record in results.records:
            checks[record.op, record.target].append(record.id)
        self._reaches: dict[str, list[Reach]] = defaultdict(list)
        for target, header in self._whole_targets() if results.complete else ():
            ops = {op for op, on in checks if on == target}
            self._reaches[target].append(Reach(header.selection, ops, recorded.get(target.partition("/")[0])))
        self.universe = {
            (op, target): ids
            for (op, target), ids in checks.items()
            if any(reach.selects(f"{literal(op)}/*") for reach in self._reaches[target])
        }

    def _whole_targets(self) -> Iterator[tuple[str, Header]]:
        """Those on which a run had all its checks. pytest can pick other checks for each, as `--lf` does."""
        for position, run in enumerate(self.results.runs):
            checks = {record.id for record in self.results.records if record.run == position}
            for target in (target for info in run.header.backends for target in info.targets):
                if target in self.headers and all((check, target) in self.points for check in checks):
                    yield target, run.header

    def settles(self, claim: Claim, glob: str, target_glob: str) -> bool:
        """Whether the results have every check and target that these two globs of the claim match."""
        targets = [target for target in self._known_targets if fnmatch.fnmatchcase(target, target_glob)]
        return bool(targets) and all(
            target in self.headers
            and claim.applies(target, self.headers[target])
            and ((glob, target) in self.points or any(reach.settles(glob) for reach in self._reaches[target]))
            for target in targets
        )

    def recordings(self) -> dict[str, dict[str, Any]]:
        """The `recorded` section for the backends of these results. What earlier updates saw is kept."""
        by_backend = {target.partition("/")[0]: header for target, header in sorted(self.headers.items())}
        return {backend: self._recording(backend, header) for backend, header in by_backend.items()}

    def _recording(self, backend: str, header: Header) -> dict[str, Any]:
        before = self.recorded.get(backend) or Recording(tier=Tier.SMOKE, cases=())
        records = [record for record in self.results.records if record.backend == backend]
        selections = [self.results.runs[position].header.selection for position in {it.run for it in records}]
        roots = {root for selection in selections for root in case_roots(selection)}
        tier = max([before.tier, *map(tier_of, selections)], key=list(Tier).index)
        ops = {*before.ops, *(record.op for record in records if record.status.executed)}
        checks: dict[str, set[str]] = defaultdict(set)
        for record in records:
            checks[record.op].add(record.id)
        whole = {op for op, target in self.universe if target.partition("/")[0] == backend}
        infos = [info for run in self.results.runs for info in run.header.backends if info.name == backend]
        ran = {record.target for record in records}
        tables = {target: table for info in infos for target, table in info.arithmetic.items() if target in ran}
        arithmetic = dict(sorted((before.arithmetic | tables).items()))
        named = {target: name for info in infos for target, name in info.hardware.items() if target in ran}
        return portable.platform(header, backend) | {
            "hardware": dict(sorted((before.hardware | named).items())),
            "profile": header.profile.value,
            **({"arithmetic": arithmetic} if arithmetic else {}),
            "tier": tier.value,
            "cases": sorted({*before.cases, *(root for root in roots if not within(root, before.cases))}),
            "targets": sorted({*before.targets, *(record.target for record in records)}),
            "ops": sorted(ops),
            "checks": Seen(before).with_run(ops, checks, whole, tier),
        }
