"""Turn records into rules, and sort the records that nobody has explained into entries."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import ROUND_CEILING, Context, Decimal
from typing import Any

from opconform.gate import counts
from opconform.gate.causes import ACROSS_OPS, Group
from opconform.gate.compress import Point, compress, starred
from opconform.gate.diff import GROWTH
from opconform.gate.patterns import Globs, literal
from opconform.gate.schema import UNTRIAGED
from opconform.results.autodiff import DERIVATIVES
from opconform.results.records import Record, Status
from opconform.results.signs import Sign

# Errors share a ceiling while they lie within a factor of the smallest. The factor widens as the error loses meaning:
# at 1e17 allowances no digit is right in any dtype.
_SPREADS = ((1e2, 2), (1e6, 4), (1e17, 30), (math.inf, math.inf))

_WITH_KIND = (Status.FAIL, Status.FLAKY)

_QUOTED = re.compile(r"""(?<!\w)'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|\{+[^}]*\}+|<[^>]*>|\([^)]*\)""")
_PARTICULAR = re.compile(r"[\d_:.]|[a-z][A-Z]|^(?i:bool|byte|char|short|int|long|half|float|double)$")


def rules_for(records: Iterable[Record], universe: Mapping[Point, Sequence[str]]) -> list[dict[str, Any]]:
    """Rules that expect these records as they are, and cover no other check of the run.

    Failures are spelt out, so that no pattern can excuse a check that was never seen to fail.
    """
    alike: dict[tuple[object, ...], tuple[dict[str, Any], list[Record]]] = {}
    for record in records:
        expected = {
            "status": record.status.value,
            "kind": record.kind.value if record.kind and record.status in _WITH_KIND else None,
            "grade": record.grade.value if record.grade and record.status is Status.FAIL else None,
            "conventions": dict(sorted(record.conventions.items())) if record.status is Status.PASS else None,
        }
        stated = {key: value for key, value in expected.items() if value}
        alike.setdefault(tuple(map(str, expected.values())), (stated, []))[1].append(record)
    rules = []
    for expectation, group in alike.values():
        for bounds, band in (found for close in _bands(group) for found in _by_counts(close, tuple(counts.COUNTED))):
            points = starred(((it.id, it.target) for it in band), {} if band[0].status.executed else universe)
            errors = {(literal(it.id), literal(it.target)): _error(it) for it in band}
            for pattern, targets in compress(points):
                rule: dict[str, Any] = {"pattern": pattern, "targets": targets, **expectation}
                if _error(band[0]):
                    atoms = ((check, target) for check in Globs([pattern]).atoms for target in Globs([targets]).atoms)
                    rule["ceiling"] = _round_up(GROWTH * max(errors[atom] for atom in atoms))
                rules.append(rule | bounds)
    return sorted(rules, key=lambda rule: (rule["pattern"], rule["targets"]))


def bounded_scopes(records: Sequence[Record], keys: Sequence[str]) -> list[dict[str, Any]]:
    """Scopes for exactly these failures, each with the bounds that `keys` name."""
    scopes = [
        {"pattern": pattern, "targets": targets} | bounds
        for bounds, band in _by_counts(records, keys)
        for pattern, targets in compress((literal(it.id), literal(it.target)) for it in band)
    ]
    return sorted(scopes, key=lambda scope: (scope["pattern"], scope["targets"]))


def _by_counts(records: Sequence[Record], keys: Sequence[str]) -> Iterator[tuple[dict[str, Any], Sequence[Record]]]:
    if not keys or not records or records[0].status is not Status.FAIL:
        yield {}, records
        return
    for bound, band in counts.bands(records, keys[0]):
        for more, members in _by_counts(band, keys[1:]):
            yield ({} if bound is None else {keys[0]: bound}) | more, members


