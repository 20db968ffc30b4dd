"""Run the smoke tier on every backend that sees a GPU, side by side, and merge the reports."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Event

import click

from opconform.runner.configuration.backends import FRAMEWORKS, resolve
from opconform.runner.configuration.options import Limits
from opconform.runner.scheduling.targets import start_all
from opconform.runner.supervision.client import NotStarted
from opconform.worker import HOST

# Not TensorRT, which takes far longer to build its engines.
_KINDS = ("gpu", "cuda", "rocm", "mps", "xpu", "metal", "vulkan", "opencl", "migraphx", "dml", "webgpu")
_SECONDS = 450  # which leaves time for the reports within eight minutes
_COMMAND = (sys.executable, "-m", "opconform")


def with_a_gpu(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each backend that has one, and its first."""
    backends = [resolve(argument, {}) for argument in arguments]
    for argument, client in zip(arguments, start_all(backends, Limits(), Event()), strict=True):
        if isinstance(client, NotStarted):
            click.echo(f"{argument}: {client}")
            continue
        client.close()
        hello = client.hello
        working = [it for it, why in hello.targets.items() if why is None and hello.hardware.get(it) != HOST]
        if device := next((it.device for it in working if it.device.partition(":")[0] in _KINDS), None):
            yield argument, device
        else:
            click.echo(f"{argument}: no GPU")


@click.command(help=__doc__)
@click.option("--python", required=True, help="The interpreter that has the frameworks.")
@click.option("--also", multiple=True, metavar="BACKEND", help="Another backend, as -b takes it.")
@click.option("--out", type=click.Path(path_type=Path), required=True)
def main(python: str, also: Sequence[str], out: Path) -> None:
    deadline = time.monotonic() + _SECONDS
    found = list(with_a_gpu([*(f"{name}={python}" for name in FRAMEWORKS if name != "numpy"), *also]))
    if not found:
        raise click.ClickException("no backend sees a GPU")
    jobs = str(max(1, min(4, (os.cpu_count() or 1) // len(found))))  # each worker holds memory on the GPU
    folders = [out / str(number) for number in range(len(found))]
    runs = [
        subprocess.Popen(
            [*_COMMAND, "run", "--tier", "smoke", "-b", name, "--device", gpu, "-j", jobs, "--out", folder]
        )
        for (name, gpu), folder in zip(found, folders, strict=True)
    ]
    for run in runs:
        with contextlib.suppress(subprocess.TimeoutExpired):
            run.wait(max(0, deadline - time.monotonic()))
        run.send_signal(signal.SIGTERM)  # it then writes what it has, as a partial run
    failed = [run.wait() for run in runs]
    merged = subprocess.run([*_COMMAND, "report", *folders, "--out", out]).returncode
    sys.exit(max(map(abs, [*failed, merged])))


if __name__ == "__main__":
    main()
