"""An entry of a case file's `probes` list."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from opconform.suite.fields import CaseName, CheckKinds, DType, DTypes, Names, Number, TierName
from opconform.suite.probes.structures import Structure


class InputHint(BaseModel):
    """What probes must know about one input in order to make valid values for it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    shape: tuple[int | str, ...] | None = Field(None, description="Sizes, or the names of sizes that probes vary.")
    range: tuple[Number, Number] | None = Field(None, description="Where its ordinary values lie; -4 to 4 by default.")
    domain: tuple[Number, Number] | None = Field(None, description="No probe takes it outside these bounds.")
    points: tuple[Number, ...] = Field((), description="Kinks, poles and thresholds, probed exactly and close by.")
    holds: Structure | None = Field(None, description="What its last axis, or its last two, must be.")
    dtype: DType | None = Field(None, description="Replaces the check's dtype, or int64 for indices.")
    below: int | str | None = Field(None, description="For indices: the size that they count up to.")
    negative: bool = Field(False, description="For indices: about half of them count from the end.")
    distinct: bool = Field(False, description="For indices: none is repeated along the last axis.")
    nonzero: bool = Field(False, description="A divisor: among integers, only the `zeros` probe makes it 0.")
    ordinary: bool = Field(False, description="Keep it to ordinary values in every probe.")
    omitted: bool = Field(False, description="Leave out an optional input that is fed by default: a bound of clip.")

    @model_validator(mode="after")
    def _indices_are_bounded(self) -> InputHint:
        if (self.negative or self.distinct) and self.below is None:
            raise ValueError("`negative` and `distinct` need `below`, the size that the indices count up to")
        return self


class ProbeSpec(BaseModel):
    """Switches on probes, or groups of them. A bare name stands for `{use: name}`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    use: Names
    without: Names | None = Field(None, description="Probes of a group that mean nothing for this op.")
    name: CaseName | None = Field(None, description="Appended to each probe's name, to tell entries apart.")
    tier: TierName | None = Field(None, description="Replaces each probe's own tier.")
    dtypes: DTypes | None = Field(None, description="Narrows each probe's own choice among the op's dtypes.")
    checks: CheckKinds | None = Field(None, description="Narrows each probe's own choice of checks, or asks for jvp.")
    attrs: dict[str, Any] = {}
    sizes: dict[str, int] = Field({}, description="Values for the sizes that shapes name.")
    vary: dict[str, list[Any]] = Field({}, description="Attributes and sizes to cross, so that every pair occurs.")
    inputs: dict[str, InputHint] = Field({}, description="An optional input is fed only if it is listed here.")

    @model_validator(mode="before")
    @classmethod
    def _from_bare_name(cls, given: Any) -> Any:
        return {"use": given} if isinstance(given, str) else given
