"""Elementwise ops of several inputs."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding, with_forms

OPS: dict[str, Binding] = {
    "add": ops.add,
    "subtract": ops.sub,
    "multiply": ops.mul,
    "divide": ops.div,
    "floor_divide": ops.floor_divide,
    "trunc_divide": lambda x, y: ops.div(x, y, rounding_mode="trunc"),
    "remainder": ops.remainder,
    "fmod": ops.fmod,
    "pow": ops.pow,
    "maximum": ops.maximum,
    "minimum": ops.minimum,
    "atan2": ops.atan2,
    "hypot": ops.hypot,
    "copysign": ops.copysign,
    "logaddexp": ops.logaddexp,
    "xlogy": ops.xlogy,
    "squared_difference": lambda x, y: ops.SquaredDifference()(x, y),
    "clip": with_forms(ops.clamp, "one_sided"),
    "lerp": ops.lerp,
    "where": ops.where,
    "nan_to_num": lambda x, nan, posinf, neginf: ops.nan_to_num(x, nan, posinf, neginf),
}
