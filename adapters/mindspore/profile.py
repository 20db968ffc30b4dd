"""Which kernels ran on the CPU, from MindSpore's profiler."""

from __future__ import annotations

import csv
import tempfile
from pathlib import Path
from typing import Any, Sequence

import mindspore as ms

from opconform.worker import Function, Trace


def profile(function: Function, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace]:
    with tempfile.TemporaryDirectory(prefix="opconform-profile-") as folder:
        profiler = ms.Profiler(output_path=folder)
        try:
            results = function(*arguments)
        finally:
            profiler.stop()  # writes the tables; `analyse` would fork to add a timeline
        tables = [path.read_text().splitlines() for path in Path(folder).rglob("cpu_op_type_info_*.csv")]
    return results, Trace(sorted({row["op_type"] for table in tables for row in csv.DictReader(table)}))
