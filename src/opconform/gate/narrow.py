"""Take checks out of a rule, and leave it alone wherever the results do not reach."""

from __future__ import annotations

import fnmatch
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from opconform.gate.baseline import Claim
from opconform.gate.compress import Point, compress, starred
from opconform.gate.coverage import Coverage
from opconform.gate.patterns import is_exact, literal


def narrow(
    claim: Claim, kept: Collection[Point], dropped: Collection[Point], coverage: Coverage
) -> list[dict[str, Any]] | None:
    """The scopes that replace the rule's own: none if it is spent, and None if it stands as it is."""
    rule = claim.rule
    atoms = [(glob, target) for glob in rule.check_globs.atoms for target in rule.target_globs.atoms]
    if not dropped and (kept or not all(coverage.settles(claim, *atom) for atom in atoms)):
        return None
    keeping, dropping = _Points(kept), _Points(dropped)
    stay: set[Point] = set()
    respell: set[Point] = set()
    excepted: set[Point] = set()
    for atom in atoms:
        inside, outside = keeping.matching(atom), dropping.matching(atom)
        if (outside or not inside) and coverage.settles(claim, *atom):
            respell.update(inside)
        elif not all(map(is_exact, atom)) or (rule.includes(*atom) and not outside):
            stay.add(atom)
            excepted.update((literal(check), literal(target)) for check, target in outside)
    assert rule.status is not None
    exceptions = [scope.model_dump(mode="json", exclude_unset=True) for scope in rule.exceptions]
    exceptions += [{"pattern": pattern, "targets": targets} for pattern, targets in compress(excepted)]
    scopes = []
    for pattern, targets in compress(stay | starred(respell, {} if rule.status.executed else coverage.universe)):
        scope: dict[str, Any] = {"pattern": pattern} | ({} if targets == "*" else {"targets": targets})
        scopes.append(scope | {"except": exceptions} if exceptions and not is_exact(pattern + targets) else scope)
    return scopes


class _Points:
    def __init__(self, points: Iterable[Point]) -> None:
        self.all = set(points)
        self.by_op: dict[str, list[Point]] = defaultdict(list)
        for point in self.all:
            self.by_op[point[0].partition("/")[0]].append(point)

    def matching(self, atom: Point) -> list[Point]:
        if all(map(is_exact, atom)):
            return [atom] if atom in self.all else []
        op = atom[0].partition("/")[0]
        near = self.by_op[op] if is_exact(op) else self.all
        return [point for point in near if all(map(fnmatch.fnmatchcase, point, atom))]
