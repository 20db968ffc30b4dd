"""A judge keeps trials. Others see only their briefs and verdicts, so it may be in another process."""

from __future__ import annotations

import contextlib
import traceback
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.errors import InputError
from opconform.results.records import Verdict
from opconform.runner.attempt import Brief, Place
from opconform.runner.scheduling.plan import Plan
from opconform.runner.scheduling.schedule import Task
from opconform.suite.check import Check
from opconform.verdict.explaining import Explainer
from opconform.verdict.signs.reading import read_signs
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply


@dataclass(frozen=True)
class Problem:
    """A check that the engine cannot handle is no backend's fault. It gets no record, so the run is incomplete."""

    error: Exception
    trace: str = ""

    @classmethod
    def of(cls, error: Exception, check_id: str) -> Problem:
        if isinstance(error, InputError):
            return cls(error)
        return cls(RuntimeError(f"opconform itself failed on {check_id}: {error!r:.300}"), traceback.format_exc())


class Judge:
    def __init__(self, plan: Plan, coming: Iterable[Task] = (), most_elements: int = 0) -> None:
        """It can work ahead on the tasks that are `coming`, while its trials have less than `most_elements`."""
        self._plan, self._coming, self._most_elements = plan, deque(coming), most_elements
        self._trials: dict[str, Trial] = {}
        self._elements = 0
        self._ready: dict[str, Brief | Problem] = {}
        self._explainers = {it: Explainer(plan.arithmetic(it), plan.options.profile) for it in plan.coverage.places}

    @property
    def can_work_ahead(self) -> bool:
        return bool(self._coming) and self._elements < self._most_elements

    def work_ahead(self) -> None:
        """Build the next trial and its expectations, which need no reply."""
        task = self._coming.popleft()
        self.prepare(task.check)
        if trial := self._trials.get(task.check.id):
            for place in self._plan.asked(task):
                if not (trial.experiment or self._plan.earlier.has(task.check, str(place))):
                    with contextlib.suppress(Exception):  # judging meets it again, unless the op is declined
                        _ = trial.under(self._plan.arithmetic(place)).candidates

    def prepare(self, check: Check) -> None:
        plan = self._plan
        try:
            trial = plan.vetted.pop(check, None) or Trial(check, trace=plan.options.trace)
            self._ready[check.id] = Brief.of(trial, plan.coverage.places, against=bool(plan.coverage.against))
        except Exception as error:
            self._ready[check.id] = Problem.of(error, check.id)
        else:
            self._trials[check.id] = trial
            self._elements += trial.elements

    def briefs(self, up_to: str | None = None) -> dict[str, Brief | Problem]:
        """Hand over all that are ready, which will include that of the coming check `up_to`."""
        while up_to and up_to not in self._ready:
            self.prepare(self._coming.popleft().check)
        ready, self._ready = self._ready, {}
        return ready

    def forget(self, check_id: str) -> None:
        self._elements -= self._trials.pop(check_id).elements

    def verdict(
        self, check_id: str, place: Place, replies: Sequence[Reply], against: Sequence[Reply] | None
    ) -> Verdict | Problem:
        profile = self._plan.options.profile
        try:
            trial = self.trial(check_id, place)
            if earlier := self._plan.earlier.verdict(trial.check, str(place)):
                trial.recall(earlier, profile)
            return trial.judge(replies, profile=profile, target=str(place), against=against)
        except Exception as error:
            return Problem.of(error, check_id)

    def explanation(
        self, check_id: str, place: Place, replies: Sequence[Reply], verdict: Verdict
    ) -> Mapping[str, Any] | Problem:
        """The fields that a new failure's record gains."""
        try:
            trial = self.trial(check_id, place)
            return {
                "passes_under": self._explainers[place].explain(trial, replies, verdict),
                "signs": read_signs(trial, replies, verdict, self._plan.options.profile),
            }
        except Exception as error:
            return Problem.of(error, check_id)

    def trial(self, check_id: str, place: Place) -> Trial:
        return self._trials[check_id].under(self._plan.arithmetic(place))
