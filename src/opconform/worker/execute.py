"""Run a batch of calls on an adapter, compiling each distinct program once, and many together where that pays."""

from __future__ import annotations

import gc
import itertools
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Callable, Dict, Iterator, Sequence, Tuple

from opconform.worker.adapter import Adapter, Fallback, Function, Recompiled, Target, Trace
from opconform.worker.errors import is_device_error
from opconform.worker.lowering import (
    Unmapped,
    abilities_of,
    as_taken_by,
    has_derivatives,
    lower,
    refined_route,
    route_of,
)
from opconform.worker.messages import Call, Reply, lacking_reply
from opconform.worker.program import Program
from opconform.worker.tensor import Tensor

MAX_MESSAGE = 2000
# A batch runs whole as often as its busiest program has calls, so large programs go by themselves.
_MAX_BATCHED_BYTES = 2 << 20
_MOST_KEPT = 64
_MOST_AHEAD = 16  # what they share is done within the time-out of the first

Compiled = Dict[Tuple[Any, ...], Function]


@dataclass
class _Job:
    """A program, and the calls of it that are still to be answered, by their position in the request."""

    program: Program
    route: str
    pending: list[tuple[int, Call]] = field(default_factory=list)
    arguments: list[Any] = field(default_factory=list)  # of its latest call
    trace: Trace | None = None  # of its first call, where sizes are symbolic

    def is_batchable(self, target: Target) -> bool:
        call = self.program.call
        if not call.tensors and target.device != "cpu":  # no input puts it on the device, so its adapter must
            return False
        # An optimiser is to see just what a user would give it.
        if (call.graph and not call.batched) or call.shapes or call.without:
            return False
        return not (call.alone or call.trace or sum(t.data.nbytes for t in call.tensors) > _MAX_BATCHED_BYTES)

    @property
    def holds_weights(self) -> bool:
        return sum(tensor.data.nbytes for tensor in self.program.call.constants) > _MAX_BATCHED_BYTES

    @property
    def may_be_compiled_ahead(self) -> bool:
        call = self.program.call
        return not (call.trace or call.shapes or call.without or self.holds_weights)


def execute(
    adapter: Adapter,
    calls: Sequence[Call],
    target: Target,
    *,
    batch: bool = True,
    begin: Callable[[list[int]], None] = lambda positions: None,
    kept: Compiled | None = None,
) -> Iterator[tuple[int, Reply]]:
    """Yield each call's position and reply, in any order. `begin` hears which calls are about to run.

    `kept` carries compiled functions from one request to the next.
    """
    jobs: dict[tuple[Any, ...], _Job | Reply] = {}
    abilities = abilities_of(adapter)
    for position, call in enumerate(calls):
        if lacking := lacking_reply(adapter.name, abilities, call):
            yield position, lacking
            continue
        call = as_taken_by(adapter, call)
        signature = call.signature()
        if signature not in jobs:
            jobs[signature] = _plan(adapter, call, target)
        job = jobs[signature]
        if isinstance(job, Reply):
            yield position, job
        else:
            job.pending.append((position, call))

    size = adapter.batch_size(target) if batch else 1
    executor = _Executor(adapter, target, begin, {} if kept is None else kept)
    compiles_ahead = size > 1 and type(adapter).compile_ahead is not Adapter.compile_ahead
    together, ahead = [], []
    for job in jobs.values():
        if isinstance(job, Reply):
            continue
        if size > 1 and job.is_batchable(target):
            begin([job.pending[0][0]])
            if adapter.joins_batch(job.program, target):
                together.append(job)
                continue
        if compiles_ahead and job.may_be_compiled_ahead:
            ahead.append(job)
        else:
            yield from executor.run([job])
    for start in range(0, len(ahead), _MOST_AHEAD):
        yield from executor.run_each(ahead[start : start + _MOST_AHEAD])
    together.sort(key=lambda job: len(job.pending))  # so that few programs idle while others run
    for start in range(0, len(together), size):
        yield from executor.run(together[start : start + size])


def _plan(adapter: Adapter, call: Call, target: Target) -> _Job | Reply:
    try:
        route = route_of(adapter, call)
    except Unmapped as lack:
        return Reply("unmapped", message=str(lack))
    if call.order and not (call.forward_mode or has_derivatives(adapter)):
        return Reply("unsupported", message=f"{adapter.name} has no automatic differentiation", route=route)
    try:
        program = lower(adapter, call, target)
        return _Job(program, refined_route(adapter, program, route))
    except Exception as error:
        return replace(failure(adapter, error), route=route)


def failure(adapter: Adapter, error: Exception) -> Reply:
    message = _message(error)
    if isinstance(error, Fallback):
        return Reply("fallback", message=str(error)[:MAX_MESSAGE])
    if adapter.is_refusal(error):
        return Reply("unsupported", message=message)
    traceback.print_exc()
    return Reply("error", message=message)


def _message(error: Exception) -> str:
    return f"{type(error).__name__}: {error}".strip()[:MAX_MESSAGE]


