"""A case's assertions about which kernels run."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase

from opconform.suite.check import Check


def patterns_for(check: Check, target: str) -> tuple[str, ...] | None:
    """Those of the first target pattern that matches. `torch` and `torch/graph` cover all their targets."""
    matching = (
        kernels for key, kernels in check.kernels.items() if any(fnmatchcase(target, p) for p in (key, f"{key}/*"))
    )
    return next(matching, None)


def kernel_fault(patterns: Sequence[str], kernels: Sequence[str] | None) -> str | None:
    """Checked both ways: every kernel matches a pattern, and every pattern a kernel."""
    if kernels is None:
        return "the case asserts kernels, but the adapter does not tell which ran"
    stray = [kernel for kernel in kernels if not any(fnmatchcase(kernel, pattern) for pattern in patterns)]
    absent = [pattern for pattern in patterns if not any(fnmatchcase(kernel, pattern) for kernel in kernels)]
    faults = [f"{label}: {', '.join(names)}" for label, names in (("unexpected", stray), ("missing", absent)) if names]
    return "; ".join(faults) or None
