"""Faults that are whole kernels: a wrong algorithm, for the ops that it names."""

from __future__ import annotations

from collections.abc import Mapping

from opconform.dtypes import Array
from opconform.selftest.faults.fault import REAL_FLOATS, Fault, FaultScope, only
from opconform.selftest.kernels.traced import Formula
from opconform.selftest.request import Kernel, Request
from opconform.selftest.styles import Style

FORWARD, BACKWARD, SECOND = (0,), (1,), (2,)


def wrong_style(
    name: str, doc: str, style: Style, scope: FaultScope, likely: str, orders: tuple[int, ...] = FORWARD
) -> Fault:
    def plant(request: Request, correct: Kernel) -> list[Array]:
        return style(request)

    return Fault(name, doc, plant, scope, orders, tuple(likely.split()), generic=False)


def wrong_formulas(
    name: str,
    doc: str,
    kernels: Mapping[str, Formula],
    likely: str = "ordinary",
    scope: FaultScope = REAL_FLOATS,
    orders: tuple[int, ...] = FORWARD,
) -> Fault:
    return wrong_style(name, doc, Style(name, kernels=kernels), only(kernels) & scope, likely, orders)
