"""Load baseline files, and find the rules that cover a record."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from opconform import shipped
from opconform.documents import Document, read_text
from opconform.documents.parsing import parse_yaml
from opconform.errors import InputError, Location, suggest
from opconform.gate.counts import COUNTED, count
from opconform.gate.patterns import ANY_OP, alternatives
from opconform.gate.schema import SHIPPED, BaselineFile, Entry, Recording, Rule
from opconform.gate.seen import Seen
from opconform.results.records import Header, Incident, Record, Status

MAX_ALTERNATIVES = 2_000_000  # in a file


@dataclass(frozen=True, eq=False)
class Claim:
    """A rule, together with its entry and its place in the baseline's file."""

    rule: Rule
    entry: Entry
    cause: str  # the entry's name in results and reports
    where: Location

    def applies(self, target: str, header: Header) -> bool:
        return self.rule.target_globs.match(target) and self.entry.holds_on(target, header)

    def objection(self, record: Record) -> str | None:
        """How the record departs from what the rule expects."""
        rule = self.rule
        assert rule.status is not None
        if self.entry.intermittent and record.status.fine:
            return None
        if self.entry.intermittent and record.status is Status.FLAKY:
            if rule.bad and not record.bad:
                return "the baseline expects wrong elements, and it failed in another way"
            return self._excess(record) if rule.bad else None
        if rule.status.fine and record.status.fine:
            others = (
                it
                for it in rule.conventions
                if it in record.conventions and not rule.accepts(it, record.conventions[it])
            )
            return next((f"the baseline expects another convention for {topic}" for topic in others), None)
        if not rule.status.executed and not record.status.executed:  # whoever refuses it, nothing is lost
            return None
        if record.status is not rule.status:
            return f"the baseline expects {rule.status.value}, not {record.status.value}"
        if rule.kind and record.kind is not rule.kind:
            return f"the baseline expects kind {rule.kind.value}, not {record.kind.value if record.kind else 'none'}"
        if rule.grade and not (record.grade and record.grade.meets(rule.grade)):
            return f"the grade fell below {rule.grade.value}"
        return self._excess(record)

    def _excess(self, record: Record) -> str | None:
        rule = self.rule
        for key, words in reversed(COUNTED.items()):
            if (most := getattr(rule, key)) is not None and (found := count(record, key) or 0) > most:
                return f"{found:,} of {record.judged:,} {words}, above the bound of {most:,}"
        if rule.ceiling and (record.error or 0) > rule.ceiling:
            return f"the error is {record.error:.3g} allowances, above the ceiling of {rule.ceiling:g}"
        return None


class Baseline:
    def __init__(self, document: Document, label: str) -> None:
        self.document, self.label = document, label
        self.content = document.validate(BaselineFile)
        _refuse_repeated_ids(self.content, document)
        _refuse_too_many_alternatives(self.content, document)
        self.claims = [claim for position in range(len(self.content.entries)) for claim in self._claims_of(position)]
        self.seen = {backend: Seen(recording) for backend, recording in self.content.recorded.items()}
        self._by_check: dict[str, list[Claim]] = defaultdict(list)
        self._by_op: dict[str, list[Claim]] = defaultdict(list)
        for claim in self.claims:
            for check in claim.rule.check_globs.exact:
                self._by_check[check].append(claim)
            for op in claim.rule.check_globs.wild:
                self._by_op[op].append(claim)

    @cached_property
    def shipped(self) -> bool:
        return self.document.path.resolve().parent == shipped.BASELINES

    @cached_property
    def conventions(self) -> dict[tuple[str, str, str], str]:
        """The recorded choices, by topic, pattern and target."""
        return {
            (followed.topic, glob, target): followed.choice
            for recording in self.content.recorded.values()
            for followed in recording.conventions
            for glob in followed.check_globs.atoms
            for target in followed.target_globs.atoms
        }

    def _claims_of(self, position: int) -> Iterable[Claim]:
        entry = self.content.entries[position]
        where = self.document.locate(("entries", position))
        cause = f"{self.label}:{entry.id or where.line}"
        if entry.pattern:
            yield Claim(entry, entry, cause, where)
        for index, rule in enumerate(entry.covers):
            yield Claim(rule, entry, cause, self.document.locate(("entries", position, "covers", index)))

    def near(self, check: str) -> Iterable[Claim]:
        """The few claims whose patterns may match a check."""
        op = check.partition("/")[0]
        return dict.fromkeys((*self._by_check.get(check, ()), *self._by_op.get(op, ()), *self._by_op.get(ANY_OP, ())))

    def expects_death(self, check: str, target: str) -> bool:
        """Whether the check may end or hang the process that runs it."""
        return self._expects((Status.CRASH, Status.TIMEOUT), check, target)

    def expects_raising(self, check: str, target: str) -> bool:
        return self._expects((Status.ERROR, Status.FALLBACK, Status.UNSUPPORTED), check, target)

    def _expects(self, statuses: Sequence[Status], check: str, target: str) -> bool:
        return any(it.rule.status in statuses and it.rule.includes(check, target) for it in self.near(check))

    def covering(self, record: Record, header: Header) -> list[Claim]:
        target = record.target
        return [it for it in self.near(record.id) if it.rule.concerns(record) and it.applies(target, header)]

    def recording_for(self, backend: str, header: Header) -> Recording | None:
        """Nothing for a run on other kinds of device, to which the recorded version and CPU mean nothing."""
        recording = self.content.recorded.get(backend)
        now = _device_kinds(target for info in header.backends if info.name == backend for target in info.targets)
        then = _device_kinds(recording.targets if recording else ())
        return None if now and then and now.isdisjoint(then) else recording

    def saw(self, record: Record) -> bool:
        """Whether a `baseline update` saw this check on this target, for an op that ran.

        If so and no rule covers the check, it passed then.
        """
        recording = self.content.recorded.get(record.backend)
        return recording is not None and record.target in recording.targets and record.id in self.seen[record.backend]