@dataclass
class _Executor:
    adapter: Adapter
    target: Target
    begin: Callable[[list[int]], None]
    kept: Compiled

    def run_each(self, jobs: list[_Job]) -> Iterator[tuple[int, Reply]]:
        """Compile each program by itself, all of them before the first runs."""
        adapter, target = self.adapter, self.target
        for job in jobs if len(jobs) > 1 else ():
            position, call = job.pending[0]
            self.begin([position])
            with suppress(Exception):  # `run` meets it again, and reports it
                examples = [adapter.to_native(tensor, target) for tensor in call.tensors]
                if compiled := adapter.compile_ahead(adapter.function([job.program]), examples, target):
                    self.kept[self._key([job])] = compiled
        for job in jobs:
            yield from self.run([job])

    def _key(self, jobs: list[_Job]) -> tuple[Any, ...]:
        return (self.target, *(job.program.call.signature() for job in jobs))

    def run(self, jobs: list[_Job]) -> Iterator[tuple[int, Reply]]:
        """Answer every pending call. Each round takes one call from each job; a job with none left idles."""
        key = self._key(jobs)
        while any(job.pending for job in jobs):
            busy = [job for job in jobs if job.pending]
            self.begin([job.pending[0][0] for job in busy])
            started = time.perf_counter()
            try:
                replies = self._round(jobs, key)
            except Exception as error:
                self.kept.pop(key, None)
                if len(jobs) > 1:
                    yield from self._split(busy, _message(error))
                    return
                replies = [failure(self.adapter, error)]
            seconds = (time.perf_counter() - started) / len(busy)
            for job, reply in zip(busy, replies):
                yield job.pending.pop(0)[0], replace(reply, route=job.route, seconds=seconds)
                # A refusal is about the program, not about the values, and asking again can mean compiling again.
                while reply.outcome == "unsupported" and job.pending:
                    yield job.pending.pop(0)[0], replace(reply, route=job.route)
        # A compiler that batches may drop one function to make the next. What it did for one size bears on the next.
        call, holds_weights = jobs[0].program.call, jobs[0].holds_weights
        if self.adapter.batch_size(self.target) > 1 or call.shapes or holds_weights:
            self.kept.pop(key, None)
        if holds_weights:  # a builder's cycles may hold copies of them, and the collector counts objects, not bytes
            gc.collect()
        while len(self.kept) > _MOST_KEPT:
            del self.kept[next(iter(self.kept))]

    def _split(self, jobs: list[_Job], raised: str) -> Iterator[tuple[int, Reply]]:
        """Find the programs that spoiled a batch by halving it. If none did, the last reply carries the error."""
        waiting = {position: call for job in jobs for position, call in job.pending}
        ops = ", ".join(dict.fromkeys(call.op for call in waiting.values()))
        middle, explained = len(jobs) // 2, False
        for position, reply in itertools.chain(self.run(jobs[:middle]), self.run(jobs[middle:])):
            call = waiting.pop(position)
            if is_device_error(raised):  # which an unrelated failure must not hide
                explained |= is_device_error(reply.message) or is_device_error(reply.batch_error)
            else:
                explained |= reply.outcome != "ok" or len(reply.outputs) != call.results or bool(reply.batch_error)
            yield position, reply if waiting or explained else replace(reply, batch_error=f"{raised} (with {ops})")

    def _round(self, jobs: list[_Job], key: tuple[Any, ...]) -> list[Reply]:
        """The replies of the jobs that are busy. The others are fed their last arguments again."""
        adapter, target = self.adapter, self.target
        for job in jobs:
            if job.pending:
                job.arguments = [adapter.to_native(tensor, target) for tensor in job.pending[0][1].tensors]
        flat = [value for job in jobs for value in job.arguments]
        outcome, message = "ok", ""
        with adapter.without_passes(jobs[0].program.call.without):
            try:
                results, trace = self._results(jobs, flat, key)
            except Recompiled as again:
                results, trace, outcome, message = again.results, jobs[0].trace, "fallback", str(again)[:MAX_MESSAGE]
        if results is None or isinstance(results, dict) or hasattr(results, "shape"):
            raise TypeError(f"a compiled function returns a sequence of outputs, not a {type(results).__name__}")
        results = list(results)
        counts = [job.program.call.results for job in jobs] if len(jobs) > 1 else [len(results)]
        if sum(counts) != len(results):
            raise ValueError("a program in this batch returned an unexpected number of results")
        return [
            Reply(
                outcome,
                tuple(map(adapter.from_native, results[stop - count : stop])),
                message,
                mutated=self._mutated(job),
                kernels=None if trace is None else tuple(trace.kernels),
                computed_in=None if trace is None else trace.computed_in,
            )
            for job, count, stop in zip(jobs, counts, itertools.accumulate(counts))
            if job.pending
        ]

    def _results(self, jobs: list[_Job], flat: list[Any], key: tuple[Any, ...]) -> tuple[Sequence[Any], Trace | None]:
        adapter, target, call = self.adapter, self.target, jobs[0].program.call
        if call.trace and not call.shapes:
            return adapter.trace(adapter.function([jobs[0].program]), flat, target)
        # A trace is of a program with fixed sizes, so its results would not do. Compiling it may drop the other.
        if call.trace and jobs[0].trace is None:
            fresh = [adapter.to_native(tensor, target) for tensor in jobs[0].pending[0][1].tensors]
            jobs[0].trace = adapter.trace(adapter.function([jobs[0].program]), fresh, target)[1]
        if key not in self.kept:
            function = adapter.function([job.program for job in jobs])
            self.kept[key] = (
                adapter.compile_for_sizes(function, flat, call.shapes, target)
                if call.shapes
                else adapter.compile(function, flat, target)
            )
        return self.kept[key](*flat), jobs[0].trace

    def _mutated(self, job: _Job) -> tuple[int, ...]:
        call = job.pending[0][1]
        fed = [param for param in call.graph.params if param.is_fed] if call.graph else []
        updated = [at for at, param in enumerate(fed) if param.role == "updated"]
        pairs = enumerate(zip(call.tensors, job.arguments))
        return tuple(at for at, (original, value) in pairs if at not in updated and self._changed(original, value))

    def _changed(self, original: Tensor, value: Any) -> bool:
        adapter = self.adapter
        now = adapter.from_native(value)
        # If conversion itself alters bits, such as a NaN's payload, the op is not to blame.
        return not (
            now.same_bits(original) or now.same_bits(adapter.from_native(adapter.to_native(original, self.target)))
        )
