"""What a results file holds. Numbers that a person reads are text, so that NaN, -0 and 64-bit integers stay exact."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from opconform.arithmetic import Arithmetic, Table
from opconform.filtering import Filter
from opconform.results.hunt import HuntResult
from opconform.results.model import ModelResult

FORMAT = 1
ANY = "any"  # in place of the backend, mode or device of an incident that has none
INCIDENTS = "opconform/"  # how their ids begin


class Status(str, Enum):
    PASS = "pass"
    FAIL = "fail"
    SURVIVED = "survived"
    FALLBACK = "fallback"
    ERROR = "error"
    CRASH = "crash"
    TIMEOUT = "timeout"
    FLAKY = "flaky"
    UNSUPPORTED = "unsupported"
    UNMAPPED = "unmapped"

    @property
    def executed(self) -> bool:
        return self not in _DECLINED

    @property
    def fine(self) -> bool:
        return self in _FINE

    @property
    def failed(self) -> bool:
        return self not in _FINE and self not in _DECLINED


_DECLINED, _FINE = (Status.UNSUPPORTED, Status.UNMAPPED), (Status.PASS, Status.SURVIVED)


class Kind(str, Enum):
    INACCURATE = "inaccurate"
    WRONG = "wrong"
    SPECIAL = "special"
    INCONSISTENT = "inconsistent"
    SHAPE = "shape"
    DTYPE = "dtype"
    KERNELS = "kernels"
    ACCEPTED = "accepted"
    MUTATED = "mutated"


class Grade(str, Enum):
    """The ladder, best first. A profile names the lowest grade that passes."""

    STRICT = "strict"
    CONFORMANT = "conformant"
    RELAXED = "relaxed"

    def meets(self, profile: Grade) -> bool:
        ladder = list(Grade)
        return ladder.index(self) <= ladder.index(profile)


class Standing(str, Enum):
    """How a record compares with the baseline. With no baseline, every failure is new."""

    OK = "ok"
    KNOWN = "known"
    FIXED = "fixed"
    NEW = "new"
    WORSE = "worse"
    ADVISORY = "advisory"  # new or worse, and let pass; see `gate.portable`

    @property
    def fails_gate(self) -> bool:
        return self in (Standing.NEW, Standing.WORSE)


@dataclass(frozen=True)
class Element:
    """One element of one output."""

    output: str  # `out`, `out[1]`, `d/dx` and so on
    index: tuple[int, ...]
    expected: str
    got: str
    allowance: str = "0"
    inputs: dict[str, str] = field(default_factory=dict)  # those that line up with the element
    sample: int = 0


@dataclass(frozen=True)
class InputEvidence:
    name: str
    dtype: str
    shape: tuple[int, ...]
    values: tuple[str, ...]  # row-major; only the first few of a large tensor


@dataclass(frozen=True)
class OutputEvidence:
    """A small output in full, or a large one as a heat map.

    The heat map is one string per row and one digit per cell, for the worst element in that cell: 0 exact, 1 to 3
    within a tenth, a half and the whole of the allowance, 4 to 8 up to 2, 10, 1e3, 1e6 times over and beyond,
    9 a wrong NaN or infinity.
    """

    name: str
    dtype: str
    shape: tuple[int, ...]
    expected: tuple[str, ...] = ()  # `any` where the result is open
    got: tuple[str, ...] = ()
    bad: tuple[int, ...] = ()  # positions in `got`
    heat: tuple[str, ...] = ()


@dataclass(frozen=True)
class Evidence:
    """The worst sample of a check. Kept for every failure, and for a pass whose tensors are all small."""

    inputs: tuple[InputEvidence, ...]
    outputs: tuple[OutputEvidence, ...] = ()
    attrs: dict[str, str] = field(default_factory=dict)
    sample: int = 0
    graph: str = ""  # the text of the case's `graph` or `reference`


@dataclass(frozen=True, kw_only=True)
class FaultyStep:
    """A step of a graph that fails by itself, on the reference's values."""

    line: int  # of the graph's text, from 0
    op: str
    dtype: str
    check: str  # `forward`, or `grad` for its VJP
    status: Status
    kind: Kind | None = None
    grade: Grade | None = None
    error: float | None = None


