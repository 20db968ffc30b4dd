"""Casts. MindSpore's quantisation ops are for Ascend alone."""

from __future__ import annotations

import mindspore as ms
from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "cast": lambda x, to: ops.cast(x, getattr(ms, to)),
}
