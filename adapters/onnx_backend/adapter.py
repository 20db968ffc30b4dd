"""Run the ONNX graphs through `prepare` and `run` of the module that the configuration names."""

from __future__ import annotations

import importlib
import sys
import unittest
from typing import Any, Mapping

import onnx

from opconform.worker import Function, Target
from opconform.worker.loading import BadAdapter

from ..onnx_graph import OnnxAdapter


class OnnxBackendAdapter(OnnxAdapter):
    name = "onnx-backend"
    option_names = ("module", "opset", "sizes")

    def start(self, options: Mapping[str, Any]) -> None:
        super().start(options)
        self.source, sizes = options.get("module"), options.get("sizes", False)
        self.backend = _imported(self.source)
        if not isinstance(sizes, bool):
            raise ValueError(f"sizes must be true or false, not {sizes!r}")
        if sizes:
            self.abilities = (*self.abilities, "sizes")

    def version(self) -> str:
        package = sys.modules[str(self.source).replace(":", ".").partition(".")[0]]
        return str(getattr(package, "__version__", ""))

    def declared(self) -> Mapping[str, str]:
        return {**super().declared(), "module": str(self.source)}

    def why_unavailable(self, target: Target) -> str | None:
        device = target.device.upper()
        if hasattr(self.backend, "supports_device") and not self.backend.supports_device(device):
            return f"{self.source} does not support the device {device}"
        return None

    def load(self, model: bytes, target: Target) -> Function:
        proto, device = onnx.load_from_string(model), target.device.upper()
        if hasattr(self.backend, "is_compatible") and not self.backend.is_compatible(proto, device):
            raise NotImplementedError(f"{self.source} says that the model is not compatible")
        prepared = self.backend.prepare(proto, device)
        return lambda *arrays: prepared.run(list(arrays))

    def is_refusal(self, error: Exception) -> bool:
        # ONNX's own BackendIsNotSupposedToImplementIt is a SkipTest.
        return isinstance(error, (NotImplementedError, unittest.SkipTest))


def _imported(source: Any) -> Any:
    """`source` is a module, or `module:Class`."""
    module, _, member = str(source).partition(":")
    if not (isinstance(source, str) and all(part.isidentifier() for part in module.split("."))):
        raise BadAdapter('onnx-backend needs the name of a module, as in options = { module = "onnxruntime.backend" }')
    imported = importlib.import_module(module)
    backend = getattr(imported, member, None) if member else imported
    if not hasattr(backend, "prepare"):
        raise ValueError(f"{source} has no `prepare`, so it is no ONNX backend")
    return backend
