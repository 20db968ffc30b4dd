"""A whole hunt: generate, run, and keep one small case for each cause."""

from __future__ import annotations

import contextlib
import itertools
import math
import time
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from threading import Event

from opconform.extensions import configured_catalogue
from opconform.hunt.causes import Known
from opconform.hunt.generator import CheckGenerator, Lead
from opconform.hunt.pursuit import Outcomes, Pursuit
from opconform.hunt.sources import Sources
from opconform.hunt.steering import Steering
from opconform.repro.attempts import Replayer
from opconform.repro.session import Writer
from opconform.results.hunt import HuntResult
from opconform.results.merge import is_news
from opconform.results.records import Footer, Header, Incident, Record, Results, Run, Status
from opconform.results.store import ResultsWriter
from opconform.runner.attempt import Place
from opconform.runner.configuration.options import RunOptions
from opconform.runner.scheduling.plan import Plan, make_plan
from opconform.runner.session import open_results
from opconform.runner.supervision.incidents import incident
from opconform.runner.supervision.supervisor import GivenUp
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

FINDINGS = "findings"
_CHUNK = 32
_TRACED = 16  # one graph in so many
_MOST_SHOWN = 500  # records of checks that did not fail, so that memory and the report stay small


@dataclass(frozen=True)
class Budget:
    seed: int = 0
    graphs: int | None = None  # of all shards together
    minutes: float | None = None
    effort: float = 30.0  # seconds for shrinking one finding


@dataclass
class HuntTally(Outcomes):
    graphs: int = 0
    statuses: Counter[Status] = field(default_factory=Counter)

    def result(self) -> HuntResult:
        ran = sum(count for status, count in self.statuses.items() if status.executed)
        return HuntResult(ran=ran, **{it.name: getattr(self, it.name) for it in fields(HuntResult) if it.name != "ran"})


Progress = Callable[[HuntTally, float], None]  # with the share that is done


def hunt(
    options: RunOptions, budget: Budget, progress: Progress, say: Callable[[str], None]
) -> tuple[Results, HuntTally]:
    """Writes `results.jsonl` and `findings/` into `options.out` as it goes. An interruption ends it in good order."""
    started, sources = time.monotonic(), Sources(options.paths, configured_catalogue(options.config))
    with contextlib.closing(make_plan(options, Event())) as plan:
        place = plan.most_optimised()
        header = plan.header_for(place, options.out / FINDINGS)
        header = replace(header, extra={**header.extra, "hunt": {"seed": budget.seed}})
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
        writer.close(footer := replace(footer, hunt=session.tally.result()))
    return Results((Run(header, footer),), tuple(session.records), incidents=tuple(session.incidents)), session.tally


@dataclass
class _Session:
    plan: Plan
    header: Header
    writer: ResultsWriter
    budget: Budget
    say: Callable[[str], None]
    tally: HuntTally = field(default_factory=HuntTally)
    records: list[Record] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)

    def run(self, place: Place, sources: Sources, progress: Progress) -> None:
        options, member = self.plan.options, self.plan.members[place.backend]
        hello, steering = member.hello, Steering()
        spare, member.spare = member.spare, None
        generator = CheckGenerator(self.budget.seed, sources, hello.ops, hello.derivatives, hello.abilities, steering)
        known = Known(self.plan.gate, self.header, str(place), {it.name: it.graph for it in sources.patterns})
        origin = f"Found by `opconform hunt`, seed {self.budget.seed}, on {place}"
        company: deque[Trial] = deque(maxlen=2 * _CHUNK)
        with contextlib.closing(Replayer(member.backend, options.limits, options.profile, spare, hello)) as replayer:
            keeping = replace(options, out=options.out / FINDINGS)
            writer = Writer(member.backend, hello, place, keeping, replayer, lambda text: None)
            pursuit = Pursuit(writer, known, steering, origin, self.budget.effort, self.tally, self._record)
            for indices, done in self._chunks():
                leads: list[Lead] = []
                for at in indices:
                    with self._surviving(place, f"making graph {at}"):
                        leads += filter(None, [generator.lead(at, trace=hello.traces and at % _TRACED == 0)])
                findings = replayer.run_all([it.trial for it in leads], place)
                company.extend(it.trial for it in findings if it.verdict.status.executed)
                for lead, finding in zip(leads, findings, strict=True):
                    self.tally.graphs += 1
                    self.tally.statuses[finding.verdict.status] += 1
                    if steering.learn(finding.check, finding.verdict) and lead.specimen:
                        generator.fertile.append(lead.specimen)
                    if finding.verdict.status.failed:
                        with self._surviving(place, f"following {finding.check.id}"):
                            pursuit.follow(finding, company)
                    elif len(self.records) < _MOST_SHOWN + self.tally.findings:
                        self._record(place.record(finding.check, replace(finding.verdict, evidence=None)))
                for happened in replayer.take_incidents():
                    self._report(happened)
                progress(self.tally, done)

    def _chunks(self) -> Iterator[tuple[Sequence[int], float]]:
        """The indices of this shard's graphs in chunks, each with the share of the budget that is then spent."""
        number, shards = self.plan.options.shard or (1, 1)
        graphs, minutes, started = self.budget.graphs, self.budget.minutes, time.monotonic()
        indices = iter(range(number - 1, graphs, shards)) if graphs else itertools.count(number - 1, shards)
        while (spent := (time.monotonic() - started) / 60 / (minutes or math.inf)) < 1:
            if not (chunk := list(itertools.islice(indices, _CHUNK))):
                return
            yield chunk, max(spent, (chunk[-1] + 1) / (graphs or math.inf))

    @contextlib.contextmanager
    def _surviving(self, place: Place, work: str) -> Iterator[None]:
        """Made-up inputs may find a fault in a reference too. That is reported, and must not cost the whole night."""
        try:
            yield
        except (GivenUp, OSError):
            raise
        except Exception as error:
            reply = Reply("error", message=f"opconform itself failed in {work}: {type(error).__name__}: {error}")
            self._report(incident("hunt", place.backend, reply, place.target, log=traceback.format_exc(), warning=True))

    def _report(self, happened: Incident) -> None:
        if is_news(happened, self.incidents):
            self.incidents.append(happened)
            self.writer.append(happened)

    def _record(self, record: Record, finding: Path | None = None) -> None:
        self.records.append(record)
        self.writer.append(record)
        if finding:
            self.say(f"found {finding}")
