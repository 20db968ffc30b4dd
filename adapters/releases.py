"""The oldest release of each framework that its adapter has run on. `tox -m oldest` runs them."""

from __future__ import annotations

import importlib
import re

from opconform.worker import Unavailable

OLDEST = {
    "jax": "0.5",
    "mindspore": "2.7",
    "onnx": "1.17",
    "onnxruntime": "1.20",
    "openvino": "2025.0",
    "tensorflow": "2.18",
    "torch": "2.5",
    "tvm": "0.26",
}


def require(framework: str) -> None:
    """Before an adapter's modules are imported, since on an older release those may fail in any way."""
    version = str(getattr(importlib.import_module(framework), "__version__", ""))
    if (0, 0) < _numbers(version) < _numbers(OLDEST[framework]):  # a build from source may have no number
        raise Unavailable(f"{framework} {version} is too old: opconform needs {OLDEST[framework]} or later")


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:2]))
