"""Ask a target for the valid form of each check that has only invalid inputs.

The valid calls come from the case files, not from the selection, which so has no say in the verdict.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from opconform.errors import InputError
from opconform.reference.additions import is_later_op
from opconform.reference.op import Op
from opconform.runner.attempt import ENGINE, Attempt, Place
from opconform.runner.supervision.incidents import incident
from opconform.runner.supervision.supervisor import Exchange, Supervisor
from opconform.suite.check import Check, CheckKind
from opconform.suite.load import load_checks, load_file
from opconform.verdict.refusal import ValidForm
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

_MOST_TRIED = 4  # any one may meet a defect, or an attribute, that the invalid form does not


class ValidForms:
    def __init__(self, *, against: bool, ops: Mapping[str, Op]) -> None:
        self._against, self._ops = against, ops
        self._by_file: dict[Path, list[Check]] = {}
        self._replies: dict[tuple[Check, Place], Reply] = {}
        self._found: dict[tuple[Path, str, str], list[Trial]] = {}

    def attach(self, attempts: Sequence[Attempt], supervisor: Supervisor, *, batch: bool) -> list[Attempt]:
        with ENGINE:
            wanted = {it: self._trials(it.check) for it in attempts if it.trial.is_only_invalid}
        for turn in range(_MOST_TRIED):
            asking: dict[Place, dict[Trial, None]] = {}
            for attempt, trials in wanted.items():
                if turn < len(trials) and not self._form(trials[:turn], attempt.place).runs:
                    asking.setdefault(attempt.place, {})[trials[turn]] = None
            for place, due in asking.items():
                self._ask(list(due), place, supervisor, batch)
        return [replace(it, valid_form=self._form(wanted[it], it.place)) if it in wanted else it for it in attempts]

    def _form(self, trials: Sequence[Trial], place: Place) -> ValidForm:
        asked = [trial.check for trial in trials if (trial.check, place) in self._replies]
        return ValidForm([(check.id, self._replies[check, place]) for check in asked])

    def _ask(self, trials: Sequence[Trial], place: Place, supervisor: Supervisor, batch: bool) -> None:
        fresh = [trial for trial in trials if (trial.check, place) not in self._replies]
        exchanges = {trial.check: Exchange(trial.calls_for(str(place))[:1]) for trial in fresh}
        supervisor.answer(list(exchanges.values()), place.target, batch=batch)
        for check, exchange in exchanges.items():
            # What died only as a part of a batch has run in a half of it.
            self._replies[check, place] = Reply("ok") if exchange.incident else replace(exchange.replies[0], outputs=())
            if exchange.died:
                reply = replace(exchange.replies[0], message=f"{check.id}: {exchange.replies[0].message}")
                own = incident("valid-form", place.backend, reply, place.target, log=exchange.log, warning=True)
                supervisor.incidents.append(exchange.incident or own)
        if any(exchange.replies[0].outcome == "error" for exchange in exchanges.values()):
            supervisor.refresh()  # if that has spoiled the worker, no check would be there to take the blame

    def _trials(self, check: Check) -> list[Trial]:
        """Of the same dtype, unless that is what makes the inputs invalid; and from the same file first."""
        path = check.source.path
        if (key := (path, check.op, check.dtype)) not in self._found:
            if path not in self._by_file:
                self._by_file[path] = load_file(path, against=self._against, ops=self._ops)
            own = self._by_file[path]
            found = _valid(own, check, check.dtype)
            if not found:
                shipped = load_checks(globs=[f"{check.op}/*"])
                found = _valid(shipped, check, check.dtype) or _valid([*own, *shipped], check)
            self._found[key] = found
        return self._found[key]


def _valid(checks: Sequence[Check], invalid: Check, dtype: str | None = None) -> list[Trial]:
    found: list[Trial] = []
    for check in checks:
        same_op = (check.op, check.bindings) == (invalid.op, invalid.bindings)  # a graph may take an op's name
        is_namesake = is_later_op(check.definition) != is_later_op(invalid.definition)
        if same_op and not is_namesake and dtype in (None, check.dtype) and check.kind is CheckKind.FORWARD:
            with suppress(InputError):  # a mistake in a case is for a run that selects it to report
                if not (first := check.build()[0]).raises:
                    found.append(Trial(replace(check, build=[first].copy)))
            if len(found) == _MOST_TRIED:
                break
    return found
