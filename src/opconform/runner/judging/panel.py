"""The judges of a run. Each check stays with one of them, from its brief to its last verdict."""

from __future__ import annotations

import itertools
import random
import sys
import weakref
from collections import deque
from collections.abc import Mapping, Sequence
from multiprocessing.connection import wait
from typing import Any, TypeVar

from opconform.results.records import Verdict
from opconform.runner.attempt import ENGINE, Attempt, Brief
from opconform.runner.judging.forking import ForkedJudge, Request, answer, cores_for_judges
from opconform.runner.judging.judge import Judge, Problem
from opconform.runner.scheduling.plan import Plan
from opconform.runner.scheduling.schedule import Task
from opconform.runner.supervision.process import Interrupted
from opconform.suite.check import Check
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

T = TypeVar("T")
MOST_ELEMENTS_HELD = 8 << 20  # by all judges together: the chunk that runs, and what lies ahead of it
FEWEST_SHARED = 100  # checks that are worth a fork


class Panel:
    def __init__(self, plan: Plan, tasks: Sequence[Task] = ()) -> None:
        """The `tasks` are shared out among the cores, and must be briefed in this order. Close it afterwards."""
        self._plan = plan
        tasks = [task for task in tasks if plan.asked(task)]
        count = cores_for_judges() if len(tasks) >= FEWEST_SHARED else 1
        self._own = Judge(plan)
        shares = _dealt(tasks, count) if count > 1 else []
        self._forked = [ForkedJudge(Judge(plan, share, MOST_ELEMENTS_HELD // count)) for share in shares]
        self._seats = {task.check.id: it for it, share in zip(self._forked, shares, strict=True) for task in share}
        self._briefs: dict[str, Brief | Problem] = {}
        self._done_with: deque[str] = deque()
        self._lost = False
        if self._forked:
            plan.vetted.clear()

    def brief(self, task: Task) -> Brief | None:
        """None if no target needs one. Its trial is kept for as long as it is."""
        check = task.check
        with ENGINE:
            if check.id in self._seats and check.id not in self._briefs:
                self._briefs |= self._ask([("briefs", (check.id,))])[0]
            elif check.id not in self._seats and self._plan.asked(task):
                self._ask([])
                self._own.prepare(check)
                self._briefs |= self._own.briefs()
            if brief := self._checked(self._briefs.pop(check.id, None)):
                weakref.finalize(brief, self._done_with.append, check.id).atexit = False
        return brief

    def verdicts(self, answered: Sequence[tuple[Attempt, Sequence[Reply]]]) -> list[Verdict | None]:
        requests = [("verdict", (it.check.id, it.place, replies, it.against)) for it, replies in answered]
        return [self._checked(it) for it in self._ask(requests)]

    def explanations(
        self, failures: Sequence[tuple[Attempt, Sequence[Reply], Verdict]]
    ) -> list[Mapping[str, Any] | None]:
        requests = [("explanation", (it.check.id, it.place, *rest)) for it, *rest in failures]
        return [self._checked(it) for it in self._ask(requests)] if requests else []

    def trial(self, attempt: Attempt) -> Trial:
        """In this process, for the little that needs both a trial and a worker."""
        with ENGINE:
            if attempt.check.id not in self._seats:
                return self._own.trial(attempt.check.id, attempt.place)
            return Trial(attempt.check, trace=self._plan.options.trace).under(self._plan.arithmetic(attempt.place))

    def fail(self, check: Check, error: Exception) -> None:
        self._checked(Problem.of(error, check.id))

    def close(self) -> None:
        while self._forked:
            self._forked.pop().close()

    def _checked(self, found: T | Problem) -> T | None:
        if not isinstance(found, Problem):
            return found
        if not self._plan.problems:
            sys.stderr.write(found.trace)
        self._plan.problems.append(found.error)
        return None

    def _ask(self, requests: Sequence[Request]) -> list[Any]:
        """Each goes to the judge of the check that is its first argument."""
        with ENGINE:
            forgetting = [("forget", (self._done_with.popleft(),)) for _ in range(len(self._done_with))]
            seated = [(self._seats.get(it[1][0]), it) for it in itertools.chain(requests, forgetting)]
            shares: dict[ForkedJudge | None, list[Request]] = {}
            for seat, request in seated:
                shares.setdefault(seat, []).append(request)
            answers = self._exchange({seat: share for seat, share in shares.items() if seat})
            answers[None] = answer(self._own, shares.get(None, ()))
        in_order = {seat: iter(it) for seat, it in answers.items()}
        return [next(in_order[seat]) for seat, _ in seated[: len(requests)]]

    def _exchange(self, shares: Mapping[ForkedJudge, list[Request]]) -> dict[ForkedJudge | None, list[Any]]:
        answers: dict[ForkedJudge | None, list[Any]] = {}
        waiting: dict[Any, ForkedJudge] = {judge.pipe: judge for judge in shares}
        try:
            for judge, requests in () if self._lost else shares.items():
                judge.pipe.send(requests)
            while waiting and not self._lost:
                for pipe in wait(list(waiting)):
                    judge = waiting.pop(pipe)
                    answers[judge] = judge.pipe.recv()
        except (EOFError, OSError):
            self._lost = True
            self._plan.problems.append(RuntimeError("a process that judges was killed; go on with --resume"))
            self._plan.stop.set()
        if self._lost:
            raise Interrupted
        return answers


def _dealt(tasks: Sequence[Task], count: int) -> list[list[Task]]:
    """Each round in another order: cheap and dear checks take turns, as forward and grad do."""
    shares: list[list[Task]] = [[] for _ in range(count)]
    shuffler = random.Random(0)
    for start in range(0, len(tasks), count):
        for share, task in zip(shuffler.sample(shares, count), tasks[start : start + count], strict=False):
            share.append(task)
    return shares
