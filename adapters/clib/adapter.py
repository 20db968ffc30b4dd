"""The adapter: load the library that the user names, and bind the kernels that it exports."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Mapping, Sequence

from opconform.worker import Adapter, Fallback, Function, Target, Tensor, Trace, Unavailable

from .array import Array
from .kernels import KERNELS
from .library import RUNTIME, Buffer, CallFailed, Library


class CLibAdapter(Adapter):
    name = "clib"
    abilities = ("constants", "sizes")

    def start(self, options: Mapping[str, Any]) -> None:
        unknown = sorted(set(options) - {"library"})
        if unknown:
            raise ValueError(f"clib has no option '{unknown[0]}'; it has library")
        path = options.get("library") or os.environ.get("OPCONFORM_CLIB")
        if not path:
            raise Unavailable("name a shared library in OPCONFORM_CLIB, or in the backend's option `library`")
        try:
            self.library = Library(path)
        except OSError as error:
            hint = "" if Path(path).is_absolute() else "; workers run in a scratch folder, so give an absolute path"
            raise OSError(f"the library cannot be loaded: {error}{hint}") from None
        lacking = [symbol for symbol in RUNTIME if not self.library.has(symbol)]
        if lacking:
            raise ValueError(f'{path} does not export {", ".join(lacking)}; C++ needs extern "C"')
        self.ops = {op: bind(kernel) for op, (kernel, bind) in KERNELS.items() if self.library.has(kernel)}

    def devices(self) -> Sequence[str]:
        # Not discovered: the interface has no way to ask, and a CUDA library may abort when it finds no GPU.
        return [device.strip() for device in (os.environ.get("OPCONFORM_CLIB_DEVICES") or "cpu").split(",")]

    def why_unavailable(self, target: Target) -> str | None:
        try:
            Buffer(self.library, target.device, [0.0])
        except (CallFailed, Fallback, ValueError) as error:
            return f"the library cannot use {target.device}: {error}"
        return None

    def to_native(self, tensor: Tensor, target: Target) -> Array:
        if tensor.dtype != "float32":
            raise NotImplementedError("the DLArray interface has only float32")
        return Array(self.library, target.device, tensor.bits())

    def from_native(self, value: Array) -> Tensor:
        return Tensor.of(value.read())

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace | None]:
        self.library.launched.clear()
        results = function(*arguments)
        return results, Trace(list(self.library.launched))
