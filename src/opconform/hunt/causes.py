"""Tell whether a failure has a cause that is known already: from this hunt, or from a baseline."""

from __future__ import annotations

import fnmatch
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from opconform.gate.assess import Gate
from opconform.gate.baseline import Claim
from opconform.repro.attempts import Replay
from opconform.results.records import FaultyStep, Header, Kind, Status
from opconform.suite.check import CheckKind
from opconform.worker.graph import Graph, Ref

_PARTICULARS = re.compile(r"0x[0-9a-f]+|b?float\d+|u?int\d+|\[[^\]]*\]|\{[^}]*\}|'[^']*'|\d+", re.IGNORECASE)
_QUOTED = re.compile(r'"([^"]+)"')
_TELLING_WORDS = 4  # a shorter quotation, such as "Incompatible shapes", fits too many errors
_OF_VALUES = (Kind.INACCURATE, Kind.WRONG, Kind.SPECIAL, Kind.INCONSISTENT)
_MOST_LETTERS = 600  # of an error, whose first few hundred may be the same for all
_USUAL_DTYPE = "float32"  # in which most probes run, so that a rule for it may well hold for any
_FLOAT32_ULPS = (2.0**20, 2.0**33)  # one rounding to float32 is up to 2^28 of float64's
_CONVINCING = 2  # after so many graphs shrank to a cause, others that contain it are taken to share it unshrunk

Links = frozenset[tuple[str, str]]  # an op, and one that reads its result


@dataclass(frozen=True)
class ApparentCause:
    name: str  # of the op or the graph
    dtype: str
    order: int
    status: Status
    kind: Kind | None
    ops: frozenset[str]
    links: Links = frozenset()
    words: str = ""  # of an error
    passes: tuple[str, ...] = ()
    narrowed_by: str = ""  # what made a float64 result only as good as float32, if not an op
    error: str = field(default="", compare=False, kw_only=True)  # its whole message

    @classmethod
    def of(cls, finding: Replay) -> ApparentCause:
        verdict, check, graph = finding.verdict, finding.check, finding.trial.calls[0].as_graph()
        error = verdict.message if verdict.status is Status.ERROR else ""
        words = _PARTICULARS.sub("", error)[:_MOST_LETTERS]
        passes = verdict.blame.passes if verdict.blame else ()
        failure = check.dtype, check.kind.order, verdict.status, verdict.kind
        marks = words, passes, _narrowed_by(finding, graph)
        links, _ = _wiring(graph)
        return cls(check.op, *failure, _ops(graph), links, *marks, error=error)

    @classmethod
    def of_step(cls, step: FaultyStep) -> ApparentCause:
        return cls(step.op, step.dtype, CheckKind(step.check).order, step.status, step.kind, frozenset([step.op]))

    @property
    def symptom(self) -> str:
        """How it fails. All wrong values are alike, but for a single op's wrong NaN or infinity.

        In a graph those are not told apart, since a later step may turn any wrong value into one.
        """
        is_apart = self.kind is Kind.SPECIAL and len(self.ops) == 1
        return "values" if self.kind in _OF_VALUES and not is_apart else (self.kind or self.status).value

    def is_same(self, other: ApparentCause) -> bool:
        if (self.words and self.words == other.words) or (self.narrowed_by and self.narrowed_by == other.narrowed_by):
            return True
        by_one_pass = bool(self.passes) and self.passes == other.passes
        nested = by_one_pass and (self.ops <= other.ops or other.ops <= self.ops)
        return self._is_alike(other) and (self.ops == other.ops or nested)

    def is_within(self, other: ApparentCause) -> bool:
        """Once shrunk, a cause holds only the steps that it needs, so a graph that has them all may well share it."""
        return self._is_alike(other) and bool(self.links) and self.links <= other.links

    def _is_alike(self, other: ApparentCause) -> bool:
        differ = self.passes and other.passes and self.passes != other.passes
        return self.symptom == other.symptom and self.order <= other.order and not differ


@dataclass
class Found:
    """The causes that this hunt has kept."""

    _repeats: Counter[ApparentCause] = field(default_factory=Counter)

    def add(self, cause: ApparentCause) -> None:
        self._repeats[cause] = 0

    def has(self, cause: ApparentCause, *, shrunk: bool) -> bool:
        for earlier, repeats in self._repeats.items():
            if earlier.is_same(cause) or (earlier.is_within(cause) and (shrunk or repeats >= _CONVINCING)):
                self._repeats[earlier] += shrunk
                return True
        return False


