"""Shipped baselines on other machines, whose kernels have other rounding defects.

This is for `make test` and `make report`. It is off unless asked for, and never applies to a user's baseline.
"""

from __future__ import annotations

import functools
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from opconform import shipped
from opconform.documents import read_yaml
from opconform.gate.baseline import Baseline
from opconform.results.records import Cause, Header, Kind, Record, Standing, Status

SWITCH = "OPCONFORM_PORTABLE"
ADVISORY = Standing.ADVISORY.value
ADVISORY_CAUSE = Cause(
    reason=f"Not in the shipped baseline, which was recorded on another CPU or framework version. {SWITCH} is set, "
    "so a few such results are advisory: they do not fail the gate.",
    category="untriaged",
)

_VALUE_KINDS = (Kind.INACCURATE, Kind.WRONG, Kind.SPECIAL, Kind.INCONSISTENT)
_OTHER_KERNEL = (Status.UNSUPPORTED, Status.PASS)  # a pass is at issue only for its convention
# The percentage of an op's checks on a target, and of all the target's, that may be advisory. Both are rounded up.
_SHARES: tuple[tuple[int, Callable[[Record], tuple[str, str]]], ...] = (
    (10, lambda record: (record.target, f"{record.op} on {record.target}")),
    (2, lambda record: (record.target, record.target)),
)


def platform(header: Header, backend: str) -> dict[str, str | list[str]]:
    """What selects a backend's kernels, in the keys of a recording."""
    maker = re.search(r"Intel|AMD|Apple", header.hardware.cpu)
    return {
        "version": next((info.version for info in header.backends if info.name == backend), ""),
        "machine": header.hardware.machine,
        "maker": maker[0] if maker else "",
        "features": sorted(header.hardware.features),
    }


def differences(baseline: Baseline, header: Header, backend: str) -> list[str]:
    """The keys of the backend's recording in which this run differs."""
    recording = baseline.recording_for(backend, header)
    if recording is None:
        return []
    then = recording.model_dump() | {"features": sorted(recording.features)}
    return [key for key, now in platform(header, backend).items() if then[key] != now]


def excuses(layers: Sequence[Baseline], record: Record, header: Header) -> bool:
    """Only what another kernel explains, and only in probes: the cases that are written out hold on any machine."""
    by_kernel = record.status in _OTHER_KERNEL or (record.status is Status.FAIL and record.kind in _VALUE_KINDS)
    return (
        by_kernel
        and all(layer.shipped for layer in layers)
        and any(differences(layer, header, record.backend) for layer in layers)
        and record.id in _probed_checks(record.op)
    )


def excess(records: Sequence[Record]) -> Iterator[tuple[str, str]]:
    """Each target with more advisory results than another CPU explains, and the reason."""
    advisory = [record for record in records if record.advisory]
    if not advisory:
        return
    ran = [record for record in records if record.status.executed or record.advisory]
    for share, scope in _SHARES:
        totals = Counter(map(scope, ran))
        for (target, name), count in Counter(map(scope, advisory)).items():
            if count > math.ceil(totals[target, name] * share / 100):
                how_many = f"{count} of the {totals[target, name]} checks of {name} are advisory"
                yield target, f"{how_many}, and {SWITCH} lets at most {share}% pass"


@functools.cache
def _probed_checks(op: str) -> frozenset[str]:
    from opconform.suite.load import load_file  # the references are slow to import, and rarely needed here

    found: set[str] = set()
    for path in shipped.CASES.rglob("*.yaml"):
        if path.stem == op:
            checks = load_file(path)
            written = {str(case["name"]) for document in read_yaml(path) for case in document.data.get("cases") or ()}
            found.update(check.id for check in checks if check.case not in written)
    return frozenset(found)
