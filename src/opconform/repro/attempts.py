"""Put one check at a time to a backend, and tell whether two failures are the same."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from threading import Event

from opconform.results.records import Grade, Status, Verdict
from opconform.runner.attempt import Attempt, Place
from opconform.runner.backends import Backend
from opconform.runner.blame import Blamer, wants_blame
from opconform.runner.client import Client
from opconform.runner.hello import Hello
from opconform.runner.options import Limits
from opconform.runner.supervisor import Crashes, Supervisor
from opconform.suite.check import Check, Sample
from opconform.verdict.trial import Trial


@dataclass(frozen=True, eq=False)
class Finding:
    """A check, and how it went."""

    trial: Trial
    verdict: Verdict

    @property
    def check(self) -> Check:
        return self.trial.check

    @property
    def sample(self) -> Sample:
        """Once a failure is isolated, the only one; or the second, if it needs a call at another size first."""
        return self.check.build()[-1]

    @property
    def symptom(self) -> tuple[object, ...]:
        """Equal for failures of the same way. An error keeps its words, a crash its signal, a graph its culprit."""
        verdict = self.verdict
        words = re.findall(r"[^\W\d_]+", verdict.message)[:8] if verdict.status in (Status.ERROR, Status.CRASH) else []
        return verdict.status, verdict.kind, verdict.blame and verdict.blame.culprit, *words


class Prober:
    """Keeps one worker warm, and replaces it when it dies."""

    def __init__(
        self, backend: Backend, limits: Limits, profile: Grade, hello: Hello, client: Client | None = None
    ) -> None:
        self._profile, self._arithmetic = profile, hello.arithmetic
        self._supervisor = Supervisor(backend, limits, Event(), Crashes(limits.crashes), client)
        self._blamer = Blamer(self._supervisor, hello, profile)

    def run(self, trial: Trial, place: Place, *, fresh: bool = False) -> Finding:
        """Only a `fresh` run, which is for the record, traces a graph's failure to the optimiser's pass."""
        if fresh:
            self._supervisor.refresh()
        trial = trial.under(self._arithmetic[place.target])
        attempt = Attempt(trial.check, trial, place)
        exchange = attempt.exchange()
        self._supervisor.answer([exchange], place.target, batch=False)
        verdict = trial.judge(exchange.replies, profile=self._profile, target=str(place))
        if wants_blame(attempt, verdict):
            blame = self._blamer.examine(trial, place.target, verdict, exchange.replies, to_the_pass=fresh)
            verdict = replace(verdict, blame=blame)
        return Finding(trial, verdict)

    def close(self) -> None:
        self._supervisor.close(graceful=False)


def with_sample(check: Check, sample: Sample) -> Check:
    return replace(check, build=lambda: [sample])
