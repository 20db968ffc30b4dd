"""The symbolic sizes of a case, and the values at which it runs."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping

from opconform.documents import Document
from opconform.suite.format import CaseSpec
from opconform.suite.inputs import Inputs

MAX_COMBINATIONS = 64


def combinations(spec: CaseSpec, case: Document) -> list[Mapping[str, int]]:
    """Every value of each size with every value of the others."""
    sizes = spec.sizes or {}
    if math.prod(map(len, sizes.values())) > MAX_COMBINATIONS:
        raise case.at("sizes").error(f"the sizes have more combinations than the limit of {MAX_COMBINATIONS}")
    if sizes and any(kind.by_differences for kind in spec.checks):
        raise case.at("checks").error("finite differences are taken at one size", "use grad or gradgrad")
    return [dict(zip(sizes, values, strict=True)) for values in itertools.product(*sizes.values())]


def require_used(spec: CaseSpec, inputs: Inputs, case: Document) -> None:
    named = {size for shape in inputs.symbolic_shapes.values() for size in shape}
    for name in spec.sizes or ():
        if name not in named:
            raise case.at("sizes", name).error(f"no input has the size '{name}' in its shape")
