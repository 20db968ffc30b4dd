"""What a baseline file may hold."""

from __future__ import annotations

import datetime
from functools import cached_property
from typing import Annotated, Any, Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from opconform.arithmetic import Arithmetic, BadArithmetic
from opconform.gate.patterns import Globs, alternatives
from opconform.results.records import INCIDENTS, Grade, Header, Kind, Record, Status
from opconform.suite.check import Tier

FORMAT = 1
UNTRIAGED = "untriaged"
SHIPPED = "shipped"
ANY_CHOICE = "any"  # for a backend that does not keep to one convention from run to run
OWN_CASES = "own"  # among an op's seen checks: all that do not ship with opconform

Category = Literal["bug", "accuracy", "documented", "unspecified", "unsupported", "untriaged"]


def _as_list(given: Any) -> Any:
    return [] if given is None else given if isinstance(given, list | tuple) else [given]


def _glob(text: str) -> str:
    alternatives(text)
    return text.strip()


def _glob_over(form: str) -> AfterValidator:
    """A pattern that can match nothing is a slip, and would otherwise be ignored without a word."""

    def check(text: str) -> str:
        if "*" not in text and "".join(words[0] for words in alternatives(text)).count("/") < form.count("/"):
            raise ValueError(f"'{text:.80}' can never match {form}", f"did you mean '{text:.80}/*'?")
        return _glob(text)

    return AfterValidator(check)


def _date(given: Any) -> Any:
    try:
        return None if given is None else datetime.date.fromisoformat(str(given))
    except ValueError:
        raise ValueError(f"'{given!s:.40}' is not a date", "write it as YYYY-MM-DD") from None


def _seen(word: str) -> str:
    if "/" not in word and word not in (OWN_CASES, *(tier.value for tier in Tier)):
        raise ValueError(f"'{word:.80}' is neither a tier nor a pattern over case/dtype/check")
    return _glob(word)


Listed = BeforeValidator(_as_list)
Names = Annotated[tuple[str, ...], Listed]
CheckGlobs = Annotated[tuple[Annotated[str, _glob_over("op/case/dtype/check")], ...], Listed]
TargetGlobs = Annotated[tuple[Annotated[str, _glob_over("backend/mode/device")], ...], Listed]
Glob = Annotated[str, AfterValidator(_glob)]
SeenChecks = Annotated[tuple[Annotated[str, AfterValidator(_seen)], ...], Listed]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Scope(_Model):
    """Checks on targets."""

    pattern: CheckGlobs = ("*",)
    targets: TargetGlobs = ("*",)

    @cached_property
    def check_globs(self) -> Globs:
        return Globs(self.pattern)

    @cached_property
    def target_globs(self) -> Globs:
        return Globs(self.targets)

    def includes(self, check: str, target: str) -> bool:
        return self.target_globs.match(target) and self.check_globs.match(check)


class Rule(Scope):
    """What to expect of some checks on some targets. What it leaves out, it does not limit."""

    pattern: CheckGlobs = ()  # unlike an exception, a rule must name its checks
    status: Status | None = None
    kind: Kind | None = None
    grade: Grade | None = None
    ceiling: float | None = Field(None, gt=0, allow_inf_nan=False, strict=True)
    bad: int | None = Field(None, gt=0, strict=True)  # the most elements that may fail
    special: int | None = Field(None, ge=0, strict=True)  # and the most of those that the ceiling does not measure
    conventions: dict[str, str] = {}  # that a pass may follow, in place of the recorded or required ones
    exceptions: Annotated[tuple[Scope, ...], Listed] = Field((), alias="except")

    def includes(self, check: str, target: str) -> bool:
        return super().includes(check, target) and not any(scope.includes(check, target) for scope in self.exceptions)

    def concerns(self, record: Record) -> bool:
        """A rule about conventions says nothing of a record that shows none of them."""
        shown = record.status.fine and not self.conventions.keys().isdisjoint(record.conventions)
        return (shown or not self.conventions) and self.includes(record.id, record.target)

    def accepts(self, topic: str, choice: str) -> bool:
        return self.conventions.get(topic) in (choice, ANY_CHOICE)

    @property
    def is_for_incidents(self) -> bool:
        """No run plans an incident, so none can show that such a rule is spent."""
        return all(glob.startswith(INCIDENTS) for glob in self.pattern)

    def _refuse_half_a_rule(self) -> None:
        if not self.pattern:
            raise ValueError("the key 'pattern' is missing")
        if self.status is None:
            raise ValueError("the key 'status' is missing")
        if self.kind and self.status not in (Status.FAIL, Status.FLAKY):
            raise ValueError(f"the status '{self.status.value}' has no kind", "write 'status: fail', or drop 'kind'")
        if self.conventions and self.status is not Status.PASS:
            raise ValueError("only a pass shows a convention", "write 'status: pass', or drop 'conventions'")

    @model_validator(mode="after")
    def _whole(self) -> Rule:
        self._refuse_half_a_rule()
        return self


