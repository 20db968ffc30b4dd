"""Which kernels ran, as JAX's profiler saw them."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path
from typing import Any, Sequence

import jax

from opconform.worker import Function, Trace


def profiled(function: Function, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace | None]:
    if not hasattr(jax.profiler, "ProfileData"):  # older releases cannot read their own recordings
        return function(*arguments), None
    options = jax.profiler.ProfileOptions()
    options.python_tracer_level = 0
    with tempfile.TemporaryDirectory() as folder:
        with jax.profiler.trace(folder, profiler_options=options):
            results = function(*arguments)
        [recording] = Path(folder).rglob("*.xplane.pb")
        profile = jax.profiler.ProfileData.from_file(str(recording))
    events = [event for plane in profile.planes for line in plane.lines for event in line.events]
    instructions = [dict(event.stats).get("hlo_op") for event in sorted(events, key=lambda event: event.start_ns)]
    # XLA numbers instructions of the same name.
    return results, Trace([re.sub(r"\.\d+", "", name) for name in instructions if name])
