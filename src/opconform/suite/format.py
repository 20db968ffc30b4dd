"""The case format. These models check a file's form, and the published JSON Schema is made from them."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SkipValidation,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)

from opconform.suite.check import CheckKind, Tier
from opconform.suite.fields import (
    CaseName,
    CheckKinds,
    DType,
    DTypes,
    Number,
    Patterns,
    Switch,
    TierName,
    Whole,
    distinct,
    listed,
    one_or_more,
)
from opconform.suite.probes.spec import ProbeSpec
from opconform.suite.spellings import read_real

FORMAT = 1
SOURCES = ("values", "tile", "uniform", "normal", "linspace", "file")
ANCHOR_HOLDERS = ("x-", ".", "_")  # top-level keys that begin so are ignored

# Not `Number`, which would round a 64-bit integer.
_Bound = Annotated[Any, BeforeValidator(read_real), WithJsonSchema({"type": ["number", "string"]})]
_Amount = Annotated[Number, Field(ge=0, allow_inf_nan=False)]
_Size = Annotated[Whole, Field(ge=0)]
_SIZE_SCHEMA = {"type": "integer", "minimum": 0}


def _size_or_name(given: Any, as_size: ValidatorFunctionWrapHandler) -> Any:
    return given if isinstance(given, str) and given.isidentifier() else as_size(given)


_Shape = Annotated[
    tuple[Annotated[_Size, WrapValidator(_size_or_name)], ...],
    BeforeValidator(listed),
    one_or_more({"anyOf": [_SIZE_SCHEMA, {"type": "string"}]}),
]
_Sizes = Annotated[tuple[_Size, ...], BeforeValidator(listed), AfterValidator(distinct), one_or_more(_SIZE_SCHEMA)]


class _Closed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class TensorSpec(_Closed):
    """A tensor, given by exactly one of values, tile, uniform, normal, linspace and file."""

    values: Any = Field(None, description="A number or a nested list.")
    tile: Any = Field(None, description="Values that repeat, in row-major order, until the shape is full.")
    uniform: tuple[_Bound, _Bound] | None = Field(None, description="[low, high]; for integers both are included.")
    normal: tuple[_Bound, _Bound] | None = Field(None, description="[mean, standard deviation].")
    linspace: tuple[_Bound, _Bound] | None = Field(None, description="[first, last], evenly spaced in row-major order.")
    file: str | None = Field(None, description="A .npy file in this file's folder or below it.")
    shape: _Shape | None = Field(None, description="Sizes, or the names that the case gives under `sizes`.")
    seed: Annotated[Whole, Field(ge=0, lt=2**32)] | None = Field(None, description="By default, one for each input.")
    dtype: DType | None = Field(None, description="In place of the check's dtype.")
    layout: Literal["contiguous", "transposed", "strided", "offset", "channels_last"] | None = Field(
        None, description="In memory."
    )
    constant: Switch = Field(False, description="Its values are known when the program is compiled.")
    scalar: Switch = Field(False, description="A constant of rank 0, passed as a Python number where one will do.")


# What a nested list means depends on the op and the dtype, so `suite.tensors` reads these later.
_Tensor = SkipValidation[TensorSpec | list[Any] | float | bool | str]


class Outputs(_Closed):
    """One tensor for each output of an op that has several."""

    outputs: list[_Tensor] = Field(min_length=1)


_Tensors = SkipValidation[Outputs | TensorSpec | list[Any] | float | bool | str]


class ToleranceSpec(_Closed):
    """|got - expected| <= atol + rtol * |expected|, or at most so many units in the last place."""

    rtol: _Amount | None = None
    atol: _Amount | None = None
    ulp: _Amount | None = None


class Tolerances(ToleranceSpec):
    """Under a dtype's name, the tolerance for that dtype alone."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, ToleranceSpec] = Field(init=False)


class CaseSpec(_Closed):
    """One set of inputs. It expands into a check for each of its dtypes and each of its checks."""

    name: CaseName
    description: str | None = None
    tier: TierName = Tier.STANDARD
    dtypes: DTypes = ("float32",)
    attrs: dict[str, Any] | None = Field(None, description="Those left out keep their defaults.")
    sizes: dict[str, _Sizes] | None = Field(None, description="Values for the symbolic sizes that shapes name.")
    inputs: dict[str, _Tensor] | None = Field(None, description="By name. A list input takes a list of tensors.")
    reruns: list[dict[str, _Tensor]] | None = Field(
        None, description="Other values for some inputs, for each run more."
    )
    expected: _Tensors | None = Field(None, description="By default the reference supplies it.")
    expected_grad: dict[str, _Tensor] | None = Field(None, description="By input name; it needs a cotangent.")
    cotangent: _Tensors | None = Field(None, description="By default, fixed pseudo-random values.")
    tangent: dict[str, _Tensor] | None = Field(None, description="For jvp, by input name. Those left out are zero.")
    expected_tangent: _Tensors | None = Field(None, description="Of the outputs; it needs a tangent.")
    tolerance: SkipValidation[Tolerances] | None = Field(None, description="By default the allowance is derived.")
    checks: CheckKinds = (CheckKind.FORWARD,)
    step: Annotated[Number, Field(gt=0, allow_inf_nan=False)] | None = Field(None, description="Of the differences.")
    shuffled: Switch = Field(False, description="The values are as unordered as random draws, so sums round less.")
    raises: Switch = Field(False, description="The inputs are invalid, and the backend must refuse them.")
    kernels: dict[str, Patterns] | None = Field(None, description="A target pattern, and the kernels that must run.")


class CaseDocument(_Closed):
    """The cases of one op. A file may hold several such documents."""

    format: Whole = Field(FORMAT, description="The version of this format.")
    op: CaseName
    description: str | None = None
    graph: str | None = Field(None, description="Ops in combination, which the backend runs as one program.")
    reference: str | None = Field(None, description="The meaning of a custom op, in the syntax of `graph`.")
    cases: list[CaseSpec] | None = None
    probes: list[ProbeSpec] | None = Field(None, description="Named families of inputs, expanded into cases.")

    @model_validator(mode="before")
    @classmethod
    def _prepare(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        kept = {key: value for key, value in given.items() if not str(key).startswith(ANCHOR_HOLDERS)}
        return kept | {key: listed(kept[key]) for key in ("cases", "probes") if kept.get(key) is not None}
