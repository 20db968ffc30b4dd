"""What every report says first, worked out once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from opconform.gate import conventions, portable
from opconform.gate.decision import FAILED, PASSED, decide
from opconform.render.findings import Finding, find
from opconform.render.hunt import HuntView, hunt_views
from opconform.render.incidents import describe_incident
from opconform.render.scores import Score, declared_arithmetic, score
from opconform.render.text import counted
from opconform.results.records import ANY, Header, Incident, Notice, Record, Results


class GateState(str, Enum):
    PASSED = "passed"
    FAILED = "failed"
    PARTIAL = "incomplete"
    UNVERIFIED = "not verified"


@dataclass(frozen=True)
class Overview:
    results: Results
    gate: GateState
    reasons: tuple[str, ...]  # why the gate did not pass
    partial: tuple[str, ...]  # why the results are not whole; empty if they are
    unavailable: dict[str, str]  # target: reason
    notices: tuple[Notice, ...]
    by_target: dict[str, list[Record]]
    scores: tuple[Score, ...]
    findings: tuple[Finding, ...]
    too_lenient: frozenset[str] = frozenset()  # targets with more advisory results than may pass

    @property
    def baselined(self) -> bool:
        return any(run.header.baselines for run in self.results.runs)

    @property
    def hunts(self) -> list[HuntView]:
        return hunt_views(self.results)

    @property
    def scored(self) -> bool:
        """Whether there is a table of scores to show. A hunt has none."""
        return bool(self.scores) and len(self.hunts) < len(self.results.runs)

    @property
    def incidents(self) -> list[tuple[Incident, str]]:
        """Each with its description, those that fail the gate first."""
        incidents = sorted(self.results.incidents, key=lambda incident: not incident.fails_gate)
        return [(incident, describe_incident(incident, self.results)) for incident in incidents]

    def header_of(self, record: Record) -> Header:
        return self.results.runs[record.run].header

    def gate_of(self, target: Score) -> GateState:
        if target.new or self.also_against(target.target):
            return GateState.FAILED
        if self.partial:
            return GateState.PARTIAL
        return GateState.PASSED if target.executed else GateState.UNVERIFIED

    def also_against(self, target: str) -> list[str]:
        """What fails a target's gate, besides its new failures."""
        own = (target, f"{target.partition('/')[0]}/{ANY}/{ANY}")
        found = ["an incident" for it in self.results.incidents if it.fails_gate and it.target in own]
        found += [f"a {it.topic} entry" for it in self.notices if it.fails_gate and target in it.targets]
        return list(dict.fromkeys(found + ["too many advisory"] * (target in self.too_lenient)))

    @property
    def fails_as_a_whole(self) -> bool:
        """Whether the gate failed although every target passed, as when a target is lost."""
        return self.gate is not GateState.PASSED and {*map(self.gate_of, self.scores)} == {GateState.PASSED}

    @property
    def hardware(self) -> dict[str, str]:
        """By target, where an adapter names it."""
        infos = (info for run in self.results.runs for info in run.header.backends)
        return {target: name for info in infos for target, name in info.hardware.items()}

    @property
    def no_autodiff(self) -> str:
        """The targets that have none, and what that leaves out. Empty if all have."""
        lacking = [it for it in self.scores if it.unasked]
        most = max((it.unasked for it in lacking), default=0)
        left_out = f"{counted(most, 'check')} of derivatives, left out of every figure"
        return f"{', '.join(it.target for it in lacking)}: {left_out}" if lacking else ""


def survey(results: Results) -> Overview:
    backends = [backend for run in results.runs for backend in run.header.backends]
    planned = [target for backend in backends for target in backend.targets]
    grouped: defaultdict[str, list[Record]] = defaultdict(list, {target: [] for target in planned})
    for record in results.records:
        grouped[record.target].append(record)
    by_target = dict(sorted(grouped.items(), key=lambda item: item[0].split("/")))
    causes = {key: cause for run in results.runs for key, cause in run.header.causes.items()}
    decision, arithmetic = decide(results), declared_arithmetic(results)
    notices = [notice for run in results.runs if run.footer for notice in run.footer.notices]
    return Overview(
        results=results,
        gate={PASSED: GateState.PASSED, FAILED: GateState.FAILED}.get(decision.exit_code, GateState.UNVERIFIED),
        reasons=tuple(decision.reasons),
        partial=tuple(dict.fromkeys(_why_partial(results))),
        unavailable={
            target: reason
            for backend in backends
            for target, reason in backend.unavailable.items()
            if not by_target.get(target)
        },
        notices=tuple(dict.fromkeys([*notices, *conventions.disagreements(results.records)])),
        by_target=by_target,
        scores=tuple(score(target, records, arithmetic.get(target, "")) for target, records in by_target.items()),
        findings=tuple(find(results.records, causes)),
        too_lenient=frozenset(target for target, _ in portable.excess(results.records)),
    )


def _why_partial(results: Results) -> Iterator[str]:
    for run in results.runs:
        if not run.complete:
            yield (run.footer.interruption or "it did not finish") if run.footer else "its results file was cut off"
    yield from (f"shard {shard} is missing" for shard in results.missing_shards)
