"""A shipped op's `jvp` checks, which it borrows from its `grad` checks.

A forward rule is one formula for all real dtypes, so one of them will do. What else goes wrong in such a rule is a
conjugate, a kink or a tie.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from opconform.dtypes import INEXACT
from opconform.suite.check import Check, CheckKind, Tier
from opconform.suite.probes.cotangents import COTANGENTS
from opconform.suite.probes.expand import Probing

_WITH_TIES = ("pooling", "reduction", "sorting")  # families


def in_forward_mode(checks: Sequence[Check]) -> list[Check]:
    """Given the checks of a differentiable op."""
    usual = [check for check in checks if check.tier is not Tier.FULL and check.dtype in INEXACT]
    own = {check.id for check in checks if check.kind is CheckKind.JVP}
    twins = (
        replace(check, kind=CheckKind.JVP, tier=Tier.STANDARD, tolerance=None, step=None, kernels={})
        for check in _of_probes(usual) or ([] if own else usual[:1])
    )
    return [twin for twin in twins if twin.id not in own]


def _of_probes(checks: Sequence[Check]) -> list[Check]:
    """The first ordinary gradient, in float32 if there is one; the same in complex64; and its kinks or ties."""
    gradients = {
        check: check.build
        for check in checks
        if check.kind is CheckKind.GRAD and isinstance(check.build, Probing) and check.build.probe is not COTANGENTS
    }

    def first(probe: str, dtype: str) -> Check | None:
        return next((it for it in gradients if (gradients[it].probe.name, it.dtype) == (probe, dtype)), None)

    if not gradients:
        return []
    plain = min(gradients, key=lambda it: _unfitness(gradients[it]))
    scene = gradients[plain].scene
    may_have_kinks = len(scene.probed) > 1 or any(hint.points for hint in scene.hints.values())
    chosen = (
        plain,
        None if scene.op.copies else first("ordinary", "complex64"),
        first("special-points", plain.dtype) if may_have_kinks else None,
        first("ties", plain.dtype) if scene.op.family in _WITH_TIES else None,
    )
    return [check for check in dict.fromkeys(chosen) if check]


def _unfitness(probing: Probing) -> tuple[bool, bool, bool]:
    """A sort key, the best first. A single element comes last, as it cannot show a tangent in the wrong place."""
    scene = probing.scene
    is_tiny = all(math.prod(scene.shape(name)) < 2 for name in scene.names)
    return is_tiny, probing.probe.name != "ordinary", scene.dtype != "float32"
