"""Open a baseline for changing, and write it back safely."""

from __future__ import annotations

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opconform.documents import Document, read_text
from opconform.errors import InputError, Location
from opconform.gate.baseline import Baseline, parse_baseline, read_baseline
from opconform.gate.schema import BaselineFile
from opconform.gate.yamlpatch import rewritings
from opconform.results.atomic import replace_file


@contextlib.contextmanager
def editing(path: Path) -> Iterator[Baseline]:
    """The baseline, empty if there is none yet. Updates of one file take turns, so that none is lost."""
    folder = path.resolve().parent  # the file itself is replaced, and its lock would go with it
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", Location(path)) from error
    try:
        with contextlib.suppress(OSError):  # some network file systems have no locks
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield read_baseline(path) if path.exists() else Baseline(Document(path, {}), path.stem)
    finally:
        os.close(handle)


def new_text(baseline: Baseline, data: dict[str, Any]) -> tuple[str, str]:
    """The file's text as it is, and with the new data."""
    path = baseline.document.path
    old = read_text(path) if path.exists() else ""
    if data == baseline.document.data:
        return old, old
    wanted = BaselineFile.model_validate(data).model_dump()
    for text in rewritings(baseline.document, old, data):
        with contextlib.suppress(InputError):
            if parse_baseline(text, path).content.model_dump() == wanted:
                return old, text
    raise InputError("the updated baseline would not read back, so it is left as it was", Location(path))


def save(path: Path, text: str) -> None:
    """As UTF-8, with the line endings that the file had."""
    crlf = path.exists() and b"\r\n" in path.read_bytes().replace(b"\0", b"")
    replace_file(path, [text.replace("\n", "\r\n" if crlf else "\n").encode()])
