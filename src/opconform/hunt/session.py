"""A whole hunt: generate, run, and keep one small case for each cause."""

from __future__ import annotations

import contextlib
import itertools
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from threading import Event

from opconform.extensions import configured_catalogue
from opconform.hunt.causes import Cause, Causes
from opconform.hunt.generator import Generator, Lead
from opconform.hunt.sources import Sources
from opconform.hunt.steering import Steering
from opconform.reference.composite import is_graph
from opconform.render.blame import describe_blame
from opconform.repro.attempts import Finding, Prober
from opconform.repro.session import NoRepro, Writer
from opconform.results.merge import is_news
from opconform.results.records import Footer, Header, Incident, Record, Results, Run, Standing, Status
from opconform.results.store import ResultsWriter
from opconform.runner.attempt import Place
from opconform.runner.options import RunOptions
from opconform.runner.plan import Plan, make_plan
from opconform.runner.session import open_results
from opconform.runner.supervisor import GivenUp
from opconform.suite.load import corpus_hash
from opconform.verdict.steps import lone_steps
from opconform.verdict.trial import Trial

FINDINGS = "findings"
_CHUNK = 16
_TRACED = 8  # one graph in so many
_MOST_SHOWN = 500  # records of checks that did not fail, so that memory and the report stay small


@dataclass(frozen=True)
class Budget:
    seed: int = 0
    graphs: int | None = None  # of all shards together
    minutes: float | None = None
    effort: float = 30.0  # seconds for shrinking one finding


@dataclass
class Tally:
    graphs: int = 0
    statuses: Counter[Status] = field(default_factory=Counter)
    findings: int = 0
    repeats: int = 0  # failures with the cause of an earlier finding
    known: int = 0  # and with one that a baseline has


Progress = Callable[[Tally, float], None]  # with the share that is done


def hunt(options: RunOptions, budget: Budget, progress: Progress, say: Callable[[str], None]) -> tuple[Results, Tally]:
    """Writes `results.jsonl` and `findings/` into `options.out` as it goes. An interruption ends it in good order."""
    started, sources = time.monotonic(), Sources(options.paths, configured_catalogue(options.config))
    with contextlib.closing(make_plan(options, Event())) as plan:
        place = _most_optimised(plan)
        header = _header(plan, place, budget)
        writer, _ = open_results(options.out, header)
        session, interruption = _Session(plan, header, writer, budget, say), ""
        try:
            if place:
                session.run(place, sources, progress)
        except KeyboardInterrupt:
            interruption = "it was interrupted"
        except GivenUp as reason:
            interruption = f"the backend was given up: {reason}"
        seconds = round(time.monotonic() - started, 2)
        footer = Footer(
            complete=not interruption, interruption=interruption, missing=plan.coverage.missing, seconds=seconds
        )
        writer.close(footer)
    return Results((Run(header, footer),), tuple(session.records), incidents=tuple(session.incidents)), session.tally


def _most_optimised(plan: Plan) -> Place | None:
    def rank(place: Place) -> tuple[bool, bool]:
        hello = plan.members[place.backend].hello
        return place.target in hello.unoptimized, place.target in hello.batching

    return max(plan.coverage.places, key=rank, default=None)


def _header(plan: Plan, place: Place | None, budget: Budget) -> Header:
    header = plan.header
    return replace(
        header,
        corpus=corpus_hash(),
        selection=replace(header.selection, paths=(str(plan.options.out / FINDINGS),)),
        backends=tuple(replace(it, targets=(str(place),) if place else ()) for it in header.backends),
        extra={**header.extra, "hunt": {"seed": budget.seed}},
    )