def _device_kinds(targets: Iterable[str]) -> set[str]:
    return {target.rpartition("/")[2].partition(":")[0] for target in targets}


def deciding(layers: Sequence[Baseline], record: Record, header: Header) -> list[Claim]:
    """The last file that says anything about a record decides."""
    return next(filter(None, (layer.covering(record, header) for layer in reversed(layers))), [])


def is_new_check(layers: Sequence[Baseline], claims: Sequence[Claim], record: Record) -> bool:
    """Whether the baselines know what they saw of the record's backend, and never saw this."""
    if isinstance(record, Incident):
        return False
    recordings = [it for layer in layers if (it := layer.content.recorded.get(record.backend)) and it.targets]
    # A rule tells of a check that it names, and of those of an op that never ran.
    ran = any(record.op in recording.ops for recording in recordings)
    named = any(not ran or record.id in claim.rule.check_globs.exact for claim in claims)
    return bool(recordings) and not named and not any(layer.saw(record) for layer in layers)


def _refuse_repeated_ids(content: BaselineFile, document: Document) -> None:
    seen: dict[str, int] = {}
    for position, entry in enumerate(content.entries):
        if entry.id and (first := seen.setdefault(entry.id, position)) != position:
            hint = f"it is also on line {document.locate(('entries', first, 'id')).line}"
            raise InputError(f"duplicate id '{entry.id}'", document.locate(("entries", position, "id")), hint)


def _refuse_too_many_alternatives(content: BaselineFile, document: Document) -> None:
    scopes = [scope for entry in content.entries for rule in entry.rules for scope in (rule, *rule.exceptions)]
    scopes += [followed for recording in content.recorded.values() for followed in recording.conventions]
    texts = [text for scope in scopes for text in (*scope.pattern, *scope.targets)]
    texts += [word for it in content.recorded.values() for words in (it.checks or {}).values() for word in words]
    if sum(math.prod(map(len, alternatives(text))) for text in texts) > MAX_ALTERNATIVES:
        raise InputError(
            f"the patterns have more than the limit of {MAX_ALTERNATIVES:,} alternatives", document.locate()
        )


def read_baseline(path: Path, label: str | None = None) -> Baseline:
    return parse_baseline(read_text(path), path, label)


def parse_baseline(text: str, path: Path, label: str | None = None) -> Baseline:
    documents = parse_yaml(text, path) or [Document(path, {})]
    if len(documents) > 1:
        raise InputError("a baseline is one YAML document, and a second begins here", documents[1].locate())
    return Baseline(documents[0], label or path.stem)


def is_shipped_name(argument: str | Path) -> bool:
    return str(argument).partition(":")[0] == SHIPPED


def load_baselines(arguments: Iterable[str | Path]) -> list[Baseline]:
    """Each argument is a file, `shipped:BACKEND`, or `shipped` for all that come with the package."""
    layers: list[Baseline] = []
    for path in (path for argument in arguments for path in _paths(str(argument))):
        taken = any(layer.label == path.stem for layer in layers)
        layers.append(read_baseline(path, f"{path.stem}-{len(layers) + 1}" if taken else None))
    return layers


def _paths(argument: str) -> list[Path]:
    if not is_shipped_name(argument):
        if not Path(argument).exists():
            hint = f"write one with `opconform baseline update RESULTS --baseline {argument}`"
            raise InputError("there is no such baseline", Location(Path(argument)), hint)
        return [Path(argument)]
    files = {path.stem: path for path in sorted(shipped.BASELINES.glob("*.yaml"))}
    if argument == SHIPPED:
        return list(files.values())
    name = argument.partition(":")[2]
    if name not in files:
        raise InputError(f"no baseline is shipped for '{name}'", hint=suggest(name, files) if files else None)
    return [path for stem, path in files.items() if name in (stem, stem.partition("-")[0])]  # torch-cuda is torch's
