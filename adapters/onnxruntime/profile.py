"""Read a trace from the profile that a session wrote."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Iterable

from opconform.worker import Trace

from ..onnx_graph.adapter import foreign_float

_DTYPES = {"float": "float32", "double": "float64"}


def read_trace(profile: Path, given: Iterable[str]) -> Trace:
    events = json.loads(profile.read_text(encoding="utf-8"))
    kernels = [event["args"] for event in events if event["cat"] == "Node" and event["name"].endswith("_kernel_time")]
    seen = [dtype for kernel in kernels for typed in kernel.get("input_type_shape", ()) for dtype in typed]
    return Trace([kernel["op_name"] for kernel in kernels], foreign_float(given, (_DTYPES.get(d, d) for d in seen)))
