"""A tensor as it travels: its dtype's name and its bits."""

from __future__ import annotations

import importlib
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from opconform.worker.dtype_table import DTYPES

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Types that numpy lacks are held as unsigned integers of the same width.
RAW_BITS = {name: row.storage.name for name, row in DTYPES.items() if not row.in_numpy}
STORAGE = {name: row.storage for name, row in DTYPES.items()}

LAYOUTS = ("contiguous", "transposed", "strided", "offset")  # for any rank
ALL_LAYOUTS = (*LAYOUTS, "channels_last")


@lru_cache(maxsize=None)
def _name(dtype: np.dtype[Any]) -> str:
    return dtype.name


def numpy_type(dtype: str) -> np.dtype[Any]:
    if dtype not in RAW_BITS:
        return np.dtype(dtype)
    try:
        found: np.dtype[Any] = np.dtype(getattr(importlib.import_module("ml_dtypes"), dtype))
    except (ImportError, AttributeError):
        raise NotImplementedError(f"numpy has no {dtype}, and no ml_dtypes that has it is installed") from None
    return found


@dataclass(frozen=True, eq=False)
class Tensor:
    dtype: str
    data: NDArray[Any]  # of the dtype's storage type; never handed to a framework, so never changed
    layout: str = "contiguous"

    @classmethod
    def of(cls, value: Any, layout: str = "contiguous") -> Tensor:
        """From anything that numpy can read, ml_dtypes arrays included."""
        array = np.asarray(value)
        dtype = _name(array.dtype)
        if dtype not in STORAGE:
            raise TypeError(f"a tensor cannot hold {dtype} values (got a {type(value).__name__})")
        storage = STORAGE[dtype]
        return cls(dtype, array.view(storage) if dtype in RAW_BITS else array.astype(storage, copy=False), layout)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.data.shape)

    def bits(self) -> NDArray[Any]:
        """A fresh array of the storage type, laid out in memory as `layout` asks."""
        if self.layout == "transposed":
            return self.data.copy(order="F")
        if self.layout == "channels_last" and self.data.ndim > 2:
            return np.moveaxis(np.moveaxis(self.data, 1, -1).copy(order="C"), -1, 1)
        if self.layout in ("contiguous", "channels_last") or self.data.ndim == 0:
            return self.data.copy(order="C")
        # The gaps hold a conspicuous value, so that a kernel that ignores strides cannot pass.
        if self.layout == "strided":
            view = np.full((*self.shape[:-1], 2 * self.shape[-1]), 99).astype(self.data.dtype)[..., ::2]
        else:
            view = np.full(self.data.size + 1, 99).astype(self.data.dtype)[1:].reshape(self.shape)
        view[...] = self.data
        return view

    def numpy(self) -> NDArray[Any]:
        """Like `bits`, but of the real dtype. Types that numpy lacks need ml_dtypes."""
        return self.bits().view(numpy_type(self.dtype)) if self.dtype in RAW_BITS else self.bits()

    def same_bits(self, other: Tensor) -> bool:
        return (self.dtype, self.shape, self.data.tobytes()) == (other.dtype, other.shape, other.data.tobytes())
