"""The bounded value type: a high-precision array, and a bound on what rounding in the target dtype can do to it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeAlias

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.refusals import InvalidInput
from opconform.reference.bounds.setting import current

Pullback: TypeAlias = "Callable[[Value], Value]"
Edge: TypeAlias = "tuple[Value, Pullback]"
Operand: TypeAlias = "Value | float"

OPEN = math.nan  # as an error bound: any result is acceptable. NaN spreads to whatever depends on it
OVERFLOWED = math.inf  # as an error bound: infinite in the target dtype, and what is computed from it is open


class Value:
    """`v` is float64, complex128, bool, or Python integers; `e` is the first-order error bound, of the same shape.

    `edges` lead to the values that it was computed from, each with the rule that takes a cotangent there. The rules
    are written in this same arithmetic, so derivatives have bounds, and derivatives of their own.
    """

    __slots__ = ("dtype", "e", "edges", "tracked", "v")
    __array_ufunc__ = None  # so that `array * value` is an error, and no bound is dropped unseen

    def __init__(self, v: Any, e: Any = 0.0, *edges: Edge) -> None:
        self.v: Array = np.asarray(v, dtype=object) if type(v) is int else np.asarray(v)
        bound = np.asarray(e, dtype=np.float64)
        self.e: Array = bound if bound.shape == self.v.shape else np.full(self.v.shape, bound)
        self.edges = tuple(edge for edge in edges if edge[0].tracked)
        self.tracked: bool = bool(self.edges)
        self.dtype: str | None = None  # of a result, where it is not what the check's dtype implies

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.v.shape)

    @property
    def ndim(self) -> int:
        return int(self.v.ndim)

    @property
    def is_exact(self) -> bool:
        return self.v.dtype.kind in "Ob"

    @property
    def is_complex(self) -> bool:
        return self.v.dtype.kind == "c"

    def __neg__(self) -> Value:
        return Value(-self.v, self.e, (self, Value.__neg__))

    def __add__(self, other: Operand) -> Value:
        a, b = operands(self, other)
        edges = (a, _unchanged), (b, _unchanged)
        # Adding two numbers near the largest is no excuse for an overflow, but a float64 reference cannot go on.
        return rounded(a.v + b.v, a.e + b.e, 1, *edges, finite=(a, b), may_overflow=False)

    def __sub__(self, other: Operand) -> Value:
        return self + -other

    def __rsub__(self, other: Operand) -> Value:
        return -self + other

    def __mul__(self, other: Operand) -> Value:
        a, b = operands(self, other)
        if a.is_exact:
            return Value(a.v * b.v, a.e + b.e)
        inherited = magnitude(a.v) * b.e + (magnitude(b.v) + b.e) * a.e
        if current().is_step:  # bounds may be wide, and the sign of an infinity in doubt
            inherited = inherited + (current().precision.safety - 1) * a.e * b.e
            inherited = inherited + _sign_doubted(a, np.isinf(b.v)) + _sign_doubted(b, np.isinf(a.v))
        roundings = 0 if _is_power_of_two(other) else 3 if a.is_complex and b.is_complex else 1
        edges = (a, lambda g: g * conjugate(b)), (b, lambda g: g * conjugate(a))
        return rounded(a.v * b.v, inherited, roundings, *edges, finite=(a, b), may_overflow=True)

    def __truediv__(self, other: Operand) -> Value:
        a, b = operands(self, other)
        v, divisor = a.v / b.v, magnitude(b.v)
        spread = a.e + magnitude(v) * b.e
        if current().is_step:
            divisor, spread = divisor - current().precision.safety * b.e, spread + _sign_doubted(a, b.v == 0)
        inherited = np.where(divisor > 0, spread / divisor, 0 * spread) + unless_clear_of_zero(b)
        roundings = 0 if _is_power_of_two(other) else 6 if b.is_complex else 1
        edges = (a, lambda g: g / conjugate(b)), (b, lambda g: -g * conjugate(quotient / b))
        # Dividing by zero gives a true infinity, not an overflow.
        operands_of_overflow = (a, Value(np.where(b.v == 0, np.nan, b.v)))
        quotient: Value = rounded(v, inherited, roundings, *edges, finite=operands_of_overflow, may_overflow=True)
        return quotient

    def __rtruediv__(self, other: Operand) -> Value:
        return operands(self, other)[1] / self

    __radd__ = __add__
    __rmul__ = __mul__


# Annotations for inputs that are not differentiated; see `op.Role`.
Data: TypeAlias = Annotated[Value, "Data"]
Index: TypeAlias = Annotated[Array, "Index"]
Mask: TypeAlias = Annotated[Array, "Mask"]
Truths: TypeAlias = Value  # a boolean result, like a `Mask`, but one that may be open


def magnitude(v: Array) -> Array:
    """|v|, but 0 for NaN and infinity: those are exact, so they add nothing to a bound."""
    size: Array = np.abs(v)
    finite = np.isfinite(size)
    return size if finite.all() else np.where(finite, size, 0.0)


def rounded(
    v: Any,
    inherited: Any,
    roundings: Array | float,
    *edges: Edge,
    finite: Iterable[Value] = (),
    may_overflow: bool = False,
) -> Value:
    """The result of a primitive: the error that it inherits, and so many roundings of its own.

    A result that fits the dtype must be finite, so an intermediate that does not fit excuses what follows only in
    float16, or where `may_overflow` says so: products, quotients and sums. An infinity that comes from operands
    in `finite` that are all finite is the reference itself overflowing.
    """
    result = Value(v, inherited, *edges)
    if result.is_exact:
        return result
    precision, dither, size = current().precision, current().dither, magnitude(result.v)
    if dither:  # its own roundings partly cancel too
        roundings = np.sqrt(roundings)
    e = result.e + (roundings * precision.unit) * size + precision.underflow
    if not np.isfinite(e).all():
        e = np.where(np.isinf(e), OPEN, e)
    if (may_overflow or precision.is_float16) and (beyond := size > precision.largest).any():
        certain = (size - precision.safety * e) * (1 - 2.0**-7) > precision.largest  # or it may round back down
        e = np.where(beyond, np.where(certain, OVERFLOWED, OPEN), e)
    if finite and (overflowed := np.isinf(result.v)).any():
        for operand in finite:
            overflowed = overflowed & np.isfinite(operand.v)
        e = np.where(overflowed, e + OVERFLOWED, e)
    result.e = np.asarray(e)
    return dithered(result)


def dithered(fresh: Value) -> Value:
    """In a dithered run, a new value's bound becomes its error."""
    if dither := current().dither:
        fresh.v, fresh.e = dither.spent(fresh.v, fresh.e)
    return fresh


