"""Find the one line of an `arithmetic` table under which a failure would pass."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from opconform.arithmetic import Arithmetic
from opconform.dtypes import HALVES, INEXACT, Array, component, float_format, narrow, widen
from opconform.errors import InputError
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Op
from opconform.results.records import Grade, Kind, Status, Verdict
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

_FRUITLESS = 2  # searches for one op, dtype and kind of failure; each costs a few evaluations of the reference
_OF_VALUES = (Kind.INACCURATE, Kind.WRONG, Kind.SPECIAL)
# The families that have matrix products
MULTIPLYING = ("linalg", "convolution", "sequence", "recurrence", "warping")
_NARROWER = {"float64": ("float32",), "float32": HALVES, "float16": ("bfloat16",)}
Line = tuple[str, str, str]  # a key of the table, a dtype, and a format


@dataclass(eq=False)
class Explainer:
    """For one target."""

    arithmetic: Arithmetic
    profile: Grade
    _latest: Line | None = None  # that explained something, and is likely to again
    _found: dict[tuple[str, str | None], str] = field(default_factory=dict)
    _fruitless: Counter[tuple[object, ...]] = field(default_factory=Counter)

    def explain(self, trial: Trial, replies: Sequence[Reply], verdict: Verdict) -> str:
        """The line as TOML, or nothing."""
        check = trial.check
        if verdict.kind not in _OF_VALUES or check.dtype not in INEXACT or check.definition is None:
            return ""
        if (check.id, verdict.digest) not in self._found:  # a new failure is run again
            self._found[check.id, verdict.digest] = self._search(check.definition, trial, replies, verdict)
        return self._found[check.id, verdict.digest]

    def _search(self, op: Op, trial: Trial, replies: Sequence[Reply], verdict: Verdict) -> str:
        check = trial.check
        key = check.op, check.dtype, verdict.kind
        if self._fruitless[key] >= _FRUITLESS:
            return ""
        results = [widen(it.numpy()).ravel() for reply in replies for it in reply.outputs if it.dtype == check.dtype]
        lines = list(_plausible(op, component(check.dtype), np.concatenate([[], *results]).real))
        for line in sorted(lines, key=lambda it: it != self._latest):
            if text := self._tried(line, trial, replies, verdict):
                self._latest = line
                return text
        self._fruitless[key] += bool(lines)
        return ""

    def _tried(self, line: Line, trial: Trial, replies: Sequence[Reply], failure: Verdict) -> str:
        key, dtype, to = line
        given = getattr(self.arithmetic, key)
        table = {key: [*given, dtype] if key == "flush" else {**dict(given), dtype: to}}
        try:
            verdict = trial.under(self.arithmetic.overridden(table)).judge(replies, profile=self.profile, target="")
        except InputError:
            return ""
        # A line that leaves most of the result open explains nothing.
        passes = verdict.status is Status.PASS and 2 * verdict.judged >= failure.judged
        return next(Arithmetic.read(table).lines()) if passes else ""


def _plausible(op: Op, dtype: str, results: Array) -> Iterator[Line]:
    """The mildest first. Any small error would pass as a narrower dtype, so the results must look the part."""
    steps = list(op.ops.values()) if isinstance(op, Composite) else [op]
    sizes = np.abs(results[np.isfinite(results)])
    subnormal = (sizes > 0) & (sizes < float_format(dtype).smallest_normal)
    if (dtype == "float16" or op.copies) and (sizes == 0).any() and not subnormal.any():
        yield "flush", dtype, ""
    if dtype in HALVES and not all(it.elementwise or it.copies for it in steps):
        yield "accumulate", dtype, dtype
    if dtype == "float32" and any(it.family in MULTIPLYING for it in steps):
        yield from (("products", dtype, to) for to in ("bfloat16x3", "tf32", "bfloat16"))
    for to in _NARROWER.get(dtype, ()):
        if sizes.any() and (widen(narrow(sizes, to)) == sizes).all():
            yield "compute", dtype, to