@dataclass(frozen=True, kw_only=True)
class Blame:
    """Why a graph fails."""

    culprit: str  # `op` if the steps' own errors explain it, or else `combination`
    steps: tuple[FaultyStep, ...] = ()
    unoptimized: Status | None = None  # in the mode without an optimiser, those errors allowed for
    passes: tuple[str, ...] = ()  # of the optimiser; it is right without them


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What judging one check on one target found."""

    status: Status
    kind: Kind | None = None
    grade: Grade | None = None  # none when no grade was reached, or a stated tolerance decided
    error: float | None = None  # worst error over allowance, among finite results; always finite itself
    ulp: float | None = None  # likewise
    bad: int = 0  # elements that fail
    special: int | None = None  # those of them that `error` cannot measure; none if nobody counted
    judged: int = 0  # elements that could have failed
    worst: tuple[Element, ...] = ()
    conventions: dict[str, str] = field(default_factory=dict)  # those that the outputs were seen to follow
    digest: str | None = None  # of the outputs' bits
    message: str = ""
    evidence: Evidence | None = None
    blame: Blame | None = None
    passes_under: str = ""  # a line of the `arithmetic` table that would explain the failure
    signs: dict[str, str] = field(default_factory=dict)  # of its cause; see `results.signs`
    route: str | None = None  # `native` or `composed`
    kernels: tuple[str, ...] | None = None
    computed_in: str | None = None  # where the framework was seen to use another dtype
    seconds: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Record(Verdict):
    """A `check` line."""

    id: str
    backend: str
    mode: str
    device: str
    family: str = "custom"
    log: str = ""  # the end of the worker's log, after a crash or a time-out
    standing: Standing = Standing.OK
    cause: str | None = None  # the baseline entry that covers it: a key of `Header.causes`
    gate_note: str = ""  # why it is new or worse
    new_check: bool = False  # the baseline never saw it, so that its failure is no regression
    run: int = 0  # position in `Results.runs`

    @property
    def fails_gate(self) -> bool:
        """A failure passes the gate only as a known one, so a record that no gate has seen cannot slip through."""
        excused = self.standing in (Standing.KNOWN, Standing.ADVISORY)
        return self.standing.fails_gate or (self.status.failed and not excused)

    @property
    def advisory(self) -> bool:
        """The first release wrote these as known, under a cause of this name."""
        return Standing.ADVISORY in (self.standing, self.cause)

    @property
    def label(self) -> str:
        """Its standing, in the words of the reports."""
        if not self.fails_gate:
            return (Standing.ADVISORY if self.advisory else self.standing).value
        return "new check" if self.new_check else "worse" if self.standing is Standing.WORSE else "new"

    @property
    def target(self) -> str:
        return f"{self.backend}/{self.mode}/{self.device}"

    @property
    def op(self) -> str:
        return self.id.partition("/")[0]


@dataclass(frozen=True, kw_only=True)
class Incident(Record):
    """An `incident` line: something went wrong that no check's record shows. Baselines know it as they do a check."""

    warning: bool = False  # shown, but no reason to fail the gate

    @staticmethod
    def id_for(when: str, how: str) -> str:
        return f"{INCIDENTS}{when}/{how}/incident"

    @property
    def fails_gate(self) -> bool:
        return not self.warning and super().fails_gate