def unless_clear_of_zero(x: Value) -> Array:
    """Open where rounding could take x to zero: no first-order bound holds across a pole."""
    return np.where((x.e > 0) & (current().precision.safety * x.e >= np.abs(x.v)), OPEN, 0.0)


def _sign_doubted(x: Value, matters: Array) -> Array | float:
    return np.where(matters, unless_clear_of_zero(x), 0.0) if matters.any() else 0.0


def constant(number: float) -> Value:
    """A number in a formula. It has an error only if the working precision cannot hold it."""
    precision = current().precision
    if number == 0 or not math.isfinite(number):
        return Value(float(number))
    # Up to 40 bits, so that a float64 approximation of pi does not pass for exact.
    exact = (math.frexp(number)[0] / max(precision.unit, 2.0**-40)).is_integer()
    error = 0.0 if exact else precision.unit * abs(number)
    underflow = precision.underflow if abs(number) < precision.smallest_normal else 0.0
    return dithered(Value(float(number), error + underflow))


def operands(*given: Operand) -> list[Value]:
    """Make values of plain numbers, and check that the shapes broadcast."""
    exact = any(isinstance(operand, Value) and operand.is_exact for operand in given)
    values = [x if isinstance(x, Value) else Value(int(x)) if exact else constant(x) for x in given]
    if len(shapes := {value.shape for value in values} - {()}) > 1:
        try:
            require_room(np.broadcast_shapes(*shapes))
        except ValueError:
            raise InvalidInput(f"the shapes {' and '.join(map(str, sorted(shapes)))} do not broadcast") from None
    return values


def detach(x: Value) -> Value:
    """The same value, as a constant to autodiff."""
    return Value(x.v, x.e)


def differentiated_as(x: Value, *edges: Edge) -> Value:
    """The same value, with other rules for its derivative."""
    return Value(x.v, x.e, *edges)


def with_error(x: Value, e: Any) -> Value:
    """The same value and derivative, with another bound."""
    return Value(x.v, e, (x, _unchanged))


def typed(x: Value, dtype: str) -> Value:
    """Name a result's dtype."""
    result = with_error(x, x.e)
    result.dtype = dtype
    return result


def left_open(x: Value, unknown: Array) -> Value:
    """Accept any result where `unknown` holds."""
    return Value(x.v, np.where(unknown, OPEN, x.e), (x, lambda g: left_open(g, unknown)))


def without_derivative(x: Value, undefined: Array) -> Value:
    """The same value, whose derivatives are open where `undefined` holds: at a jump, or an edge of the domain."""
    return left_open(x, undefined) if current().order else x


def conjugate(x: Value) -> Value:
    return Value(np.conj(x.v), x.e, (x, conjugate)) if x.is_complex else x


def real_part(x: Value) -> Value:
    return Value(x.v.real, x.e, (x, as_complex)) if x.is_complex else x


def as_complex(x: Value) -> Value:
    return x if x.is_complex else Value(x.v.astype(np.complex128), x.e, (x, real_part))


def _unchanged(g: Value) -> Value:
    return g


def _is_power_of_two(operand: Operand) -> bool:
    return not isinstance(operand, Value) and abs(math.frexp(operand)[0]) == 0.5
