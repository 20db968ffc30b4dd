"""A whole run, from options to a results file."""

from __future__ import annotations

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from pathlib import Path

from opconform.errors import InputError, Location
from opconform.extensions import configured_catalogue
from opconform.reference.threads import one_blas_thread
from opconform.results.merge import is_news
from opconform.results.records import Footer, Header, Incident, Record, Results, Run
from opconform.results.store import FILE_NAME, ResultsWriter, is_finished
from opconform.runner.configuration.options import RunOptions
from opconform.runner.judging.panel import Panel
from opconform.runner.lane import Emit, Lane
from opconform.runner.scheduling.plan import Plan, make_plan, refuse_misfits, vet_inputs
from opconform.runner.scheduling.reuse import EarlierPasses
from opconform.runner.scheduling.schedule import Schedule, Task, in_shard
from opconform.runner.supervision.incidents import idle_flags, nothing_reused
from opconform.runner.supervision.process import Interrupted
from opconform.suite.check import Check
from opconform.suite.load import corpus_hash, load_checks

Progress = Callable[[Record, int, int], None]  # the latest record, how many there are, and how many are planned


@one_blas_thread()
def run(
    options: RunOptions,
    progress: Progress = lambda record, done, planned: None,
    tell: Callable[[str], None] = lambda doing: None,
) -> Results:
    """Run the selected checks and write `results.jsonl` into `options.out`, which the caller is `holding`.

    A signal or a full disk ends the run early, with results that say so. Raises `Interrupted` if a signal comes
    before there are any. `tell` hears what is being done while no result comes.
    """
    started = time.monotonic()
    ops, against = configured_catalogue(options.config), bool(options.against)
    offered = load_checks(options.paths, globs=options.globs, tier=options.tier, against=against, ops=ops)
    selected = [check for check in offered if options.admits(check.id)]
    checks = [check for check in selected if in_shard(check, options.shard)]
    vetted = vet_inputs(checks, trace=options.trace)
    stop = threading.Event()
    with _stopping_on_signals(stop) as signals, contextlib.closing(make_plan(options, stop)) as plan:
        refuse_misfits(selected, plan)
        plan = replace(plan, vetted=vetted, tell=tell)
        plan = plan.with_header(corpus=corpus_hash(options.paths), planned=len(checks) * len(plan.coverage.places))
        if options.reuse:  # before the results are begun, which may take the place of those
            plan = replace(plan, earlier=EarlierPasses.read(options.reuse, plan.header))
        writer, earlier = open_results(options.out, plan.header, plan.gate.assess if options.resume else None)
        records = [record for record in earlier if not isinstance(record, Incident)]
        incidents = [record for record in earlier if isinstance(record, Incident)]
        writing = threading.Lock()

        def emit(record: Record) -> None:
            with writing:
                if not isinstance(record, Incident):
                    writer.append(record)
                    records.append(record)
                    progress(record, len(records), plan.header.planned)
                elif is_news(record, incidents):
                    incidents.append(record)
                    writer.append(record)

        reasons = []
        try:
            for incident in (
                *idle_flags(options, [check.id for check in offered]),
                *nothing_reused(plan.earlier.why_none),
            ):
                emit(incident)
            _run_lanes(plan, _remaining(checks, plan, records), emit)
        except OSError as error:
            reasons.append(f"{writer.path} cannot be written: {error.strerror}; go on with --resume")
        reasons += [f"stopped by {name}" for name in signals[:1]] + plan.shortfalls()
        complete = len(records) >= plan.header.planned and not reasons
        footer = Footer(
            complete=complete,
            interruption="; ".join(reasons),
            missing=plan.coverage.missing + (() if selected else ("the selection holds no check",)),
            notices=tuple(plan.gate.review(records, plan.header, [check.id for check in selected])),
            seconds=round(time.monotonic() - started, 2),
        )
        try:
            writer.close(footer)
        except OSError as error:
            lost = f"{writer.path} cannot be written: {error.strerror}; go on with --resume"
            footer = replace(footer, complete=False, interruption=lost)
    for problem in plan.problems:
        if isinstance(problem, InputError):
            raise problem
    return Results((Run(plan.header, footer),), tuple(records), incidents=tuple(incidents))


def open_results(
    out: Path, header: Header, reassess: Callable[[Record, Header], Record] | None = None
) -> tuple[ResultsWriter, list[Record]]:
    """Begin a results file or, given a way to `reassess` its records, go on with the one that is there."""
    path = out / FILE_NAME
    if reassess and is_finished(path):
        hint = "leave out --resume to run it again, or render these results with `opconform report`"
        raise InputError("the run has finished, so there is nothing to resume", Location(path), hint)
    try:
        writer, earlier = (
            ResultsWriter.resume(path, header, reassess) if reassess else (ResultsWriter.begin(out, header), ())
        )
    except OSError as error:
        raise InputError(f"cannot write results here: {error.strerror}", Location(out)) from None
    return writer, list(earlier)


def _remaining(checks: Sequence[Check], plan: Plan, records: Sequence[Record]) -> list[Task]:
    places = plan.coverage.places
    done = {(record.id, record.target) for record in records}
    if done:
        tasks = [Task(check, [place for place in places if (check.id, str(place)) not in done]) for check in checks]
    else:
        tasks = [Task(check, places) for check in checks]
    return [task for task in tasks if task.places]


def _run_lanes(plan: Plan, tasks: Sequence[Task], emit: Emit) -> None:
    def work(lane: Lane, schedule: Schedule) -> None:
        with contextlib.closing(lane), contextlib.suppress(Interrupted):
            while lane.run_chunk(schedule, emit):
                pass
            lane.finish(emit)

    with contextlib.closing(Panel(plan, tasks)) as panel:
        lanes = [Lane(plan, panel) for _ in range(plan.options.jobs)]
        schedule = lanes[0].schedule(tasks, len(lanes))
        _side_by_side([partial(work, lane, schedule) for lane in lanes], plan.stop)


def _side_by_side(lanes: Sequence[Callable[[], None]], stop: threading.Event) -> None:
    if len(lanes) == 1:
        lanes[0]()
        return
    with ThreadPoolExecutor(len(lanes)) as pool:
        running = [pool.submit(lane) for lane in lanes]
        while wait(running, 0.2, FIRST_EXCEPTION).not_done:  # in short waits, so that signal handlers get their turn
            if any(lane.done() and lane.exception() for lane in running):
                stop.set()
                break
    for lane in running:
        lane.result()


@contextlib.contextmanager
def _stopping_on_signals(stop: threading.Event) -> Iterator[list[str]]:
    """A signal only sets `stop`, so that no record is half written. A second Ctrl-C ends the process at once."""
    received: list[str] = []

    def handle(number: int, frame: object) -> None:
        received.append(signal.Signals(number).name)
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        stop.set()

    numbers = [signal.SIGINT, signal.SIGTERM] if threading.current_thread() is threading.main_thread() else []
    previous = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield received
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
