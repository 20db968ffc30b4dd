"""Pooling: `lax.reduce_window`, as Flax calls it. It has no ceil mode and no adaptive windows."""

from __future__ import annotations

from typing import Any

import numpy as np
from jax import lax
from jax import numpy as jnp

from opconform.worker import Binding, composed

from ...windows import pairs, per_axis


def reduced(x: Any, start: Any, combine: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil: bool) -> Any:
    if ceil and padding != "same":  # with "same", there is nothing to round
        raise NotImplementedError("lax.reduce_window has no ceil mode")
    rank = x.ndim - 2
    sizes, strides, gaps = ((1, 1, *per_axis(given, rank)) for given in (kernel, stride or kernel, dilation))
    ends = "SAME" if padding == "same" else ((0, 0), (0, 0), *pairs(padding, rank))
    return lax.reduce_window(x, np.array(start, x.dtype), combine, sizes, strides, ends, window_dilation=gaps)


def max_pool(x: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    lowest = jnp.iinfo(x.dtype).min if jnp.issubdtype(x.dtype, jnp.integer) else -np.inf
    return reduced(x, lowest, lax.max, kernel_size, stride, padding, dilation, ceil_mode)


def avg_pool(x: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool) -> Any:
    """In float32 at least, as `jnp.mean` is: `reduce_window` sums in the dtype that it is given."""

    def sums(terms: Any) -> Any:
        return reduced(terms, 0, lax.add, kernel_size, stride, padding, 1, ceil_mode)

    wide = x.astype(jnp.promote_types(x.dtype, jnp.float32))
    if count_include_pad:
        return (sums(wide) / int(np.prod(per_axis(kernel_size, x.ndim - 2)))).astype(x.dtype)
    return (sums(wide) / sums(jnp.ones((1, 1, *x.shape[2:]), wide.dtype))).astype(x.dtype)


OPS: dict[str, Binding] = {
    **dict.fromkeys(("max_pool1d", "max_pool2d", "max_pool3d"), max_pool),
    **dict.fromkeys(("avg_pool1d", "avg_pool2d", "avg_pool3d"), composed(avg_pool)),
}
