"""The adapter's tensors, and how a kernel is run on them."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np

from .library import POISON, Buffer, Library


class Array:
    """Values that go to the device once a binding has said in what form its kernel wants them."""

    def __init__(self, library: Library, device: str, values: Any) -> None:
        self.library, self.device = library, device
        self.shape: tuple[int, ...] = values.shape
        self.column_major = bool(values.flags.f_contiguous and not values.flags.c_contiguous)
        self._values = values
        self._buffer: Buffer | None = None
        self._sent_as, self._transposed = self.shape, False

    def send(self, shape: Sequence[int] | None = None, *, transposed: bool = False) -> Any:
        """The handle on the device, under another shape or transposed if asked. Only a new form makes a new copy."""
        shape = tuple(shape) if shape is not None else self.shape[::-1] if transposed else self.shape
        if self._buffer is None or (shape, transposed) != (self._sent_as, self._transposed):
            values = self.read().T if transposed else self.read()
            self._buffer = Buffer(self.library, self.device, values.reshape(shape))
            self._sent_as, self._transposed = shape, transposed
        return self._buffer.handle

    def read(self) -> Any:
        if self._buffer is None:
            return self._values
        values = self._buffer.read()
        return (values.T if self._transposed else values).reshape(self.shape)

    def rows(self) -> list[Array]:
        """Each row of a matrix, as a matrix of its own."""
        return [Array(self.library, self.device, row[np.newaxis]) for row in self.read()]

    def launch(self, kernel: str, *arguments: Any, shape: Sequence[int], sent_as: Sequence[int] | None = None) -> Array:
        """Run a kernel on this array's device. Its last argument is the result, which starts out poisoned."""
        result = Array(self.library, self.device, np.full(shape, POISON))
        self.library.call(kernel, *arguments, result.send(sent_as))
        self.library.launched[kernel] = None
        return result
