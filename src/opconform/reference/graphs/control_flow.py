"""Control flow in the reference. Only the steps that run are put on the tape, so derivatives follow the path taken."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np

from opconform.dtypes import is_exact, narrow
from opconform.reference.bounds.setting import Setting
from opconform.reference.bounds.value import OPEN
from opconform.reference.evaluate import Bounded
from opconform.reference.graphs.sampled import Sampled, exact
from opconform.reference.graphs.tape import Application, Tape
from opconform.reference.op import InvalidInput, Op, Undefined
from opconform.reference.ops.shape import split, squeeze, stack
from opconform.worker.graph import COND, MAX_TRIPS, SCAN, WHILE, Step

MAX_APPLIED = 20_000  # steps, each counted as often as it runs
KEYWORDS = {COND: "if", WHILE: "while", SCAN: "for"}

Body: TypeAlias = Callable[..., Sequence[Sampled]]
Form: TypeAlias = tuple[str, tuple[int, ...]]


@dataclass(eq=False)
class ControlFlow:
    """Compilers trace every body, whether it runs or not. So each is first rehearsed once, on a tape that is thrown
    away, which shows that it is valid, and gives its numbers and its results their dtypes.
    """

    tape: Tape
    in_doubt: bool = False  # rounding may turn some predicate
    _trips: int = 0
    _rehearsal: Tape | None = None
    _forms: dict[int, list[Form]] = field(default_factory=dict)  # of the results of each step that was rehearsed

    def apply(self, application: Application) -> Sequence[Sampled]:
        if self._rehearsal is None:
            return self.tape.apply(application)
        try:
            return self._rehearsal.apply(application)
        except (InvalidInput, Undefined):  # such as an index that the predicate guards against
            inputs = application.inputs.items()
            plain = {name: tuple(map(_plain, it)) if isinstance(it, tuple) else _plain(it) for name, it in inputs}
            return self._rehearsal.apply(replace(application, inputs=plain))

    def run(self, position: int, step: Step, inputs: Sequence[Any]) -> Sequence[Sampled]:
        if position not in self._forms:
            outer, setting = self._rehearsal, self.tape.setting
            self._rehearsal = outer or Tape(Setting(setting.dtype, setting.precision), sampling=False)
            rehearsals: dict[str, Body] = {COND: _both_branches, WHILE: _test_and_body, SCAN: _one_row}
            rehearsed = rehearsals[step.op](*inputs)
            self._forms[position], self._rehearsal = _forms(rehearsed), outer
            if outer:
                return rehearsed
        if step.op == COND:
            predicate, then, otherwise = inputs
            return list(then() if self._holds(predicate) else otherwise())
        if step.op == WHILE:
            return self._while(*inputs)
        carried, scanned, body = inputs
        return self._scan(carried, scanned, body, step.attrs["reverse"], self._forms[position][len(carried) :])

    def expected(self, result: Sampled) -> Bounded:
        """Where a backend may take another path, nothing that it gives can be judged."""
        return replace(result.bounded, error=np.full(result.value.shape, OPEN)) if self.in_doubt else result.bounded

    def _holds(self, predicate: Sampled) -> bool:
        self.in_doubt |= bool(np.isnan(predicate.bounded.error))
        return bool(predicate.value)

    def _while(self, carried: Sequence[Sampled], test: Body, body: Body) -> Sequence[Sampled]:
        while self._holds(*test(*carried)):
            carried = self._trip(body, carried)
        return carried

    def _scan(
        self, carried: Sequence[Sampled], scanned: Sequence[Sampled], body: Body, reverse: bool, forms: Sequence[Form]
    ) -> Sequence[Sampled]:
        if (length := len(scanned[0].value)) == 0:
            return [*carried, *map(_filled, forms)]
        self._require_room(length)
        pieces = [self._copy(split, "x", it, parts=length) for it in scanned]
        given: dict[int, Sequence[Sampled]] = {}
        for at in reversed(range(length)) if reverse else range(length):
            results = self._trip(body, carried, [self._copy(squeeze, "x", it[at], axis=0)[0] for it in pieces])
            carried, given[at] = results[: len(carried)], results[len(carried) :]
        columns = zip(*(given[at] for at in range(length)), strict=True)
        return [*carried, *(self._copy(stack, "xs", it)[0] for it in columns)]

    def _trip(self, body: Body, carried: Sequence[Sampled], rows: Sequence[Sampled] = ()) -> Sequence[Sampled]:
        self._require_room(1)
        self._trips += 1
        results = body(*carried, *rows)
        if self.tape.setting.choices and _forms(carried) != _forms(results[: len(carried)]):
            raise Undefined("under this convention, a carried value changes its dtype")
        _require_kept(carried, results)
        return results

    def _require_room(self, trips: int) -> None:
        if self._trips + trips > MAX_TRIPS:
            raise InvalidInput(f"the graph's loops make more trips than the limit of {MAX_TRIPS:,}")
        if len(self.tape.applied) > MAX_APPLIED:
            raise InvalidInput(f"the graph's loops run more steps than the limit of {MAX_APPLIED:,}")

    def _copy(self, op: Op, name: str, operand: Sampled | tuple[Sampled, ...], **attrs: Any) -> Sequence[Sampled]:
        dtype = (operand[0] if isinstance(operand, tuple) else operand).dtype
        return self.tape.apply(Application(op, dtype, {name: operand}, op.with_defaults(attrs), None))


def _both_branches(predicate: Sampled, then: Body, otherwise: Body) -> Sequence[Sampled]:
    _require_predicate(predicate)
    results = then()
    for one, other in zip(_forms(results), _forms(otherwise()), strict=True):
        if one != other:
            raise InvalidInput(f"one branch gives {_shown(one)} where the other gives {_shown(other)}")
    return results


def _test_and_body(carried: Sequence[Sampled], test: Body, body: Body) -> Sequence[Sampled]:
    _require_predicate(*test(*carried))
    _require_kept(carried, body(*carried))
    return carried


def _one_row(carried: Sequence[Sampled], scanned: Sequence[Sampled], body: Body) -> Sequence[Sampled]:
    lengths = {it.value.shape[:1] for it in scanned}
    if () in lengths or len(lengths) > 1:
        shapes = " and ".join(str(list(it.value.shape)) for it in scanned)
        raise InvalidInput(f"it needs first axes of one length, and is given {shapes}")
    results = body(*carried, *(_filled((it.dtype, it.value.shape[1:])) for it in scanned))
    _require_kept(carried, results)
    length = len(scanned[0].value)
    return [*carried, *(_filled((dtype, (length, *shape))) for dtype, shape in _forms(results[len(carried) :]))]


def _require_predicate(predicate: Sampled) -> None:
    if (form := _forms([predicate])[0]) != ("bool", ()):
        raise InvalidInput(f"its predicate is {_shown(form)}, not a bool of rank 0; compare it, or use any or all")


def _require_kept(carried: Sequence[Sampled], results: Sequence[Sampled]) -> None:
    for before, after in zip(_forms(carried), _forms(results), strict=False):
        if before != after:
            raise InvalidInput(f"a carried value goes from {_shown(before)} to {_shown(after)}")


def _forms(values: Sequence[Sampled]) -> list[Form]:
    return [(it.dtype, it.value.shape) for it in values]


def _shown(form: Form) -> str:
    return f"{form[0]} {list(form[1])}"


def _filled(form: Form) -> Sampled:
    """A stand-in value that few ops refuse: ones for floats, and zeros for what may be an index."""
    dtype, shape = form
    return exact(narrow(np.full(shape, int(not is_exact(dtype))), dtype), dtype)


def _plain(value: Sampled) -> Sampled:
    return _filled((value.dtype, value.value.shape))
