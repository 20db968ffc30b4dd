"""Everything that is decided before the first check runs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone
from pathlib import Path
from threading import Event

from opconform import __version__
from opconform.arithmetic import Arithmetic
from opconform.errors import InputError, nearest
from opconform.gate.assess import Gate
from opconform.reference.additions import first_release
from opconform.results.records import Header, Narrowing, Record, Selection, Verdict
from opconform.runner.attempt import Place
from opconform.runner.configuration.backends import Backend, consulted_backend, select_backends
from opconform.runner.configuration.config import BackendTable, read_config
from opconform.runner.configuration.options import Limits, RunOptions
from opconform.runner.scheduling.foregone import foregone_verdict
from opconform.runner.scheduling.invocation import invocation
from opconform.runner.scheduling.reuse import EarlierPasses
from opconform.runner.scheduling.schedule import Task
from opconform.runner.scheduling.signatures import require_fit
from opconform.runner.scheduling.targets import Lineup, cover, start_all
from opconform.runner.supervision.client import Client, NotStarted
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.machine import hardware
from opconform.runner.supervision.supervisor import Crashes
from opconform.suite.check import Check
from opconform.suite.load import corpus_hash, is_shipped
from opconform.verdict.trial import Trial

_MOST_VETTED = 10_000
_SMALL_TRIAL = 512  # elements


@dataclass(eq=False)
class Member:
    """A backend that takes part in the run."""

    backend: Backend
    hello: Hello
    crashes: Crashes
    spare: Client | None  # the worker that said hello, until a lane takes it
    given_up: str = ""


@dataclass(frozen=True, eq=False)
class Plan:
    options: RunOptions
    gate: Gate
    members: Mapping[str, Member]
    coverage: Lineup
    stop: Event
    header: Header
    problems: list[Exception] = field(default_factory=list)  # checks that the engine could not build or judge
    vetted: dict[Check, Trial] = field(default_factory=dict)  # built already, until a lane takes them
    earlier: EarlierPasses = field(default_factory=EarlierPasses)
    tell: Callable[[str], None] = lambda doing: None  # of work that gives no result for a while

    def assess(self, record: Record) -> Record:
        return self.gate.assess(record, self.header)

    def arithmetic(self, place: Place) -> Arithmetic:
        return self.members[place.backend].hello.arithmetic[place.target]

    def foregone(self, check: Check, place: Place) -> Verdict | None:
        return foregone_verdict(check, self.members[place.backend].hello, place.target)

    def asked(self, task: Task) -> list[Place]:
        """The places where it is to be run."""
        return [it for it in task.places if not (self.members[it.backend].given_up or self.foregone(task.check, it))]

    def with_header(self, *, corpus: str, planned: int) -> Plan:
        return replace(self, header=replace(self.header, corpus=corpus, planned=planned))

    def most_optimised(self) -> Place | None:
        def rank(place: Place) -> tuple[bool, bool]:
            hello = self.members[place.backend].hello
            return place.target in hello.unoptimized, place.target in hello.batching

        return max(self.coverage.places, key=rank, default=None)

    def header_for(self, place: Place | None, cases: Path) -> Header:
        """Of a command that runs on one target, and writes its own cases as it goes."""
        header = self.header
        return replace(
            header,
            corpus=corpus_hash(),
            selection=replace(header.selection, paths=(str(cases),)),
            backends=tuple(replace(it, targets=(str(place),) if place else ()) for it in header.backends),
        )

    def shortfalls(self) -> list[str]:
        """Why some checks have no record."""
        reasons = [
            f"{name} was given up: {member.given_up}" for name, member in self.members.items() if member.given_up
        ]
        if self.problems:
            others = len(self.problems) - 1
            reasons.append(f"{self.problems[0]}" + (f" (and {others} more like it)" if others else ""))
        return reasons

    def close(self) -> None:
        for member in self.members.values():
            if member.spare:
                member.spare.close()
                member.spare = None


def make_plan(options: RunOptions, stop: Event) -> Plan:
    """Reads the baselines and the configuration, then starts a worker for each backend. Close it afterwards."""
    gate = Gate.load(options.baselines, strict=options.strict)
    config = read_config(options.config)
    backends = select_backends(options.backends, config)
    started = list(zip(backends, start_all(backends, options.limits, stop), strict=True))
    try:
        against = options.against and _consult(options.against, config, started, options.limits, stop)
        greetings = [(backend, client.hello if isinstance(client, Client) else client) for backend, client in started]
        coverage = cover(greetings, replace(options, against=against), selected=len(backends))
    except BaseException:
        for _, client in started:
            if isinstance(client, Client):
                client.close()
        raise
    members = {
        client.hello.name: Member(backend, client.hello, Crashes(options.limits.crashes), client)
        for backend, client in started
        if isinstance(client, Client)
    }
    header = Header(
        opconform=__version__,
        started=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        profile=options.profile,
        selection=Selection(
            paths=tuple(map(str, options.paths)),
            globs=options.globs,
            dtypes=options.dtypes,
            checks=options.checks,
            exclude=options.exclude,
            tier=options.tier.value,
            shard=options.shard,
            against=str(coverage.against) if coverage.against else options.against,
        ),
        narrowing=Narrowing(backends=options.backends, modes=options.modes, devices=options.devices),
        invocation=invocation(options.out),
        hardware=hardware(),
        backends=coverage.infos,
        baselines=options.baselines,
        causes=dict(gate.causes),
        extra={"config": str(options.config)} if options.config else {},
    )
    return Plan(options, gate, members, coverage, stop, header)


def _consult(
    against: str,
    config: Mapping[str, BackendTable],
    started: list[tuple[Backend, Client | NotStarted]],
    limits: Limits,
    stop: Event,
) -> str:
    """The target by its backend's own name. That backend joins `started`, unless it is there."""
    extra, rest = consulted_backend(against, config)
    name = against.removesuffix(rest)
    found = next((client for backend, client in started if name in _names(backend, client)), None)
    if found is None and extra:
        started.append((extra, found := start_all([extra], limits, stop)[0]))
    return found.hello.name + rest if isinstance(found, Client) else against


def _names(backend: Backend, client: object) -> list[str]:
    return [backend.label, client.hello.name] if isinstance(client, Client) else [backend.label]


def vet_inputs(checks: Sequence[Check], *, trace: bool = False) -> dict[Check, Trial]:
    """Build the user's own checks, so that inputs which an op refuses stop the run before it starts.

    Gives back as many of the small trials as are worth their memory.
    """
    shipped = {path: is_shipped(path) for path in {check.source.path for check in checks}}
    trials = (Trial(check, trace=trace) for check in checks if not shipped[check.source.path])
    kept: dict[Check, Trial] = {}
    for trial in trials:
        if len(kept) < _MOST_VETTED and trial.elements <= _SMALL_TRIAL:
            kept[trial.check] = trial
    return kept


def refuse_misfits(checks: Sequence[Check], plan: Plan) -> None:
    """Cases that no binding fits. An op with no reference is a slip if nothing binds it and its name is near one."""
    if not plan.members:
        return
    for member in plan.members.values():
        require_fit(checks, member.hello.signatures)
    known = {*first_release(), *(op for member in plan.members.values() for op in member.hello.ops)}
    for op, check in {
        check.op: check for check in reversed(checks) if not (check.definition or check.op in known)
    }.items():
        if close := nearest(op, known, cutoff=0.8):
            cause = f"unknown op '{op}': it has no reference, and no selected backend binds it"
            raise InputError(cause, check.source, f"did you mean '{close}'?")


refuse_misspelt_ops = refuse_misfits  # its name in the first release
