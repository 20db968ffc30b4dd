"""Run a command from a cold cache, and measure all the processes that it starts. Linux only."""

from __future__ import annotations

import contextlib
import ctypes
import os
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
# It prints the peak of its largest worker, and then its own, which getrusage mixes up with its parent's.
ENGINE = """
import atexit, re, resource
from opconform.cli import main
own = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, own()))
main()
"""


@dataclass(frozen=True)
class Measured:
    seconds: float
    cpu: float
    output: str
    records: tuple[Record, ...] = ()

    @property
    def executed(self) -> int:
        return sum(record.status.executed for record in self.records)

    @property
    def engine_megabytes(self) -> float:
        return int(self.output.split()[-1]) / 1024

    @property
    def worker_megabytes(self) -> float:
        return int(self.output.split()[-2]) / 1024


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(*command: str | Path) -> Measured:
    """Exit code 1 is a failed check or test, which is no concern here."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)  # so that the time of an orphaned compiler counts too
    with tempfile.TemporaryDirectory() as cache:
        cold = {"TMPDIR": cache, "XDG_CACHE_HOME": cache, "ORT_DISABLE_TELEMETRY": "1"}
        started, before = time.monotonic(), _children_cpu()
        done = subprocess.run(command, cwd=cache, env=os.environ | cold, capture_output=True, text=True)
        seconds = time.monotonic() - started
        with contextlib.suppress(ChildProcessError):
            while os.wait():
                pass
    if done.returncode not in (0, 1):
        sys.exit(f"{command[-3:]} exited with {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return Measured(seconds, _children_cpu() - before, done.stdout)


def run(*arguments: str | Path, keep: Path | None = None) -> Measured:
    """`opconform run`, with its reports, which go to `keep` if they are to stay."""
    with tempfile.TemporaryDirectory() as scratch:
        out = keep or Path(scratch)
        measured = measure(sys.executable, "-c", ENGINE, "run", *arguments, "--out", out)
        results = read_results(out)
    if not all(part.complete for part in results.runs):
        sys.exit(f"the run {arguments} is incomplete:\n{measured.output[-2000:]}")
    return replace(measured, records=results.records)
