"""Which kernels ran on the CPU, from MindSpore's profiler."""

from __future__ import annotations

import csv
import tempfile
from pathlib import Path
from typing import Any, Sequence

from mindspore import profiler

from opconform.worker import Function, Trace


def profile(function: Function, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace]:
    with tempfile.TemporaryDirectory(prefix="opconform-profile-") as folder:
        # The raw tables are enough, and analysing them would fork.
        handler = profiler.tensorboard_trace_handler(folder, analyse_flag=False)
        with profiler.profile(activities=[profiler.ProfilerActivity.CPU], on_trace_ready=handler):
            results = function(*arguments)
        tables = [path.read_text().splitlines() for path in Path(folder).rglob("cpu_op_type_info_*.csv")]
    return results, Trace(sorted({row["op_type"] for table in tables for row in csv.DictReader(table)}))