@dataclass
class _Session:
    plan: Plan
    header: Header
    writer: ResultsWriter
    budget: Budget
    say: Callable[[str], None]
    tally: Tally = field(default_factory=Tally)
    records: list[Record] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)

    def run(self, place: Place, sources: Sources, progress: Progress) -> None:
        options, member = self.plan.options, self.plan.members[place.backend]
        hello, steering = member.hello, Steering()
        spare, member.spare = member.spare, None
        generator = Generator(self.budget.seed, sources, hello.ops, hello.derivatives, hello.abilities, steering)
        self._place, self._causes = place, Causes(self.plan.gate, self.header, str(place))
        with contextlib.closing(Prober(member.backend, options.limits, options.profile, hello, spare)) as self._prober:
            self._keeper = Writer(
                member.backend,
                hello,
                place,
                replace(options, out=options.out / FINDINGS),
                self._prober,
                lambda text: None,
            )
            for indices, done in self._chunks():
                made = (generator.lead(at, trace=hello.traces and at % _TRACED == 0) for at in indices)
                leads = [lead for lead in made if lead]
                for lead, finding in zip(leads, self._prober.run_all([it.trial for it in leads], place), strict=True):
                    if steering.learn(finding.check, finding.verdict) and lead.specimen:
                        generator.fertile.append(lead.specimen)
                    self._count(lead, finding)
                for incident in self._prober.take_incidents():
                    if is_news(incident, self.incidents):
                        self.incidents.append(incident)
                        self.writer.append(incident)
                progress(self.tally, done)

    def _chunks(self) -> Iterator[tuple[Sequence[int], float]]:
        """The indices of this shard's graphs, and the share of the budget that they bring to an end."""
        number, shards = self.plan.options.shard or (1, 1)
        graphs, minutes, started = self.budget.graphs, self.budget.minutes, time.monotonic()
        indices = iter(range(number - 1, graphs, shards)) if graphs else itertools.count(number - 1, shards)
        while (spent := (time.monotonic() - started) / 60 / (minutes or math.inf)) < 1:
            if not (chunk := list(itertools.islice(indices, _CHUNK))):
                return
            yield chunk, max(spent, (chunk[-1] + 1) / (graphs or math.inf))

    def _count(self, lead: Lead, finding: Finding) -> None:
        self.tally.graphs += 1
        self.tally.statuses[finding.verdict.status] += 1
        if finding.verdict.status.failed:
            with contextlib.suppress(NoRepro):  # which says that it does not fail alone
                self._follow(finding)
        elif len(self.records) < _MOST_SHOWN + self.tally.findings:
            self._record(self._place.record(finding.check, replace(finding.verdict, evidence=None)))

    def _follow(self, suspect: Finding) -> None:
        """Each stage is dearer than the last, and may show that the cause is known."""
        if suspect.verdict.status is Status.FALLBACK and suspect.sample.shapes:
            return  # a compiler that has no symbolic sizes, as every run of the shipped cases says
        finding = self._prober.run(Trial(suspect.check), self._place)
        if not finding.verdict.status.failed:
            return
        for one in self._at_fault(finding):
            if self._is_known(one) or self._is_known(one := self._prober.traced(one, self._place)):
                continue
            sample = self._keeper.isolated(one)
            self._keep(self._keeper.shrunk(sample, self.budget.effort), sample)

    def _at_fault(self, finding: Finding) -> list[Finding]:
        """The graph, or in its place the steps that are to blame, as checks of their own."""
        blame = finding.verdict.blame
        if not blame or blame.culprit != "op":
            return [finding]
        blamed = {(step.line, step.check) for step in blame.steps}
        steps = lone_steps(finding.trial, constants="constants" in self._keeper.hello.abilities)
        alone = [
            self._prober.run(it.trial, self._place) for it in steps if (it.line, it.trial.check.kind.value) in blamed
        ]
        return [it for it in alone if it.verdict.status.failed]

    def _is_known(self, finding: Finding) -> bool:
        if self._causes.is_found(finding):
            self.tally.repeats += 1
            return True
        if not (claim := self._causes.claim_on(finding)):
            return False
        self.tally.known += 1
        if all(record.cause != claim.cause for record in self.records):
            record = self._place.record(finding.check, finding.verdict)
            self._record(replace(record, standing=Standing.KNOWN, cause=claim.cause))
        return True

    def _keep(self, shrunk: Finding, origin: Finding) -> None:
        shrunk = self._prober.traced(shrunk, self._place)
        check = replace(shrunk.check, op=_name(shrunk))
        named = Finding(Trial(check), shrunk.verdict)
        if self._is_known(named):
            return
        cause = Cause.of(named)
        alike = sum(record.op == check.op and record.fails_gate for record in self.records)
        case = cause.symptom + (f"-{alike + 1}" if alike else "")
        blame = f"; {describe_blame(shrunk.verdict.blame)}" if shrunk.verdict.blame else ""
        description = f"Found by `opconform hunt`, seed {self.budget.seed}, on {self._place}{blame}."
        repro = self._keeper.write(named, origin, f"{check.op}-{case}", case, description)
        self._causes.found.append(cause)
        self.tally.findings += 1
        self._record(replace(self._place.record(repro.finding.check, repro.finding.verdict), standing=Standing.NEW))
        self.say(f"found {repro.case}")

    def _record(self, record: Record) -> None:
        self.records.append(record)
        self.writer.append(record)


def _name(finding: Finding) -> str:
    """An op's own, or a graph's last few steps."""
    if not is_graph(finding.check.definition):
        return finding.check.op
    ops = list(dict.fromkeys(step.op for step in finding.trial.calls[0].as_graph().steps))
    return "_".join(ops[-4:]) if len(ops) > 1 else f"{ops[0]}_graph"
