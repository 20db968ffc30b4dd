"""Generic faults in derivatives."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import COMPLEX, Array
from opconform.reference.op import Role
from opconform.selftest.faults.fault import BROADCASTING, DIFFERENTIABLE, REAL_FLOATS, fault, in_dtypes, ops_that
from opconform.selftest.faults.values import in_lower_precision, off_by_half_the_digits
from opconform.selftest.request import Kernel, Request

_PIECEWISE_LINEAR = """
    abs neg real imag conj add subtract remainder fmod maximum minimum copysign clip where nan_to_num relu relu6
    leaky_relu hard_sigmoid hard_tanh hard_shrink soft_shrink relu_grad sum mean max min l1_norm cumsum nll_loss l1_loss
"""
_CURVED = DIFFERENTIABLE.but(_PIECEWISE_LINEAR, "piecewise linear")
_SEVERAL_GRADIENTS = ops_that(
    "two or more differentiable inputs", lambda op: sum(declared.role is Role.VALUE for declared in op.inputs) > 1
)


def _cotangents(request: Request) -> range:
    """The positions of those of a first derivative."""
    return range(len(request.arrays) - len(request.call.of), len(request.arrays))


@fault(DIFFERENTIABLE.but("copysign", "it is zero"), "ordinary", orders=(1,))
def last_gradient_zeroed(request: Request, correct: Kernel) -> list[Array]:
    """The last differentiable input gets no gradient."""
    *others, last = correct(request)
    return [*others, np.zeros_like(last)]


@fault(DIFFERENTIABLE.but("relu_grad", "it is zero"), "ordinary", orders=(1,))
def gradient_scaled(request: Request, correct: Kernel) -> list[Array]:
    """The first gradient is too large in the second half of its digits."""
    first, *others = correct(request)
    return [off_by_half_the_digits(first), *others]


@fault(DIFFERENTIABLE, "ordinary", "large", orders=(1,))
def gradient_in_lower_precision(request: Request, correct: Kernel) -> list[Array]:
    """Only the backward kernel passes through a narrower dtype."""
    return in_lower_precision(request, correct)


@fault(DIFFERENTIABLE, "ordinary", orders=(1,))
def cotangent_taken_as_uniform(request: Request, correct: Kernel) -> list[Array]:
    """Every element gets the first one's cotangent, which is right for a gradient of a plain sum."""
    return correct(request.reading(lambda g: np.resize(g.ravel()[:1], g.shape), _cotangents(request)))


_SMOOTH_AT_ZERO = DIFFERENTIABLE.but(
    "reciprocal sqrt rsqrt cbrt log log2 log10 acosh lgamma digamma logit binary_cross_entropy", "no derivative at 0"
).but("remainder fmod", "their jumps are left open, and 0 counts as one")


@fault(_SMOOTH_AT_ZERO & REAL_FLOATS, "special-points", "ties", orders=(1,))
def gradient_nan_at_zero(request: Request, correct: Kernel) -> list[Array]:
    """The first gradient is NaN where its input is exactly 0."""
    first, *others = correct(request)
    return [np.where(request.arrays[request.call.wrt[0]] == 0, first.dtype.type(np.nan), first), *others]


@fault(DIFFERENTIABLE & BROADCASTING, "broadcasting", orders=(1,))
def broadcast_gradient_unsummed(request: Request, correct: Kernel) -> list[Array]:
    """An operand that was broadcast gets the gradient of its first copy only."""
    shape = request.arrays[-1].shape
    spread = correct(request.reading(lambda x: np.broadcast_to(x, shape), request.call.wrt))
    own = [request.arrays[at].shape for at in request.call.wrt]
    firsts = [tuple(map(slice, (1,) * (len(shape) - len(one)) + one)) for one in own]
    return [np.asarray(g[first]).reshape(one) for g, first, one in zip(spread, firsts, own, strict=True)]


@fault(
    (DIFFERENTIABLE & in_dtypes(*COMPLEX)).but("neg real conj add subtract where sum mean cumsum", "real slopes"),
    "ordinary",
    orders=(1,),
)
def conjugate_missing(request: Request, correct: Kernel) -> list[Array]:
    """The cotangent is multiplied by the derivative, not by its conjugate."""
    return [np.asarray(g.conj()) for g in correct(request.reading(np.conj, _cotangents(request)))]


@fault(_CURVED, "ordinary", orders=(2,))
def second_derivative_lost(request: Request, correct: Kernel) -> list[Array]:
    """The backward kernel treats what it saved as constant."""
    inputs = len(request.call.wrt)
    return [np.zeros_like(result) if at < inputs else result for at, result in enumerate(correct(request))]


@fault(_CURVED, "ordinary", orders=(2,))
def second_derivative_scaled(request: Request, correct: Kernel) -> list[Array]:
    """Second derivatives are too large in the second half of their digits."""
    inputs = len(request.call.wrt)
    return [off_by_half_the_digits(y) if at < inputs else y for at, y in enumerate(correct(request))]


@fault(_CURVED & _SEVERAL_GRADIENTS, "ordinary", orders=(2,))
def mixed_derivative_lost(request: Request, correct: Kernel) -> list[Array]:
    """The first input's second derivative lacks the terms that come through the other gradients."""
    others = request.call.levels()[-1].cotangents[1:]
    return [correct(request.reading(np.zeros_like, others))[0], *correct(request)[1:]]
