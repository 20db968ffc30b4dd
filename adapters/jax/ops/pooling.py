"""Pooling: `lax.reduce_window`, as Flax calls it. It has no ceil mode and no adaptive windows."""

from __future__ import annotations

from typing import Any

import numpy as np
from jax import lax
from jax import numpy as jnp

from opconform.worker import Binding, composed

from ...windows import pairs, per_axis


def reduced(
    x: Any, start: Any, combine: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil: bool, whole: int
) -> Any:
    """`whole` counts the axes before the spatial ones."""
    if ceil and padding != "same":  # with "same", there is nothing to round
        raise NotImplementedError("lax.reduce_window has no ceil mode")
    rank = x.ndim - whole
    sizes, strides, gaps = ((1,) * whole + per_axis(given, rank) for given in (kernel, stride or kernel, dilation))
    ends = "SAME" if padding == "same" else ((0, 0),) * whole + pairs(padding, rank)
    return lax.reduce_window(x, np.array(start, x.dtype), combine, sizes, strides, ends, window_dilation=gaps)


def max_pool(
    x: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, batched: bool = True
) -> Any:
    lowest = jnp.iinfo(x.dtype).min if jnp.issubdtype(x.dtype, jnp.integer) else -np.inf
    return reduced(x, lowest, lax.max, kernel_size, stride, padding, dilation, ceil_mode, 1 + batched)


def avg_pool(
    x: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    dilation: Any = 1,
    batched: bool = True,
) -> Any:
    """In float32 at least, as `jnp.mean` is: `reduce_window` sums in the dtype that it is given."""

    def sums(terms: Any) -> Any:
        return reduced(terms, 0, lax.add, kernel_size, stride, padding, dilation, ceil_mode, whole)

    whole, wide = 1 + batched, x.astype(jnp.promote_types(x.dtype, jnp.float32))
    if count_include_pad:
        return (sums(wide) / int(np.prod(per_axis(kernel_size, x.ndim - whole)))).astype(x.dtype)
    return (sums(wide) / sums(jnp.ones((1,) * whole + x.shape[whole:], wide.dtype))).astype(x.dtype)


OPS: dict[str, Binding] = {
    **dict.fromkeys(("max_pool1d", "max_pool2d", "max_pool3d"), max_pool),
    **dict.fromkeys(("avg_pool1d", "avg_pool2d", "avg_pool3d"), composed(avg_pool)),
}