class Known:
    """The causes that the baselines have for a target."""

    def __init__(self, gate: Gate, header: Header, target: str, graphs: Mapping[str, Graph]) -> None:
        """`graphs` are those of the case files, by the names that rules know them by."""
        self._rules: dict[str, list[tuple[Claim, list[str]]]] = defaultdict(list)  # with the parts of a pattern
        self._quoted: dict[str, Claim] = {}  # by the words of an error
        for claim in (claim for layer in reversed(gate.layers) for claim in layer.claims):
            if claim.rule.status and claim.rule.status.failed and claim.applies(target, header):
                for parts in (glob.split("/") for glob in claim.rule.check_globs.atoms):
                    self._rules[parts[0]].append((claim, parts))
                if claim.rule.status is Status.ERROR:
                    quotations = _QUOTED.findall(claim.entry.reason or "")
                    self._quoted |= {it: claim for it in quotations if len(it.split()) >= _TELLING_WORDS}
        self._graphs = {name: (_ops(it), *_wiring(it)) for name, it in graphs.items() if name in self._rules}

    def claim_on(self, cause: ApparentCause, *, shrunk: bool) -> Claim | None:
        return next(self._claims(cause, shrunk), None)

    def _claims(self, cause: ApparentCause, shrunk: bool) -> Iterator[Claim]:
        yield from (claim for words, claim in self._quoted.items() if words in cause.error)
        for glob, rules in self._rules.items():
            if glob == cause.name or (not glob.isidentifier() and fnmatch.fnmatchcase(cause.name, glob)):
                yield from (claim for claim, parts in rules if _expects(claim, cause) and _reaches(parts, cause))
        for name, (ops, links, branches) in self._graphs.items() if cause.links else ():
            for claim, _ in self._rules[name]:
                is_named = any(it in (claim.entry.reason or "") for it in cause.passes)
                is_part = cause.ops <= ops and (is_named or 2 * len(cause.ops) > len(ops))
                is_found_again = shrunk and ((links and links <= cause.links) or cause.links in branches)
                if _expects(claim, cause) and (is_part or is_found_again):
                    yield claim


def _expects(claim: Claim, cause: ApparentCause) -> bool:
    """A rule for wrong values covers milder ones too. One for an inaccuracy covers no gross error."""
    rule = claim.rule
    if cause.symptom != "values":
        return rule.status is cause.status and rule.kind in (cause.kind, None)
    is_mild = rule.kind is Kind.INACCURATE and claim.entry.category != "accuracy"
    covered = (Kind.WRONG, Kind.INCONSISTENT, Kind.INACCURATE, None, *[Kind.SPECIAL] * bool(cause.links))
    return rule.status is cause.status and rule.kind in covered and not (is_mild and cause.kind is not rule.kind)


def _reaches(parts: list[str], cause: ApparentCause) -> bool:
    """Whether a pattern has the cause's dtype and derivative. A defect of the op itself shows in its derivatives."""
    dtype, kind = parts[2:] if len(parts) == 4 else ("*", "*")
    kinds = [it.value for it in CheckKind if it.order <= cause.order]
    return (dtype == _USUAL_DTYPE or fnmatch.fnmatchcase(cause.dtype, dtype)) and bool(fnmatch.filter(kinds, kind))


def _narrowed_by(finding: Replay, graph: Graph) -> str:
    """`update` or `number`, if one of those may be why a float64 result is only as accurate as float32.

    An update in place, or a Python number, goes through the same code whatever the op, so it is one cause.
    """
    ulps = finding.verdict.ulp
    if finding.check.dtype != "float64" or ulps is None or not _FLOAT32_ULPS[0] < ulps < _FLOAT32_ULPS[1]:
        return ""
    if any(step.in_place for step in graph.steps):
        return "update"
    return "number" if any(param.number is not None for param in graph.params) else ""


def _ops(graph: Graph) -> frozenset[str]:
    return frozenset(step.op for step in graph.steps)


def _wiring(graph: Graph) -> tuple[Links, set[Links]]:
    """All its links, and those that lead to each output, since a graph may hold several patterns side by side."""
    makers: dict[Ref, str] = {}
    before: dict[Ref, Links] = defaultdict(frozenset)
    every: Links = frozenset()
    for at, step in enumerate(graph.steps):
        read = [ref for ref in step.refs() if ref in makers]
        links = frozenset(link for ref in read for link in (*before[ref], (makers[ref], step.op)))
        every |= links
        for ref in range(graph.first_result(at), graph.first_result(at + 1)):
            makers[ref], before[ref] = step.op, links
    return every, {before[ref] for ref in graph.returned()}
