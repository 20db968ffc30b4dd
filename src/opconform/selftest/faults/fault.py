"""What a fault is, and the terms in which its scope is stated."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypeAlias

from opconform.dtypes import FLOATS, INEXACT, Array
from opconform.reference.op import Op, Role
from opconform.selftest.request import Kernel, Request
from opconform.suite.probes.misplacement import gives_booleans

Plant: TypeAlias = Callable[[Request, Kernel], list[Array]]  # given a correct kernel


@dataclass(frozen=True)
class FaultScope:
    """Where a fault can show in principle. It looks at the op and the dtype, and never at a case."""

    rule: str
    holds: Callable[[Op, str], bool]

    def __and__(self, other: FaultScope) -> FaultScope:
        return FaultScope(
            f"{self.rule}; {other.rule}", lambda op, dtype: self.holds(op, dtype) and other.holds(op, dtype)
        )

    def but(self, names: str, reason: str) -> FaultScope:
        excluded = names.split()
        return self & FaultScope(f"not {', '.join(excluded)} ({reason})", lambda op, dtype: op.name not in excluded)


def ops_that(rule: str, holds: Callable[[Op], object]) -> FaultScope:
    return FaultScope(rule, lambda op, dtype: bool(holds(op)))


def only(names: Collection[str]) -> FaultScope:
    return ops_that(", ".join(names), lambda op: op.name in names)


def in_dtypes(*dtypes: str) -> FaultScope:
    return FaultScope(", ".join(dtypes), lambda op, dtype: dtype in dtypes)


def operand_count(op: Op) -> int:
    return sum(declared.role not in (Role.INDEX, Role.MASK) for declared in op.inputs)


EVERYWHERE = ops_that("every op with an operand", operand_count)
ELEMENTWISE = ops_that("elementwise ops", lambda op: op.elementwise)
ALONG_ROWS = ops_that("ops that are not elementwise", lambda op: not op.elementwise)
SEVERAL_OPERANDS = ops_that("two or more operands", lambda op: operand_count(op) > 1)
BROADCASTING = ops_that("ops that broadcast", lambda op: op.broadcasts and len(op.inputs) > 1)
REAL_FLOATS = FaultScope("real floats", lambda op, dtype: dtype in FLOATS)
ROUNDED = FaultScope("real and complex floats", lambda op, dtype: dtype in INEXACT)
DIFFERENTIABLE = FaultScope("has a derivative", lambda op, dtype: op.differentiable and dtype in INEXACT)
NUMERIC_RESULT = ops_that(
    "the result is no boolean or index",
    lambda op: not gives_booleans(op) and not op.name.startswith("arg"),
)


@dataclass(frozen=True, eq=False)
class Fault:
    name: str
    doc: str
    plant: Plant
    scope: FaultScope
    orders: tuple[int, ...] = (0,)  # of the calls that it spoils
    likely: tuple[str, ...] = ()  # the cases that are tried first, by the start of their names
    generic: bool = True  # or else a wrong algorithm for certain ops
    forward_mode: bool = False  # it spoils JVPs, and no VJP


def fault(scope: FaultScope, *likely: str, orders: tuple[int, ...] = (0,)) -> Callable[[Plant], Fault]:
    def make(plant: Plant) -> Fault:
        return Fault(plant.__name__.replace("_", "-"), inspect.getdoc(plant) or "", plant, scope, orders, likely)

    return make


Scope = FaultScope  # its name in the first release
