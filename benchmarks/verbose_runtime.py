"""ONNX Runtime's adapter, with a log that names each graph transformer that ran."""

from __future__ import annotations

import os

from opconform.adapters.onnxruntime import OnnxRuntimeAdapter

from opconform.worker import Target

_INFO = 1


class VerboseRuntime(OnnxRuntimeAdapter):
    def session_options(self, target: Target) -> object:
        if log := os.environ.pop("RUNTIME_LOG", None):
            os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
        options = super().session_options(target)
        options.log_severity_level = _INFO
        return options
