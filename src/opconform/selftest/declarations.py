"""`selftest --arithmetic`: a declaration must excuse its own emulators, and still not excuse a fault."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from opconform.arithmetic import Arithmetic
from opconform.dtypes import INEXACT, Array, component, dtype_of, narrow, widen
from opconform.reference.graphs.composite import Composite
from opconform.selftest.campaign import SelftestSelection, checks_of, each_op
from opconform.selftest.emulators import Emulator
from opconform.selftest.faults.fault import Fault, fault, only
from opconform.selftest.graphs.hunt import GraphHarness
from opconform.selftest.outcome import OpScore, Planting
from opconform.selftest.random.campaign import has_random_op
from opconform.selftest.request import Kernel, Request, reply_of
from opconform.selftest.rules import OURS, verdict_by
from opconform.selftest.styles import KERNELS
from opconform.suite.check import Check, CheckKind
from opconform.verdict.explaining import MULTIPLYING
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

DECLARATIONS = tuple(
    Arithmetic.read(table)
    for table in (
        *({"products": {"float32": name}} for name in ("bfloat16x3", "tf32", "float16", "bfloat16")),
        *({"accumulate": {name: name}} for name in ("float16", "bfloat16")),
        *({"compute": {"float32": name}} for name in ("float16", "bfloat16")),
        {"compute": {"float64": "float32"}},
        {"flush": ["float16", "float32"]},
    )
)
_ALONG_ROWS = ("sum", "mean", "cumsum", "matmul", "linear", "addmm")
_CONVOLUTIONS = ("conv1d", "conv2d", "conv3d", "depthwise_conv2d", *(f"conv_transpose{n}d" for n in "123"))
_SUMS = only((*_ALONG_ROWS, "einsum", *_CONVOLUTIONS))
_LONG = 32


def _without_last(longer_than: int, x: Array) -> Array:
    length = x.shape[-1] if x.ndim else 0
    return np.where(np.arange(length) == length - 1, np.zeros_like(x), x) if length > longer_than else x


@fault(_SUMS)
def term_dropped(request: Request, correct: Kernel) -> list[Array]:
    """The last element of each row of the first operand is left out."""
    return correct(request.reading(partial(_without_last, 1), request.operands[:1]))


@fault(only(_ALONG_ROWS))
def late_term_dropped(request: Request, correct: Kernel) -> list[Array]:
    """The same, but only in rows of more than 32 elements, where one term counts for less."""
    return correct(request.reading(partial(_without_last, _LONG), request.operands[:1]))


@fault(_SUMS)
def scaled_by_one_percent(request: Request, correct: Kernel) -> list[Array]:
    """Every result is 1% too large."""
    return [narrow(widen(y) * 1.01, dtype_of(y)) for y in correct(request)]


FAULTS = (term_dropped, late_term_dropped, scaled_by_one_percent)
Tried = tuple[Arithmetic, OpScore]


def run(selection: SelftestSelection, jobs: int = 1) -> Iterator[list[Tried]]:
    return each_op(partial(_on_op, selection), selection, jobs)


def missed(outcome: OpScore) -> list[str]:
    return [planting.fault for planting in outcome.plantings if planting.caught_by[OURS] is None]


def complaints(tried: Sequence[Tried]) -> list[str]:
    counts = {
        "false alarms": sum(len(outcome.alarms) for _, outcome in tried),
        "faults missed": sum(len(missed(outcome)) for _, outcome in tried),
    }
    return [f"{what}: {count}" for what, count in counts.items() if count]


def _on_op(selection: SelftestSelection, name: str) -> list[Tried]:
    checks, tried = [it for it in checks_of(selection, name) if not has_random_op(it)], []
    for dtype in selection.dtypes or INEXACT:
        chosen = [it for it in checks if it.dtype == dtype and it.definition and not it.kernels]
        due = [it for it in DECLARATIONS if any(bears_on(it, check) for check in chosen)]
        harnesses = [GraphHarness(it) if isinstance(it.definition, Composite) else Trial(it) for it in chosen if due]
        tried += [(it, under(it, harnesses)) for it in due]
    return tried


def bears_on(arithmetic: Arithmetic, check: Check) -> bool:
    op = check.definition
    steps = op.ops.values() if isinstance(op, Composite) else [op] if op else []
    summing = [
        it for it in steps if it.name in KERNELS and not (it.elementwise or it.copies or it.family == "quantization")
    ]
    if any(it.name == "cast" for it in steps):  # an emulator cannot tell which dtype a sum or a product is for
        summing = []
    affected = {"products": any(it.family in MULTIPLYING for it in summing), "accumulate": bool(summing)}
    return any(component(check.dtype) in named and affected.get(key, True) for key, named in arithmetic.table().items())


def under(arithmetic: Arithmetic, harnesses: Sequence[GraphHarness | Trial]) -> OpScore:
    """The harnesses are of one op or graph, in one dtype."""
    trials = [(it.trial if isinstance(it, GraphHarness) else it).under(arithmetic) for it in harnesses]
    op, dtype = trials[0].check.definition, trials[0].check.dtype
    assert op is not None
    outcome = OpScore(op.name, dtype)

    def replies(kernel: Kernel, trial: Trial) -> list[Reply]:
        return [reply_of(kernel, op, dtype, call) for call in trial.calls]

    def catches(planted: Fault, emulator: Emulator, trial: Trial) -> bool:
        return verdict_by(OURS, trial, replies(lambda request: planted.plant(request, emulator), trial)).status.failed

    for emulator in (Emulator(arithmetic, cuts=False), Emulator(arithmetic, cuts=True)):
        passed = []
        for harness, trial in zip(harnesses, trials, strict=True):
            answer = (
                harness.replies(emulator.backend(dtype))
                if isinstance(harness, GraphHarness)
                else replies(emulator, trial)
            )
            if answer and outcome.try_correct(trial, [(emulator.name, answer)], [OURS]):
                passed += [trial] if trial.check.kind is CheckKind.FORWARD and trial.check.definition is op else []
        for planted in (it for it in FAULTS if it.scope.holds(op, dtype) and not isinstance(op, Composite)):
            caught = next((trial.check.id for trial in passed if catches(planted, emulator, trial)), None)
            outcome.plantings.append(Planting(f"{planted.name}, {emulator.name}", {OURS: caught}))
    return outcome
