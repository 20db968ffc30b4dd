"""Move tensors in and out of PyTorch, bit for bit and with their layouts."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker import Tensor
from opconform.worker.tensor import RAW_BITS


def torch_dtype(name: str) -> Any:
    """Its dtypes of fewer than 8 bits are placeholders, which no kernel reads or writes."""
    if not hasattr(torch, name) or name in ("int4", "uint4", "int2", "uint2"):
        raise NotImplementedError(f"torch {torch.__version__} has no {name}")
    return getattr(torch, name)


def to_torch(tensor: Tensor, device: str) -> Any:
    dtype, bits = torch_dtype(tensor.dtype), tensor.bits()
    if bits.size == 0:
        return torch.empty(bits.shape, dtype=dtype, device=device)
    if bits.base is None:
        return torch.from_numpy(bits).view(dtype).to(device)
    # Copying a view to a device would close its gaps, so the whole buffer goes, and is viewed again there.
    whole = torch.from_numpy(bits.base).view(dtype).to(device)
    offset = (bits.ctypes.data - bits.base.ctypes.data) // bits.itemsize
    return whole.as_strided(bits.shape, [stride // bits.itemsize for stride in bits.strides], offset).detach()


def from_torch(value: Any) -> Tensor:
    dtype = str(value.dtype).rpartition(".")[2]
    if value._is_zerotensor():  # some derivatives are zeros with no storage
        value = value.clone()
    if dtype in RAW_BITS:
        return Tensor(dtype, value.detach().cpu().view(getattr(torch, RAW_BITS[dtype])).numpy())
    return Tensor.of(value.numpy(force=True))
