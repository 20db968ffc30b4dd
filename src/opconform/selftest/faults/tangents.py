"""Generic faults in forward-mode derivatives. They are planted only where there is a `jvp` check."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform.dtypes import COMPLEX, Array
from opconform.reference.op import Role
from opconform.selftest.faults.fault import DIFFERENTIABLE, Fault, FaultScope, Plant, fault, in_dtypes, ops_that
from opconform.selftest.faults.values import in_lower_precision, off_by_half_the_digits
from opconform.selftest.request import Kernel, Request

_SEVERAL_INPUTS = ops_that(
    "two or more differentiable inputs", lambda op: sum(declared.role is Role.VALUE for declared in op.inputs) > 1
)


def _in_forward_mode(scope: FaultScope, *likely: str) -> Callable[[Plant], Fault]:
    return lambda plant: replace(fault(scope, *likely, orders=(1,))(plant), forward_mode=True)


def _tangents(request: Request) -> range:
    return request.call.levels()[0].cotangents


@_in_forward_mode(DIFFERENTIABLE, "ordinary")
def tangent_lost(request: Request, correct: Kernel) -> list[Array]:
    """The op has no forward rule, and the tangent of its last output is silently zero."""
    *others, last = correct(request)
    return [*others, np.zeros_like(last)]


@_in_forward_mode((DIFFERENTIABLE & _SEVERAL_INPUTS).but("copysign", "its term is zero"), "ordinary")
def last_tangent_ignored(request: Request, correct: Kernel) -> list[Array]:
    """The term of the last differentiable input is left out."""
    return correct(request.reading(np.zeros_like, _tangents(request)[-1:]))


@_in_forward_mode(DIFFERENTIABLE, "ordinary")
def tangent_scaled(request: Request, correct: Kernel) -> list[Array]:
    """The first output's tangent is too large in the second half of its digits."""
    first, *others = correct(request)
    return [off_by_half_the_digits(first), *others]


@_in_forward_mode(DIFFERENTIABLE, "ordinary")
def tangent_in_lower_precision(request: Request, correct: Kernel) -> list[Array]:
    """Only the forward rule passes through a narrower dtype."""
    return in_lower_precision(request, correct)


@_in_forward_mode(DIFFERENTIABLE.but("fill", "its tangent is one number"), "ordinary")
def tangent_taken_as_uniform(request: Request, correct: Kernel) -> list[Array]:
    """Every element gets the first one's tangent."""
    return correct(request.reading(lambda t: np.resize(t.ravel()[:1], t.shape), _tangents(request)))


@_in_forward_mode((DIFFERENTIABLE & in_dtypes(*COMPLEX)).but("real", "it reads the real part"), "ordinary")
def tangent_conjugated(request: Request, correct: Kernel) -> list[Array]:
    """The forward rule keeps a conjugate of the backward rule that it was made from."""
    return correct(request.reading(np.conj, _tangents(request)))
