"""Field types that cases and probes share."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BeforeValidator, StringConstraints

from opconform.suite.check import CheckKind, Tier


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


Number = float
CaseName = Annotated[str, StringConstraints(pattern=r"^[\w.+-]+$")]
TierName = Tier
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
DTypes = Annotated[tuple[str, ...], BeforeValidator(_listed)]
CheckKinds = Annotated[tuple[CheckKind, ...], BeforeValidator(_listed)]
