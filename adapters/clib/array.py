"""The adapter's tensors, and how a kernel is run on them."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np

from .library import POISON, Buffer, Library


class Array:
    """Values that go to the device once a binding has said in what form its kernel wants them."""

    def __init__(self, library: Library, device: str, values: Any, kernel: str = "") -> None:
        self.library, self.device = library, device
        self.kernel = kernel  # the one that wrote it
        self.shape: tuple[int, ...] = values.shape
        self.column_major = bool(values.flags.f_contiguous and not values.flags.c_contiguous)
        self._values = values
        self._buffer: Buffer | None = None
        self._transposed = False

    def send(self, shape: Sequence[int] | None = None, *, transposed: bool = False) -> Any:
        """Copy to the device, under another shape or transposed if asked, and give the handle."""
        values = self._values.T if transposed else self._values
        self._buffer = Buffer(self.library, self.device, values if shape is None else values.reshape(shape))
        self._transposed = transposed
        return self._buffer.handle

    def read(self) -> Any:
        if self._buffer is None:
            return self._values
        values = self._buffer.read()
        return (values.T if self._transposed else values).reshape(self.shape)

    def rows(self) -> list[Array]:
        """Each row of a matrix, as a matrix of its own."""
        return [Array(self.library, self.device, row[np.newaxis]) for row in self._values]

    def launch(self, kernel: str, *arguments: Any, shape: Sequence[int], sent_as: Sequence[int] | None = None) -> Array:
        """Run a kernel on this array's device. Its last argument is the result, which starts out poisoned."""
        result = Array(self.library, self.device, np.full(shape, POISON), kernel)
        self.library.call(kernel, *arguments, result.send(sent_as))
        return result
