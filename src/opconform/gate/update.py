"""Bring a baseline into line with results, changing as little as possible."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from opconform.errors import InputError, Location
from opconform.gate import conventions, steps
from opconform.gate.baseline import Baseline, Claim, deciding
from opconform.gate.causes import by_cause
from opconform.gate.compress import Point
from opconform.gate.counts import COUNTED, count
from opconform.gate.coverage import Coverage
from opconform.gate.grouping import (
    bounded_scopes,
    entry_for,
    entry_for_failures,
    entry_for_no_autodiff,
    no_autodiff_rules,
    rules_for,
)
from opconform.gate.narrow import narrow
from opconform.gate.patterns import Globs
from opconform.gate.schema import FORMAT, RULE_KEYS, UNTRIAGED, Entry
from opconform.gate.yamlpatch import Revised
from opconform.results.autodiff import is_derivative, without_autodiff
from opconform.results.records import Header, Kind, Record, Results, Status

_SCOPE_KEYS = ("pattern", "targets", "except")


@dataclass(frozen=True)
class Filing:
    """A request to put failures under one named entry."""

    id: str
    keys: dict[str, Any]  # to set on the entry, such as its reason
    checks: Globs
    targets: Globs
    statuses: Sequence[Status] = ()  # by default, all that fail
    kinds: Sequence[Kind] = ()
    move: bool = False  # also from entries that have a reason

    def takes(self, record: Record, holders: Sequence[Claim], *, regressed: bool = False) -> bool:
        """`holders` are the rules that expect the record as it is."""
        untriaged = all(claim.entry.untriaged for claim in holders)
        deviates = record.status.failed or regressed or (bool(holders) and untriaged)
        # Refusals are given their reasons by `update` itself, so naming their status is enough to move them.
        free = self.move or untriaged or (not record.status.executed and bool(self.statuses))
        return (
            (record.status in self.statuses if self.statuses else deviates)
            and (not self.kinds or record.kind in self.kinds)
            and self.checks.match(record.id)
            and self.targets.match(record.target)
            and (free or any(claim.entry.id == self.id for claim in holders))
        )


@dataclass
class _Draft:
    """An entry, old or new, and the records that it is to gain."""

    data: dict[str, Any]
    entry: Entry | None = None
    gains: list[Record] = field(default_factory=list)
    without_autodiff: set[str] = field(default_factory=set)  # targets


class Update:
    """An update of the last of the baselines. What an earlier one already expects is not repeated in it."""

    def __init__(
        self, layers: Sequence[Baseline], results: Results, filing: Filing | None = None, forget: Collection[str] = ()
    ) -> None:
        """`forget` has recorded targets that are gone for good."""
        self._layers, self._forget = layers, forget
        *self._beneath, self._own = layers
        self._filing = filing
        self._coverage = Coverage(results, self._own.content.recorded)
        self._refuse_other_allowances(results)
        written = _as_list(self._own.document.data.get("entries"))
        self._drafts = [
            _Draft(Revised(it), entry) for it, entry in zip(written, self._own.content.entries, strict=True)
        ]
        self._by_id = {draft.data["id"]: draft for draft in self._drafts if draft.data.get("id")}
        self._kept: dict[Claim, set[Point]] = defaultdict(set)
        self._dropped: dict[Claim, set[Point]] = defaultdict(set)
        self._unbounded: dict[Claim, list[Record]] = defaultdict(list)  # to stay under their rule, with bounds
        self._shown: list[tuple[Record, str]] = []  # passes, each with a topic on which it is not at fault
        self.counts: Counter[str] = Counter()  # of checks on targets, by what became of them
        self.taken: list[Record] = []  # by the filing
        self.untriaged: list[Record] = []
        self._without_autodiff = without_autodiff(results.records)
        self._failures: dict[str | None, list[Record]] = defaultdict(list)  # that no rule expects, by their last day
        if filing:
            self._open(filing)
        incidents = [incident for incident in results.incidents if not incident.warning]
        for record in sorted([*results.records, *incidents], key=lambda it: (it.id, it.target)):
            self._place(record, results.runs[record.run].header)
        self._enter_failures(results.records)

    def _refuse_other_allowances(self, results: Results) -> None:
        for run in results.runs:
            for info in run.header.backends:
                recording = self._own.content.recorded.get(info.name)
                if recording and recording.profile is not run.header.profile:
                    cause = f"it was recorded under the profile {recording.profile.value}"
                    where = self._own.document.locate(("recorded", info.name, "profile"))
                    raise InputError(
                        f"{cause}, not {run.header.profile.value}", where, "keep one file for each profile"
                    )
                for target, recorded in recording.other_arithmetic(run.header).items() if recording else ():
                    now = run.header.arithmetic[target]
                    cause = f"{target} was recorded with another arithmetic ({recorded}) than this run's ({now})"
                    where = self._own.document.locate(("recorded", info.name, "arithmetic", target))
                    raise InputError(cause, where, "keep one file for each arithmetic")

    def _open(self, filing: Filing) -> None:
        draft = self._by_id.get(filing.id) or self._add({"id": filing.id, "reason": UNTRIAGED})
        if filing.keys.get("reason") and draft.data.get("class") == UNTRIAGED:
            del draft.data["class"]
        draft.data.update(filing.keys)

    def _add(self, head: dict[str, Any]) -> _Draft:
        self._drafts.append(_Draft(head))
        self._by_id[head["id"]] = self._drafts[-1]
        return self._drafts[-1]

    def _place(self, record: Record, header: Header) -> None:
        claims = self._own.covering(record, header)
        if not claims and steps.excusing(self._layers, record, header):
            return  # a rule of its own would hide a fault of the combination
        holders = [claim for claim in claims if not claim.objection(record)]
        beneath = [] if holders else deciding(self._beneath, record, header)
        place = self._place_pass if record.status.fine else self._place_deviation
        stay = place(record, header, claims, holders, beneath)
        for claim in claims:
            if claim in stay and claim in holders and any(count(record, key) is not None for key in _lacks(claim)):
                self._unbounded[claim].append(record)
            elif claim in stay:
                self._kept[claim].add((record.id, record.target))
                continue
            self._dropped[claim].add((record.id, record.target))
        self.counts["given bounds"] += any(self._unbounded[claim][-1:] == [record] for claim in holders)

    def _place_pass(
        self, record: Record, header: Header, claims: list[Claim], holders: list[Claim], beneath: list[Claim]
    ) -> list[Claim]:
        """Gives the rules that go on covering the record, as `_place_deviation` does."""
        departures = conventions.departures(self._layers, claims or beneath, record, header)
        followed = {departure.topic: departure.followed for departure in departures}
        self._shown += [(record, topic) for topic in record.conventions if topic not in followed]
        withdrawn = any(claim.objection(record) for claim in beneath)
        self.counts["fixed"] += len(holders) < len(claims) or withdrawn
        if withdrawn:
            self._unexplained(entry_for(record)).gains.append(replace(record, conventions={}))
        if not departures:
            return holders
        record = replace(record, conventions=followed)  # only these belong in a rule
        allowing = conventions.allowing(holders or beneath, departures)
        if self._filing and self._filing.takes(record, allowing, regressed=True):
            return self._take(record, header, allowing)
        if not allowing:
            self.counts["with another convention"] += 1
            self._unexplained(entry_for(record, regressed=True)).gains.append(record)
        self.untriaged += [record] if all(claim.entry.untriaged for claim in allowing) else []
        return holders if allowing else [claim for claim in holders if claim.entry.intermittent]

    def _place_deviation(
        self, record: Record, header: Header, claims: list[Claim], holders: list[Claim], beneath: list[Claim]
    ) -> list[Claim]:
        held_beneath = [claim for claim in beneath if not claim.objection(record)]
        if covering := claims or beneath:
            ran = any(claim.rule.status and claim.rule.status.executed for claim in covering)
        else:
            ran = any(layer.saw(record) for layer in self._layers)
        lost = ran and not (record.status.executed or holders or held_beneath)
        if self._filing and self._filing.takes(record, holders or held_beneath, regressed=lost):
            return self._take(record, header, holders)
        if holders:
            if all(claim.entry.untriaged for claim in holders):
                self.untriaged.append(record)
                return claims
            # It is back within what has a reason, so the wider rule that a regression brought must go.
            return [it for it in claims if it not in holders or it.entry.intermittent or not it.entry.untriaged]
        grown = [it for it in claims if it.rule.status is record.status and it.rule.kind in (None, record.kind)]
        # A reason stays with the limits that it was given for. An intermittent defect may show in several ways.
        stay = [it for it in claims if (not it.entry.untriaged if it in grown else it.entry.intermittent)]
        if stay or not held_beneath:
            deviation = "lost" if lost else "worse" if covering else "new"
            self.counts[deviation if record.status.executed or lost else "unsupported or unmapped"] += 1
            expiry = min((it.entry.expires.isoformat() for it in covering if it.entry.expires), default=None)
            if record.status.failed:
                self._failures[expiry].append(record)
            elif not (lost or covering) and is_derivative(record) and record.target in self._without_autodiff:
                self._unexplained(entry_for_no_autodiff(record.backend)).without_autodiff.add(record.target)
            else:
                self._unexplained(entry_for(record, regressed=lost), expiry).gains.append(record)
            self.untriaged += [record] if record.status.executed or lost else []
        return stay

    def _take(self, record: Record, header: Header, holders: Sequence[Claim]) -> list[Claim]:
        assert self._filing is not None
        stay = [claim for claim in holders if claim.entry.id == self._filing.id]
        self.taken.append(record)
        if not stay:
            self._file(record, header, self._by_id[self._filing.id])
        return stay

    def _file(self, record: Record, header: Header, draft: _Draft) -> None:
        if draft.entry and not draft.entry.holds_on(record.target, header):
            where = Location(self._own.document.path)
            raise InputError(
                f"entry '{draft.entry.id}' does not hold on {record.target} in this run; see its 'only'", where
            )
        draft.gains.append(record)

    def _enter_failures(self, records: Sequence[Record]) -> None:
        """An entry for each cause. They are taken in the order of the run, as the reports take them."""
        order, taken = {id(record): at for at, record in enumerate(records)}, set[str]()
        for expires, failures in self._failures.items():
            groups = by_cause(sorted(failures, key=lambda it: order.get(id(it), 0)), records)
            for group in sorted(groups, key=lambda it: min(record.id for record in it.records)):
                draft = self._unexplained(entry_for_failures(group), expires, taken)
                draft.gains += group.records
                taken.add(draft.data["id"])

    def _unexplained(self, head: dict[str, Any], expires: str | None = None, taken: Collection[str] = ()) -> _Draft:
        """An untriaged entry for new failures. They never join one that has a reason: their cause may be another.

        A failure that got worse keeps its `expires`, or getting worse would be a way to renew the entry.
        """
        head = head | ({"expires": expires} if expires else {})
        names = (head["id"] + (f"-{number}" if number > 1 else "") for number in itertools.count(1))
        name = next(name for name in names if name not in taken and self._is_open(name, head))
        return self._by_id.get(name) or self._add(head | {"id": name})

    def _is_open(self, name: str, head: dict[str, Any]) -> bool:
        if self._filing and name == self._filing.id:
            return False
        if name not in self._by_id:
            return True
        draft = self._by_id[name]
        fits = draft.entry is None or (not draft.entry.only and (draft.entry.untriaged or head["reason"] != UNTRIAGED))
        return fits and draft.data.get("expires") == head.get("expires")

    def _recorded(self) -> Revised:
        old = self._own.document.data.get("recorded", {})
        followed = conventions.learn(self._layers, self._shown, self._coverage.universe)
        recorded = Revised(old)
        for backend, recording in self._coverage.recordings().items():
            recording["conventions"] = followed.get(backend) or old.get(backend, {}).get("conventions")
            recorded[backend] = {key: value for key, value in recording.items() if value or key in ("ops", "checks")}
        for backend in {target.partition("/")[0] for target in self._forget} & recorded.keys():
            if left := [it for it in _as_list(recorded[backend].get("targets")) if it not in self._forget]:
                recorded[backend] = recorded[backend] | {"targets": left}
                for key in ("arithmetic", "hardware"):
                    by_target = recorded[backend].pop(key, {})
                    if kept := {target: it for target, it in by_target.items() if target in left}:
                        recorded[backend][key] = kept
            else:
                del recorded[backend]
        return recorded

    def data(self) -> dict[str, Any]:
        """The new content of the file."""
        claims = {id(claim.rule): claim for claim in self._own.claims}
        entries = [entry for draft in self._drafts if (entry := self._finish(draft, claims))]
        return {"format": FORMAT, "recorded": self._recorded(), "entries": entries}

    def _finish(self, draft: _Draft, claims: dict[int, Claim]) -> dict[str, Any] | None:
        data, entry = draft.data, draft.entry
        covers: list[dict[str, Any]] = []
        if entry and entry.pattern and (scopes := self._narrow(claims[id(entry)])) is not None:
            covers += _rescope_in_place(data, scopes)
        for written, rule in zip(_as_list(data.get("covers")), entry.covers if entry else (), strict=True):
            scopes = self._narrow(claims[id(rule)])
            covers += [written] if scopes is None else [_rescoped(written, scope) for scope in scopes]
        covers += rules_for(draft.gains, self._coverage.universe) + no_autodiff_rules(draft.without_autodiff)
        if covers != _as_list(data.get("covers")):
            data.pop("covers", None)
            data.update({"covers": covers} if covers else {})
        return data if data.get("pattern") or covers else None

    def _narrow(self, claim: Claim) -> list[dict[str, Any]] | None:
        if claim.rule.is_for_incidents and not self._dropped[claim]:
            return None
        scopes = narrow(claim, self._kept[claim], self._dropped[claim], self._coverage)
        return scopes if scopes is None else scopes + bounded_scopes(self._unbounded[claim], _lacks(claim))


def _lacks(claim: Claim) -> list[str]:
    """The bounds that a rule is to gain. One run cannot bound an intermittent defect."""
    if claim.rule.status is not Status.FAIL or claim.entry.intermittent:
        return []
    return [key for key in COUNTED if getattr(claim.rule, key) is None]


def _as_list(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [written] if written else []


def _rescoped(written: dict[str, Any], scope: dict[str, Any]) -> Revised:
    rule = Revised(written)
    rule.clear()
    merged = {key: value for key, value in written.items() if key not in _SCOPE_KEYS} | scope
    rule.update({key: merged[key] for key in RULE_KEYS if key in merged})
    return rule


def _rescope_in_place(entry: dict[str, Any], scopes: list[dict[str, Any]]) -> list[Revised]:
    """Give new scopes to an entry that has a rule's keys itself, and no `covers`.

    If one rule can hold them all, the entry is edited. If not, its rule's keys go, and rules for `covers` are returned.
    """
    rule = {key: entry[key] for key in RULE_KEYS if key in entry}
    if len({(*map(scope.get, ("targets", *COUNTED)), "except" in scope) for scope in scopes}) != 1:
        for key in rule:
            del entry[key]
        return [_rescoped(rule, scope) for scope in scopes]
    for key in set(_SCOPE_KEYS) - set(scopes[0]):
        entry.pop(key, None)
    entry.update(scopes[0] | ({"pattern": [scope["pattern"] for scope in scopes]} if len(scopes) > 1 else {}))
    return []
