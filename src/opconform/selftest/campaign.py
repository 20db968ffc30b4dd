"""Put every correct kernel and every faulty one to the checks of an op or a graph."""

from __future__ import annotations

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from opconform import shipped
from opconform.dtypes import ALL, Array
from opconform.errors import InputError, suggest
from opconform.extensions import configured_catalogue
from opconform.filtering import Filter
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Catalogue, Op, catalogue
from opconform.selftest.faults.catalogue import all_faults
from opconform.selftest.faults.fault import Fault
from opconform.selftest.graphs.hunt import on_graph
from opconform.selftest.outcome import Alarm as Alarm  # its home in the first release
from opconform.selftest.outcome import OpScore, Planting, same_replies
from opconform.selftest.random.campaign import has_random_op, on_random
from opconform.selftest.reported.report import reported_faults
from opconform.selftest.request import Kernel, Request, reply_of
from opconform.selftest.rules import OURS, verdict_by
from opconform.selftest.styles import PLAIN, styles_for
from opconform.suite.check import Check, CheckKind, Tier
from opconform.suite.graphs import FAMILY
from opconform.suite.load import case_files, default_checks, load_checks
from opconform.verdict.trial import Trial
from opconform.worker.messages import Call, Reply
from opconform.worker.tensor import Tensor

T = TypeVar("T")


@dataclass(frozen=True)
class SelftestSelection:
    ops: tuple[str, ...] = ()  # none for all
    globs: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    tier: Tier = Tier.STANDARD
    paths: tuple[Path, ...] = ()
    rules: tuple[str, ...] = (OURS,)
    checks: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    config: Path | None = None
    reported: bool = False  # the faults from bug reports, in place of the usual ones


def run(selection: SelftestSelection, jobs: int = 1) -> Iterator[list[OpScore]]:
    """The outcomes of each op or graph in turn."""
    return each_op(partial(_on_reported if selection.reported else _on_op, selection), selection, jobs)