@dataclass(frozen=True, kw_only=True)
class BackendInfo:
    name: str
    version: str = ""
    python: str = ""
    argument: str = ""  # what `-b` takes to run it again
    targets: tuple[str, ...] = ()  # those that this run was to cover
    unavailable: dict[str, str] = field(default_factory=dict)  # target: reason
    declared: dict[str, str] = field(default_factory=dict)  # the adapter's settings that bear on its results
    arithmetic: dict[str, Table] = field(default_factory=dict)  # by target, where it is not the standard one
    hardware: dict[str, str] = field(default_factory=dict)  # by target, where the adapter names it
    required: bool = False  # named by the user, so it must execute something
    # What the configuration demands. By topic, then by a glob over check ids; the last glob that matches decides.
    conventions: dict[str, dict[str, str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for table in self.arithmetic.values():
            Arithmetic.read(table)

    def arithmetic_on(self, target: str) -> Arithmetic:
        return Arithmetic.read(self.arithmetic.get(target, {}))


@dataclass(frozen=True, kw_only=True)
class Hardware:
    system: str = ""
    machine: str = ""
    cpu: str = ""
    features: tuple[str, ...] = ()  # those that select kernels, such as avx2, avx512f, asimd


@dataclass(frozen=True, kw_only=True)
class Selection(Filter):
    paths: tuple[str, ...] = ()  # empty for the shipped cases
    tier: str = "standard"
    shard: tuple[int, int] | None = None  # (I, N), counted from 1
    against: str | None = None


@dataclass(frozen=True, kw_only=True)
class Narrowing:
    """How the command chose its targets, so that one which it left out is not taken for lost."""

    backends: tuple[str, ...] = ()  # as `-b` took them
    modes: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    deselected: tuple[str, ...] = ()  # targets of which pytest kept no item


@dataclass(frozen=True, kw_only=True)
class Invocation:
    """What a command in a report needs, to run as it is pasted."""

    program: tuple[str, ...] = ("opconform",)
    folder: str = ""  # the working one, where relative paths start
    out: str = ""


@dataclass(frozen=True, kw_only=True)
class Cause:
    """A baseline entry, as far as reports show it."""

    reason: str
    category: str = ""  # the entry's `class`
    link: str | None = None
    expires: str | None = None


@dataclass(frozen=True, kw_only=True)
class Header:
    """The `run` line."""

    format: int = FORMAT
    opconform: str = ""
    started: str = ""  # ISO 8601, UTC
    corpus: str = ""  # hash of the case files
    profile: Grade = Grade.CONFORMANT
    selection: Selection = Selection()
    narrowing: Narrowing | None = None  # none in the files of the first release
    invocation: Invocation = Invocation()
    hardware: Hardware = Hardware()
    backends: tuple[BackendInfo, ...] = ()
    baselines: tuple[str, ...] = ()
    causes: dict[str, Cause] = field(default_factory=dict)
    planned: int = 0  # records that a complete run writes
    extra: dict[str, Any] = field(default_factory=dict)

    @property
    def arithmetic(self) -> dict[str, Arithmetic]:
        """Of every target."""
        return {target: info.arithmetic_on(target) for info in self.backends for target in info.targets}


@dataclass(frozen=True)
class Notice:
    """Something about a baseline that wants attention: a fixed, stale, expired or unexplained entry."""

    topic: str
    message: str
    fails_gate: bool = False
    targets: tuple[str, ...] = ()  # that a fixed or stale entry is about


@dataclass(frozen=True, kw_only=True)
class Footer:
    """The `end` line."""

    complete: bool = True
    interruption: str = ""  # why it is not
    missing: tuple[str, ...] = ()  # backends, modes and devices asked for and not found, each with its reason
    notices: tuple[Notice, ...] = ()
    seconds: float = 0.0
    model: ModelResult | None = None
    hunt: HuntResult | None = None


@dataclass(frozen=True)
class Run:
    header: Header
    footer: Footer | None  # none when the file was cut off

    @property
    def complete(self) -> bool:
        return self.footer is not None and self.footer.complete


@dataclass(frozen=True)
class Results:
    """One run, or several merged."""

    runs: tuple[Run, ...]
    records: tuple[Record, ...]
    missing_shards: tuple[str, ...] = ()  # as merging found them, such as `2/4 of torch`
    incidents: tuple[Incident, ...] = ()

    @property
    def complete(self) -> bool:
        return not self.missing_shards and all(run.complete for run in self.runs)