def _error(record: Record) -> float:
    """The error from which a ceiling is made; zero if there is none. It is raised so that no ceiling is below 1."""
    if record.status is not Status.FAIL or record.error is None or record.error > 1e300:
        return 0
    return max(record.error, 1 / GROWTH)


def _bands(records: Iterable[Record]) -> Iterator[list[Record]]:
    band: list[Record] = []
    top = 0.0
    for record in sorted(records, key=_error):
        if (error := _error(record)) > top:
            if band:
                yield band
            band, top = [], error * next(spread for below, spread in _SPREADS if error < below)
        band.append(record)
    yield band


def _round_up(value: float) -> float:
    return float(Context(prec=3, rounding=ROUND_CEILING).plus(Decimal(repr(value))))


def entry_for_failures(group: Group) -> dict[str, Any]:
    """The head of the entry in which the failures of one cause go, until someone files them."""
    example = group.records[0]
    head: dict[str, Any] = {"id": _slug(example.backend, *_name(group)), "reason": UNTRIAGED}
    return head | {"intermittent": True} if example.status is Status.FLAKY else head


def _name(group: Group) -> list[str]:
    example, likely = group.records[0], group.likely
    if example.blame and example.blame.passes:
        return list(example.blame.passes)
    if example.status is not Status.FAIL or example.kind is None:
        if group.ops == example.op:
            return [example.op, example.status.value]
        return [example.status.value, *_gist(_first_line(example.message), example.op)]
    if likely and likely.sign in ACROSS_OPS:
        is_dtype = likely.sign in (Sign.NARROWER, Sign.ACCURACY)
        return (
            ["computed-in", likely.detail] if is_dtype else [*re.findall(r"\w+", likely.detail)] or [likely.sign.value]
        )
    return [example.op, likely.sign.value if likely else example.kind.value]


def entry_for_no_autodiff(backend: str) -> dict[str, Any]:
    reason = "It has no automatic differentiation."
    return {"id": _slug(backend, "no-autodiff"), "reason": reason, "class": "unsupported"}


def no_autodiff_rules(targets: Iterable[str]) -> list[dict[str, Any]]:
    """For every op, so that an op which is added later needs no line."""
    pattern = f"*/*/*/{{{','.join(DERIVATIVES)}}}"
    scopes = compress(("*", literal(target)) for target in targets)
    return [{"pattern": pattern, "targets": named, "status": Status.UNSUPPORTED.value} for _, named in scopes]


def entry_for(record: Record, *, regressed: bool = False) -> dict[str, Any]:
    """The head of the entry for a record that is no failure. Records with one `id` go together."""
    if regressed:
        change = "convention" if record.status.fine else "lost"
        return {"id": _slug(record.backend, record.op, change), "reason": UNTRIAGED}
    if record.status.fine:
        reason = "These pass here, whatever the baselines beneath this one expect."
        return {"id": _slug(record.backend, "passes"), "reason": reason}
    message = _first_line(record.message)
    reason = "The framework refuses these" if record.status is Status.UNSUPPORTED else "The adapter cannot run these"
    reason += f". For {record.id}: {message}" if message else ", and gives no reason."
    name = _slug(record.backend, record.status.value, *_gist(message, record.op))
    return {"id": name, "reason": reason, "class": "unsupported"}


def _first_line(message: str) -> str:
    line = next((line for line in message.splitlines() if line.strip()), "")
    line = " ".join("".join(filter(str.isprintable, line.replace("\t", " "))).split())
    return line if len(line) <= 200 else line[:197] + "..."


def _gist(message: str, op: str) -> list[str]:
    """The first plain words of a message, without those that name an op, a dtype or a size."""
    words = re.findall(r"\w+(?:(?:::|\.)\w+)*", _QUOTED.sub(" ", message))
    own = op.replace("_", "")
    return [word for word in words if not _PARTICULAR.search(word) and word.lower() != own][:6]


def _slug(*words: str) -> str:
    return re.sub(r"[^\w.]+", "-", "-".join(words).lower())