def each_op(work: Callable[[str], T], selection: SelftestSelection, jobs: int) -> Iterator[T]:
    ops = configured_catalogue(selection.config)
    known = [*ops, *_graph_names(selection.paths, ops)]
    for name in selection.ops:
        if name not in known:
            raise InputError(f"unknown op '{name}'", hint=suggest(name, known))
    unasked = () if selection.paths else ops.keys() - catalogue().keys()  # no shipped case is of a user's op
    names = list(dict.fromkeys(selection.ops or [name for name in known if name not in unasked]))
    if jobs == 1 or len(names) == 1:
        yield from map(work, names)
        return
    with ProcessPoolExecutor(min(jobs, len(names)), multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(work, names)


def _graph_names(paths: Sequence[Path], ops: Catalogue) -> list[str]:
    if not paths:
        return [path.stem for path in case_files([shipped.CASES / FAMILY])]
    written = load_checks(paths, probes=False, tier=Tier.FULL, ops=ops)
    return [check.op for check in written if isinstance(check.definition, Composite)]


def checks_of(selection: SelftestSelection, name: str) -> list[Check]:
    ops, paths, tier = configured_catalogue(selection.config), selection.paths, selection.tier
    op, wanted = ops.get(name), Filter(globs=selection.globs, checks=selection.checks, exclude=selection.exclude)
    offered = (
        default_checks(op, tier) if op and not paths else load_checks(paths, globs=[f"{name}/*"], tier=tier, ops=ops)
    )
    return [check for check in offered if wanted.admits(check.id)]


def _on_reported(selection: SelftestSelection, name: str) -> list[OpScore]:
    op, faults = catalogue().get(name), reported_faults()
    due = [dtype for dtype in selection.dtypes or ALL if op and any(it.scope.holds(op, dtype) for it in faults)]
    outcomes = _on_op(replace(selection, dtypes=tuple(due)), name) if due else []
    return [outcome for outcome in outcomes if not outcome.is_graph]


def _on_op(selection: SelftestSelection, name: str) -> list[OpScore]:
    op, checks = configured_catalogue(selection.config).get(name), checks_of(selection, name)
    if any(map(has_random_op, checks)):
        chosen = [check for check in checks if check.dtype in (selection.dtypes or [check.dtype])]
        return [] if selection.reported else list(on_random(chosen, selection.rules))
    graphs = [check for check in checks if isinstance(check.definition, Composite)]
    outcomes = [
        on_graph(chosen, selection.rules)
        for dtype in dict.fromkeys(selection.dtypes or (check.dtype for check in graphs))
        if (chosen := [check for check in graphs if check.dtype == dtype and not check.kernels])
    ]
    if op is None:
        return outcomes
    checks = [check for check in checks if check not in graphs]
    dtypes = [dtype for dtype in op.dtypes if dtype in (selection.dtypes or op.dtypes)]
    narrowed = selection.globs or selection.checks or selection.exclude
    by_dtype = {dtype: [check for check in checks if check.dtype == dtype and not check.kernels] for dtype in dtypes}
    # Unless it was deselected, a dtype without a check stays: all its faults are missed.
    return outcomes + [
        _on_dtype(op, dtype, chosen, selection.rules, reported_faults() if selection.reported else all_faults())
        for dtype, chosen in by_dtype.items()
        if chosen or not (narrowed or selection.paths or Tier.QUICK.includes(selection.tier))
    ]


class _OpHarness:
    """A check, and the replies of the correct kernel that faults are planted in."""

    def __init__(self, op: Op, check: Check) -> None:
        self.op, self.trial = op, Trial(check)
        self.plain = self.replies(PLAIN)
        self.passed: set[str] = set()  # the rules that accept them

    def replies(self, kernel: Kernel) -> list[Reply]:
        return [reply_of(kernel, self.op, self.trial.check.dtype, call) for call in self.trial.calls]

    def faulty_replies(self, fault: Fault) -> list[Reply]:
        return [self._faulty(fault, call, plain) for call, plain in zip(self.trial.calls, self.plain, strict=True)]

    def _faulty(self, fault: Fault, call: Call, plain: Reply) -> Reply:
        if call.order not in fault.orders or call.forward_mode != fault.forward_mode:
            return plain

        def correct(request: Request) -> list[Array]:
            # Most faults leave most calls as they are.
            pairs = zip(request.arrays, call.tensors, strict=True)
            same = request.call is call and all(Tensor.of(x).same_bits(tensor) for x, tensor in pairs)
            return [tensor.numpy() for tensor in plain.outputs] if same and plain.outcome == "ok" else PLAIN(request)

        return reply_of(lambda request: fault.plant(request, correct), self.op, self.trial.check.dtype, call)


def _on_dtype(op: Op, dtype: str, checks: Sequence[Check], rules: Sequence[str], faults: Sequence[Fault]) -> OpScore:
    outcome = OpScore(op.name, dtype)
    harnesses = [_OpHarness(op, check) for check in checks]
    for harness in harnesses:
        answers = ((it.name, harness.plain if it is PLAIN else harness.replies(it)) for it in styles_for(op, dtype))
        harness.passed = outcome.try_correct(harness.trial, answers, rules)
    has_jvp = any(check.kind is CheckKind.JVP for check in checks)
    for fault in (it for it in faults if has_jvp or not it.forward_mode):
        if fault.scope.holds(op, dtype):
            outcome.plantings.append(Planting(fault.name, _hunt(fault, harnesses, rules)))
        elif fault.generic:
            outcome.apart.append(fault.name)
    return outcome


def _hunt(fault: Fault, harnesses: Sequence[_OpHarness], rules: Sequence[str]) -> dict[str, str | None]:
    def unlikelihood(harness: _OpHarness) -> int:
        case = harness.trial.check.case
        return next((at for at, start in enumerate(fault.likely) if case.startswith(start)), len(fault.likely))

    caught_by: dict[str, str | None] = dict.fromkeys(rules)
    for harness in sorted(harnesses, key=unlikelihood):
        hunting = [rule for rule in rules if caught_by[rule] is None and rule in harness.passed]
        if hunting and not same_replies(replies := harness.faulty_replies(fault), harness.plain):
            for rule in hunting:
                if verdict_by(rule, harness.trial, replies).status.failed:
                    caught_by[rule] = harness.trial.check.id
    return caught_by


Outcome = OpScore  # its name in the first release


Selection = SelftestSelection  # its name in the first release
