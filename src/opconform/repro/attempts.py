"""Put one check at a time to a backend, and tell whether two failures are the same."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from threading import Event

from opconform.results.records import Grade, Status, Verdict
from opconform.runner.attempt import Place
from opconform.runner.backends import Backend
from opconform.runner.client import Client
from opconform.runner.options import Limits
from opconform.runner.supervisor import Crashes, Exchange, Supervisor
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
        """The first, which once a failure is isolated is the only one."""
        return self.check.build()[0]

    @property
    def symptom(self) -> tuple[object, ...]:
        """Equal for failures of the same way. An error keeps its words, and a crash its signal."""
        verdict = self.verdict
        words = re.findall(r"[^\W\d_]+", verdict.message)[:8] if verdict.status in (Status.ERROR, Status.CRASH) else []
        return verdict.status, verdict.kind, *words


class Prober:
    """Keeps one worker warm, and replaces it when it dies."""

    def __init__(self, backend: Backend, limits: Limits, profile: Grade, client: Client | None = None) -> None:
        self._profile = profile
        self._supervisor = Supervisor(backend, limits, Event(), Crashes(limits.crashes), client)

    def run(self, trial: Trial, place: Place, *, fresh: bool = False) -> Finding:
        if fresh:
            self._supervisor.refresh()
        exchange = Exchange(trial.calls_for(str(place)))
        self._supervisor.answer([exchange], place.target, batch=False)
        return Finding(trial, trial.judge(exchange.replies, profile=self._profile, target=str(place)))

    def close(self) -> None:
        self._supervisor.close(graceful=False)


def with_sample(check: Check, sample: Sample) -> Check:
    return replace(check, build=lambda: [sample])