RULE_KEYS = tuple(field.alias or name for name, field in Rule.model_fields.items())


class Condition(_Model):
    """Where an entry holds."""

    version: Glob | None = None
    device: Glob | None = None
    machine: Glob | None = None
    features: Names = ()
    without: Names = ()

    @field_validator("version")
    @classmethod
    def _valid_range(cls, text: str | None) -> str | None:
        try:
            if text and _is_range(text):
                SpecifierSet(text)
        except InvalidSpecifier:
            raise ValueError(f"'{text:.40}' is not a range of versions", "write it like '>=2.10,<2.12'") from None
        return text

    def holds_on(self, target: str, header: Header) -> bool:
        backend, _, device = target.split("/", 2)
        version = next((info.version for info in header.backends if info.name == backend), "")
        present = {feature.lower() for feature in header.hardware.features}
        return (
            (not self.version or _version_matches(version, self.version))
            and (not self.device or Globs([self.device]).match(device))
            and (not self.machine or Globs([self.machine]).match(header.hardware.machine))
            and all(feature.lower() in present for feature in self.features)
            and not any(feature.lower() in present for feature in self.without)
        )


def _is_range(wanted: str) -> bool:
    return wanted.startswith(tuple("<>=!~"))


def _version_matches(version: str, wanted: str) -> bool:
    if not _is_range(wanted):  # 2.13 stands for 2.13.1 and 2.13+cpu, but not for 2.130
        return Globs([wanted, f"{wanted}[.+]*"]).match(version)
    try:
        return SpecifierSet(wanted).contains(Version(version), prereleases=True)
    except InvalidVersion:
        return False


class Entry(Rule):
    """One root cause. It lists its rules under `covers`, or has the keys of one rule itself."""

    id: str | None = None
    reason: str | None = None
    category: Category | None = Field(None, alias="class")
    link: str | None = None
    same_as: str | None = None  # BASELINE/ID of an entry with the same defect, so that it is counted once
    expires: Annotated[datetime.date | None, BeforeValidator(_date)] = None
    intermittent: bool = False
    only: Condition | None = None
    covers: Annotated[tuple[Rule, ...], Listed] = ()

    def _refuse_half_a_rule(self) -> None:
        if not self.covers or self.model_fields_set & set(Rule.model_fields):
            super()._refuse_half_a_rule()

    def holds_on(self, target: str, header: Header) -> bool:
        return self.only is None or self.only.holds_on(target, header)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (self, *self.covers) if self.pattern else self.covers

    @property
    def untriaged(self) -> bool:
        return self.category == UNTRIAGED or (self.reason or UNTRIAGED).strip() == UNTRIAGED


class Followed(Scope):
    """A convention that some checks followed. A pattern names checks, or all those of an op and a dtype."""

    topic: str
    choice: str


def _arithmetic(table: Any) -> Any:
    try:
        return Arithmetic.read(table).table()
    except BadArithmetic as error:
        raise ValueError(*filter(None, (error.cause, error.hint))) from None


class Recording(_Model):
    """What `baseline update` saw of one backend."""

    version: str = ""
    machine: str = ""
    maker: str = ""  # of the CPU: with one instruction set, two makers' approximations still differ
    features: Names = ()
    profile: Grade = Grade.CONFORMANT
    arithmetic: dict[str, Annotated[Any, AfterValidator(_arithmetic)]] = {}  # by target, where it is not standard
    hardware: dict[str, str] = {}  # by target, where the adapter names it
    tier: Tier = Tier.STANDARD
    cases: Names = (SHIPPED,)
    targets: Names = ()
    ops: Names = ()  # those that ran, so that losing one is a regression
    checks: dict[str, SeenChecks] | None = None  # by op; see `seen`
    conventions: Annotated[tuple[Followed, ...], Listed] = ()

    def other_arithmetic(self, header: Header) -> dict[str, Arithmetic]:
        """The recorded one, of each target on which the run has another."""
        recorded = {target: Arithmetic.read(self.arithmetic.get(target, {})) for target in self.targets}
        return {target: it for target, it in recorded.items() if header.arithmetic.get(target, it) != it}


class BaselineFile(_Model):
    format: int = FORMAT
    recorded: dict[str, Recording] = {}
    entries: Annotated[tuple[Entry, ...], Listed] = ()

    @model_validator(mode="before")
    @classmethod
    def _readable(cls, given: Any) -> Any:
        if isinstance(given, dict) and (found := given.get("format", FORMAT)) != FORMAT:
            raise ValueError(f"this release reads baselines of format {FORMAT}, not {found!s:.20}", "upgrade opconform")
        return given
