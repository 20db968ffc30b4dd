"""Put the sweeps of some ops to every target."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from threading import Event

from opconform.accuracy import axis
from opconform.accuracy.exact import exact
from opconform.accuracy.formulas import FORMULAS
from opconform.accuracy.measure import Sweep, measure, question_for
from opconform.errors import InputError, suggest
from opconform.reference.op import Op, catalogue
from opconform.results.records import Header
from opconform.runner.attempt import Place
from opconform.runner.configuration.options import RunOptions
from opconform.runner.scheduling.plan import Plan, make_plan
from opconform.runner.supervision.supervisor import Exchange, GivenUp, Supervisor
from opconform.worker.messages import Call, Reply


@dataclass(frozen=True)
class Survey:
    header: Header
    targets: list[str]
    missing: tuple[str, ...]  # backends, modes and devices that were asked for and not found
    sweeps: list[Sweep]
    failures: tuple[str, ...] = ()  # in full: the table has room for only a word

    def gaps(self) -> list[str]:
        """What was asked for and not measured."""
        measured = {t.partition("/")[0] for sweep in self.sweeps for curve in sweep.curves for t in curve.targets}
        idle = [info.name for info in self.header.backends if info.required and info.name not in measured]
        gaps = [*self.missing, *(f"nothing was measured on {name}" for name in idle)]
        return gaps or ([] if measured else ["nothing was measured"])


def survey(
    names: Sequence[str], dtypes: Sequence[str], samples: int, options: RunOptions, progress: Callable[[str], None]
) -> Survey:
    """Of the options, only those that choose and limit workers count."""
    ops = [_find(name) for name in dict.fromkeys(names)]
    sweeps, failures = [], []
    with contextlib.closing(make_plan(options, Event())) as plan, _supervisors(plan) as supervisors:
        places = plan.coverage.places
        for op in ops if places else ():
            for dtype in dict.fromkeys(dtypes):
                progress(f"{op.name} in {dtype}")
                x = axis.inputs(dtype, samples)
                for order, true in enumerate(exact(op.name, x)[: 3 if op.differentiable else 1]):
                    question = question_for(op, dtype, x, order)
                    call = question.call()
                    replies = {str(place): _ask(supervisors[place.backend], place, call) for place in places}
                    sweeps.append(sweep := measure(question, true, replies))
                    failures += [
                        f"{op.name} in {dtype}, {sweep.part}, failed on {target}: {why}"
                        for target, why in sweep.unmeasured.items()
                        if replies[target].outcome not in ("unsupported", "unmapped")
                    ]
    failures += [f"{it.backend}: {it.message}" for one in supervisors.values() for it in one.incidents if it.fails_gate]
    return Survey(plan.header, [str(place) for place in places], plan.coverage.missing, sweeps, tuple(failures))


def _find(name: str) -> Op:
    known = FORMULAS.keys() & catalogue().keys()
    if name in known:
        return catalogue()[name]
    if name in catalogue():
        raise InputError(f"'{name}' is no real op of one input", hint="choose from " + ", ".join(sorted(known)))
    raise InputError(f"unknown op '{name}'", hint=suggest(name, known))


@contextlib.contextmanager
def _supervisors(plan: Plan) -> Iterator[dict[str, Supervisor]]:
    with contextlib.ExitStack() as stack:
        supervisors = {}
        for name, member in plan.members.items():
            supervisor = Supervisor(member.backend, plan.options.limits, plan.stop, member.crashes, member.spare)
            supervisors[name], member.spare = stack.enter_context(contextlib.closing(supervisor)), None
        yield supervisors


def _ask(supervisor: Supervisor, place: Place, call: Call) -> Reply:
    exchange = Exchange([call])
    try:
        supervisor.answer([exchange], place.target, batch=False)
    except GivenUp as error:
        return Reply("crash", message=str(error))
    return exchange.replies[0]
