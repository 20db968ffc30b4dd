"""Put every correct generator and every faulty one to the checks of a random op, or of a graph that has one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from opconform.reference.graphs.composite import Composite
from opconform.reference.op import catalogue
from opconform.reference.random.laws import RandomOp
from opconform.selftest.outcome import OpScore, Planting
from opconform.selftest.random.faults import RANDOM_FAULTS, RandomFault
from opconform.selftest.random.generators import Generator, Stepwise
from opconform.selftest.rules import OURS, verdict_by
from opconform.suite import draws
from opconform.suite.check import Check
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply


def has_random_op(check: Check) -> bool:
    op = check.definition
    return any(isinstance(it, RandomOp) for it in (op.ops.values() if isinstance(op, Composite) else [op]))


def replies_of(generator: type[Generator], trial: Trial, seed: int = 0) -> list[Reply]:
    op = trial.check.definition
    ops = {**catalogue(), **(op.ops if isinstance(op, Composite) else {})}
    return list(map(generator(draws.seed_from(trial.check.id, seed), ops).reply, trial.calls))


def on_random(checks: Sequence[Check], rules: Sequence[str]) -> Iterator[OpScore]:
    """A vendor's fused op is left out, since no kernel here computes it."""
    checks = [it for it in checks if not (it.kernels or getattr(it.definition, "is_fused", False))]
    for dtype in dict.fromkeys(it.dtype for it in checks):
        trials = [Trial(it) for it in checks if it.dtype == dtype]
        outcome = OpScore(checks[0].op, dtype, is_graph=isinstance(checks[0].definition, Composite))
        passed = []
        for trial in trials:
            answers = ((it.name, replies_of(it, trial)) for it in (Generator, Stepwise))
            passed += [trial] if outcome.try_correct(trial, answers, rules) and trial.experiment else []
        for fault in RANDOM_FAULTS:
            if any(_shows(fault, trial) for trial in trials):
                tried = (it for it in passed if _shows(fault, it))
                caught = (it for it in tried if verdict_by(OURS, it, replies_of(fault.generator, it)).status.failed)
                first = next((it.check.id for it in caught), None)
                outcome.plantings.append(Planting(fault.name, dict.fromkeys(rules, first)))
        yield outcome


def _shows(fault: RandomFault, trial: Trial) -> bool:
    check = trial.check
    if trial.experiment is None or check.dtype not in fault.dtypes or fault.backward != bool(check.kind.order):
        return False
    if not isinstance(check.definition, Composite):
        return check.op in fault.ops and not fault.uses
    if fault.backward:
        return not set(fault.ops).isdisjoint(check.definition.ops)
    return 0 < fault.uses <= max(len(group.taps) for group in trial.experiment.groups)
