"""How a bug report becomes a fault. Where a report has only the symptom, the fault is the simplest that shows it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache, wraps
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.modules import modules_of
from opconform.selftest.faults.fault import Fault, Plant, fault, in_dtypes, only
from opconform.selftest.kernels.traced import Formula
from opconform.selftest.request import Kernel, Request
from opconform.selftest.styles import Style


def reported(path: str, ops: str, *dtypes: str, order: int = 0) -> Callable[[Plant], Fault]:
    """`path` is the report's on GitHub. The dtypes are those that it names, or all to which its cause applies."""

    def make(plant: Plant) -> Fault:
        made = fault(only(ops.split()) & in_dtypes(*dtypes), orders=(order,))(plant)
        return replace(made, doc=f"{made.doc} https://github.com/{path}", generic=False)

    return make


def from_the_right_result(spoil: Callable[..., Any]) -> Plant:
    """`spoil` takes the one right result, and by name the inputs, the attributes and any `cotangent`."""

    @wraps(spoil)
    def plant(request: Request, correct: Kernel) -> list[Array]:
        [right] = correct(request)
        given = {**request.inputs, **request.call.attrs, "cotangent": request.arrays[-1]}
        return [np.array(spoil(right.copy(), **given)).astype(right.dtype)]

    return plant


def in_place_of_the_kernel(formula: Formula) -> Plant:
    @wraps(formula)
    def plant(request: Request, correct: Kernel) -> list[Array]:
        correct(request)  # it refuses what the right kernel refuses
        return Style(formula.__name__, kernels={request.op.name: formula})(request)

    return plant


@cache
def reported_faults() -> tuple[Fault, ...]:
    modules = modules_of("opconform.selftest.reported")
    return tuple(item for module in modules for item in vars(module).values() if isinstance(item, Fault))
