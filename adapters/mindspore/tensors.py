"""Move tensors into and out of MindSpore, bit for bit."""

from __future__ import annotations

from typing import Any

import mindspore as ms
import numpy as np
from mindspore import ops

from opconform.worker import Tensor
from opconform.worker.tensor import RAW_BITS, STORAGE

TYPES = {name: getattr(ms, name) for name in STORAGE if hasattr(ms, name)}
_NAMES = {dtype: name for name, dtype in TYPES.items()}


def to_mindspore(tensor: Tensor, kind: str) -> Any:
    """A tensor on a kind of device. Other layouts than the contiguous one are views of a larger or permuted tensor."""
    if tensor.dtype not in TYPES:
        raise NotImplementedError(f"MindSpore has no {tensor.dtype}")
    if tensor.layout == "contiguous" or tensor.data.ndim == 0 or tensor.data.size == 0:
        return _contiguous(tensor.data, tensor.dtype, kind)
    if tensor.layout == "channels_last" and tensor.data.ndim < 3:
        return _contiguous(tensor.data, tensor.dtype, kind)
    view = tensor.bits()
    if tensor.layout == "transposed":
        return ops.transpose(_contiguous(view.T, tensor.dtype, kind), tuple(reversed(range(view.ndim))))
    if tensor.layout == "channels_last":
        return ops.movedim(_contiguous(np.moveaxis(view, 1, -1), tensor.dtype, kind), -1, 1)
    whole = _contiguous(view.base, tensor.dtype, kind)
    return whole[..., ::2] if tensor.layout == "strided" else whole[1:].reshape(tensor.shape)


def from_mindspore(value: Any) -> Tensor:
    if not isinstance(value, ms.Tensor):
        raise TypeError(f"expected a MindSpore tensor, got {value!r:.100}")
    dtype = _NAMES[value.dtype]
    if dtype in RAW_BITS:  # `asnumpy` refuses these under numpy 2
        return Tensor(dtype, np.frombuffer(value.get_bytes(), STORAGE[dtype]).reshape(value.shape))
    return Tensor(dtype, np.array(value.asnumpy()))  # a copy, as MindSpore reuses its buffers


def _contiguous(bits: Any, dtype: str, kind: str) -> Any:
    if dtype in RAW_BITS:  # the only way in that does not go through float32, which changes NaNs
        value = ms.Tensor(ms.Tensor.convert_bytes_to_tensor(bits.tobytes(), bits.shape, TYPES[dtype]))
    else:
        value = ms.Tensor(bits.copy(order="C"))
    return value if kind == "CPU" else value.move_to(kind)
