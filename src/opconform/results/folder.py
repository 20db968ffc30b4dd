"""The folder that `--out` names: one writer at a time, and no report that outlives its run."""

from __future__ import annotations

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from opconform.errors import InputError, Location

_REPORTS = ("report.html", "junit.xml", "summary.md")


class InUse(InputError):
    """Another process holds the folder."""


@contextlib.contextmanager
def holding(out: Path) -> Iterator[None]:
    """Lock the folder, and remove its reports: if this run fails or is killed, they must not pass for its own.

    The lock is the operating system's, so it ends with the process.
    """
    with contextlib.ExitStack() as stack:
        try:
            for folder in reversed([folder for folder in (out, *out.parents) if not folder.exists()]):
                folder.mkdir(exist_ok=True)
                stack.callback(_remove_if_empty, folder)
            descriptor = os.open(out, os.O_RDONLY | os.O_DIRECTORY)
            stack.callback(os.close, descriptor)
            if not _lock(descriptor):
                stack.pop_all()
                os.close(descriptor)
                raise InUse("another run is writing here", Location(out), "wait for it, or name another --out")
            for name in _REPORTS:
                (out / name).unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"cannot write results here: {error.strerror}", Location(out)) from None
        yield


def withdraw_reports(out: Path) -> None:
    """Remove the reports, for a run that cannot begin. Errors are ignored, as that run has its own to show."""
    with contextlib.suppress(InputError), holding(out):
        pass


def _lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # some cluster file systems have no locks, which must not stop every run on them
        return not isinstance(error, BlockingIOError)
    return True


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()
