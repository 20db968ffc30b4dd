"""Run a command from a cold cache, and measure all the processes that it starts. Linux only."""

from __future__ import annotations

import contextlib
import ctypes
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

from opconform.results.records import Record
from opconform.results.store import read_results

_PR_SET_CHILD_SUBREAPER = 36
_SAMPLING_SECONDS = 0.5
# It prints the peak of its largest child, which getrusage mixes up with its parent's.
ENGINE = """
import atexit, resource
from opconform.cli import main
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
main()
"""


@dataclass(frozen=True)
class Measured:
    seconds: float
    cpu: float
    output: str
    engine_megabytes: float  # the peak of the command and its judges together, without its workers
    records: tuple[Record, ...] = ()

    @property
    def executed(self) -> int:
        return sum(record.status.executed for record in self.records)

    @property
    def worker_megabytes(self) -> float:
        return int(self.output.split()[-1]) / 1024


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _megabytes(pid: int) -> float:
    """A worker has a session of its own, and a judge has not. Shared pages count once."""
    kilobytes = 0
    with contextlib.suppress(OSError):
        for member in (pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())):
            if os.getsid(member) == os.getsid(pid):
                found = re.search(r"Pss:\s+(\d+)", Path(f"/proc/{member}/smaps_rollup").read_text())
                kilobytes += int(found[1]) if found else 0
    return kilobytes / 1024


def measure(*command: str | Path, cores: int | None = None) -> Measured:
    """Exit code 1 is a failed check or test, which is no concern here."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)  # so that the time of an orphaned compiler counts too
    pinned = ("taskset", "-c", ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores])))
    with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryFile("w+") as log:
        cold = {"TMPDIR": cache, "XDG_CACHE_HOME": cache, "ORT_DISABLE_TELEMETRY": "1"}
        started, before, peak = time.monotonic(), _children_cpu(), 0.0
        pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
        with subprocess.Popen((*pinned, *command), cwd=cache, env=os.environ | cold, **pipes) as child:
            while child.returncode is None:
                peak = max(peak, _megabytes(child.pid))
                with contextlib.suppress(subprocess.TimeoutExpired):
                    output, _ = child.communicate(timeout=_SAMPLING_SECONDS)
        seconds = time.monotonic() - started
        with contextlib.suppress(ChildProcessError):
            while os.wait():
                pass
        if child.returncode not in (0, 1):
            log.seek(0)
            sys.exit(f"{command[-3:]} exited with {child.returncode}:\n{output[-2000:]}{log.read()[-2000:]}")
    return Measured(seconds, _children_cpu() - before, output, peak)


def run(*arguments: str | Path, keep: Path | None = None, cores: int | None = None) -> Measured:
    """`opconform run`, with its reports, which go to `keep` if they are to stay."""
    with tempfile.TemporaryDirectory() as scratch:
        out = keep or Path(scratch)
        measured = measure(sys.executable, "-c", ENGINE, "run", *arguments, "--out", out, cores=cores)
        results = read_results(out)
    if not all(part.complete for part in results.runs):
        sys.exit(f"the run {arguments} is incomplete:\n{measured.output[-2000:]}")
    return replace(measured, records=results.records)
