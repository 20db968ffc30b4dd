"""Inputs that are only known within a bound, as in a step of a graph, and what that leaves open at a jump."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.setting import current, may_refuse
from opconform.reference.bounds.value import OPEN, Value, left_open


def reach(x: Value) -> Array:
    """How far a backend's x may be from ours; NaN where it is open.

    An op alone has exact inputs. Their bounds only say that a subnormal may be flushed, which is a convention.
    """
    setting = current()
    return np.asarray(setting.precision.safety * x.e) if setting.is_step else np.zeros(x.shape)


def is_open(x: Value) -> Array:
    return np.asarray(~np.isfinite(reach(x)))


def straddles(x: Value, distance: Any) -> Array:
    """Whether x may be at, or on the other side of, a jump that lies so far from it."""
    return np.asarray(is_open(x) | ((reach(x) > 0) & (distance <= reach(x))))


def may_meet(x: Value, y: Value) -> Array:
    """Whether it is in doubt which of the two is the larger, or whether they are equal."""
    moved = reach(x) + reach(y)
    if x.is_exact or not moved.any():
        return np.asarray(~np.isfinite(moved))
    return np.asarray(~np.isfinite(moved) | ((moved > 0) & (np.abs(x.v - y.v) <= moved)))


def rivals(x: Value, axes: tuple[int, ...]) -> Array:
    """The elements that may be the largest along these axes, where it is in doubt which is."""
    moved = reach(x)
    near = np.broadcast_to(is_open(x).any(axes, keepdims=True), x.shape)
    if not x.is_exact and moved.any():
        near = near | (x.v + moved >= (x.v - moved).max(axes, keepdims=True))
    in_doubt = (near.sum(axes, keepdims=True) > 1) & (near & (moved != 0)).any(axes, keepdims=True)
    return np.asarray(near & in_doubt)


def unless_near(x: Value, *points: float) -> Value:
    """x, open where it may be on either side of one of these: a jump, a pole or an edge of the domain."""
    for point in points if not x.is_exact and reach(x).any() else ():
        x = left_open(x, straddles(x, np.abs(x.v - point)))
    return x


def stepped(function: Callable[[Array], Array], x: Value) -> Value:
    """A monotone function that is constant between its jumps."""
    if x.is_exact or not (moved := reach(x)).any():
        return Value(function(x.v), np.where(is_open(x), OPEN, 0.0))
    differs = (function(x.v - moved) != function(x.v + moved)) & ~np.isnan(x.v)
    return Value(function(x.v), np.where(differs | is_open(x), OPEN, 0.0))


def may_trap(undefined: Array) -> None:
    """Let a graph raise a clean error if an integer step is undefined anywhere, as integers have no NaN to give."""
    if current().is_step and undefined.any():
        may_refuse()
