"""Put one check at a time to a backend, and tell whether two failures are the same."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Event

from opconform.results.records import Grade, Incident, Status, Verdict
from opconform.runner.attempt import Place
from opconform.runner.configuration.backends import Backend
from opconform.runner.configuration.options import Limits
from opconform.runner.diagnosis.blame import Blamer, wants_blame
from opconform.runner.supervision.client import Client
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.supervisor import Crashes, Exchange, Supervisor
from opconform.suite.check import Check, Sample
from opconform.verdict.steps import has_lone_steps
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply


@dataclass(frozen=True, eq=False)
class Replay:
    """A check, and how it went."""

    trial: Trial
    verdict: Verdict
    replies: Sequence[Reply] = ()

    @property
    def check(self) -> Check:
        return self.trial.check

    @property
    def sample(self) -> Sample:
        """The sample that fails. An isolated failure has only that one, or before it one call at another size."""
        return self.check.build()[-1]

    @property
    def symptom(self) -> tuple[object, ...]:
        """Equal for failures of the same way. An error keeps its words, a crash its signal, a graph its culprit."""
        verdict = self.verdict
        words = re.findall(r"[^\W\d_]+", verdict.message)[:8] if verdict.status in (Status.ERROR, Status.CRASH) else []
        return verdict.status, verdict.kind, verdict.blame and verdict.blame.culprit, *words


class Replayer:
    """Keeps one worker warm, and replaces it when it dies."""

    def __init__(
        self, backend: Backend, limits: Limits, profile: Grade, client: Client | None = None, hello: Hello | None = None
    ) -> None:
        """`hello` is what the backend's first worker said, if that is not `client`."""
        if hello is None:
            client = client or Client(backend, limits)
            hello = client.hello
        self._profile, self._hello = profile, hello
        self._supervisor = Supervisor(backend, limits, Event(), Crashes(limits.crashes), client)
        self._blamer = Blamer(self._supervisor, hello, profile)

    def run(self, trial: Trial, place: Place, *, fresh: bool = False) -> Replay:
        """Only a `fresh` run, which is for the record, traces a graph's failure to the optimiser's pass."""
        [finding] = self.run_all([trial], place, batch=False, fresh=fresh)
        return self._blamed(finding, place, to_the_pass=fresh)

    def run_all(
        self, trials: Sequence[Trial], place: Place, *, batch: bool = True, fresh: bool = False
    ) -> list[Replay]:
        """With no blame."""
        if fresh:
            self._supervisor.refresh()
        trials = [trial.under(self._hello.arithmetic[place.target]) for trial in trials]
        exchanges = [Exchange(trial.calls_for(str(place))) for trial in trials]
        self._supervisor.answer(exchanges, place.target, batch=batch)
        return [
            Replay(trial, trial.judge(exchange.replies, profile=self._profile, target=str(place)), exchange.replies)
            for trial, exchange in zip(trials, exchanges, strict=True)
        ]

    def blamed(self, finding: Replay, place: Place) -> Replay:
        """With the steps that fail alone."""
        return self._blamed(finding, place, to_the_pass=False)

    def traced(self, finding: Replay, place: Place) -> Replay:
        """With the optimiser's pass, if the backend can tell."""
        return self._blamed(finding, place, to_the_pass=True) if self._hello.passes.get(place.target) else finding

    def take_incidents(self) -> list[Incident]:
        incidents, self._supervisor.incidents = self._supervisor.incidents, []
        return incidents

    def _blamed(self, finding: Replay, place: Place, *, to_the_pass: bool) -> Replay:
        trial, verdict = finding.trial, finding.verdict
        if not (has_lone_steps(trial) and wants_blame(verdict)):
            return finding
        blame = self._blamer.examine(trial, place.target, verdict, finding.replies, to_the_pass=to_the_pass)
        return replace(finding, verdict=replace(verdict, blame=blame))

    def close(self) -> None:
        self._supervisor.close(graceful=False)


def with_sample(check: Check, sample: Sample) -> Check:
    return replace(check, build=lambda: [sample])


Finding = Replay  # its name in the first release


Prober = Replayer  # its name in the first release
