"""The passes of an earlier run. A kernel that returns the same bits again need not be judged again."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from pathlib import Path

from opconform.reference.graphs.composite import Composite
from opconform.reference.op import catalogue
from opconform.results.records import Header, Record, Status, Verdict
from opconform.results.store import FILE_NAME, read_results
from opconform.suite.check import Check


@dataclass(frozen=True)
class EarlierPasses:
    """A failure is always judged anew, since its explanation needs the expected values."""

    records: dict[tuple[str, str], Record] = field(default_factory=dict)  # by check and target
    why_none: str = ""

    @classmethod
    def read(cls, path: Path, now: Header) -> EarlierPasses:
        if not (path / FILE_NAME if path.is_dir() else path).exists():  # as on the first day
            return cls(why_none=f"{path} holds no results")
        results = read_results(path)
        headers = [run.header for run in results.runs]
        differences = [_difference(header, now) for header in headers]
        alike = [
            {target for target, it in header.arithmetic.items() if not why and it == now.arithmetic.get(target)}
            for header, why in zip(headers, differences, strict=True)
        ]
        passes = (it for it in results.records if it.status is Status.PASS and it.digest and it.target in alike[it.run])
        records = {(it.id, it.target): it for it in passes}
        why = next(filter(None, differences), "has no pass on these targets, under their arithmetic")
        return cls(records, "" if records else f"{path} {why}")

    def has(self, check: Check, target: str) -> bool:
        return (check.id, target) in self.records and _is_fixed_by_the_release(check)

    def verdict(self, check: Check, target: str) -> Verdict | None:
        if not self.has(check, target):
            return None
        record = self.records[check.id, target]
        return Verdict(**{it.name: getattr(record, it.name) for it in fields(Verdict)})


def _difference(then: Header, now: Header) -> str:
    if then.selection.against or now.selection.against or "judged" in then.extra:
        return "or this run was not judged by the references"
    if then.opconform != now.opconform:
        return f"is from opconform {then.opconform}"
    if then.corpus != now.corpus:
        return "is of other case files"
    return "" if then.profile is now.profile else f"is of the profile {then.profile.value}"


def _is_fixed_by_the_release(check: Check) -> bool:
    """A user's definition is in no case file, so it may have changed unnoticed."""
    op = check.definition
    ops = op.ops.values() if isinstance(op, Composite) else [op] if op else []
    return all(it is catalogue().get(it.name) for it in ops)
