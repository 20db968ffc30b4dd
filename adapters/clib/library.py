"""The DLArray C interface, through ctypes. examples/clib/dlarray.h declares it."""

from __future__ import annotations

import ctypes
import re
import weakref
from typing import Any

import numpy as np

from opconform.worker import Fallback

RUNTIME = ("DLArrayAlloc", "DLArrayFree", "DLArrayCopyFromTo")
# What an output holds before its kernel runs. Not NaN, which is sometimes the right answer.
POISON = np.float32(-1.2345678e33)
_CPU, _GPU = 1, 2


class CallFailed(RuntimeError):
    """A C function returned something other than 0."""


class Context(ctypes.Structure):
    _fields_ = (("device_id", ctypes.c_int), ("device_type", ctypes.c_int))


class DLArray(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("ctx", Context),
        ("ndim", ctypes.c_int),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
    )


def context_of(device: str) -> Context:
    if device == "cpu":
        return Context(0, _CPU)
    if re.fullmatch(r"gpu:[0-9]{1,4}", device):
        return Context(int(device[4:]), _GPU)
    raise ValueError(f"a device is 'cpu' or 'gpu:N', not '{device}'")


class Library:
    def __init__(self, path: str) -> None:
        self._c = ctypes.CDLL(path)
        self.launched: dict[str, None] = {}  # kernels, in the order of their first calls

    def has(self, symbol: str) -> bool:
        return hasattr(self._c, symbol)

    def call(self, symbol: str, *arguments: Any) -> None:
        code = getattr(self._c, symbol)(*arguments)
        if code != 0:
            raise CallFailed(f"{symbol} returned {code}")


class Buffer:
    """A copy of some float32 values in the library's own memory, freed with this object."""

    def __init__(self, library: Library, device: str, values: Any) -> None:
        self._library = library
        values = np.array(values, np.float32, order="C", ndmin=1)  # the interface has no rank 0
        self._shape = values.shape
        self.handle = ctypes.POINTER(DLArray)()
        context, host = context_of(device), _describe(values)
        library.call("DLArrayAlloc", host.shape, ctypes.c_int64(host.ndim), context, ctypes.byref(self.handle))
        if not self.handle:
            raise CallFailed("DLArrayAlloc returned 0 but no array")
        weakref.finalize(self, library.call, "DLArrayFree", self.handle)
        if bytes(self.handle.contents.ctx) != bytes(context):
            raise Fallback(f"DLArrayAlloc put the array on another device than {device}")
        library.call("DLArrayCopyFromTo", ctypes.byref(host), self.handle, None)

    def read(self) -> Any:
        values = np.full(self._shape, POISON)
        self._library.call("DLArrayCopyFromTo", self.handle, ctypes.byref(_describe(values)), None)
        return values


def _describe(values: Any) -> DLArray:
    """A view of a numpy array, which must outlive it."""
    return DLArray(values.ctypes.data, Context(0, _CPU), values.ndim, (ctypes.c_int64 * values.ndim)(*values.shape))
