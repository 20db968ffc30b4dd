"""Replace a file so that a reader, or a crash, finds either all of the old one or all of the new."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from opconform.errors import InputError, Location


def replace_file(path: Path, chunks: Iterable[bytes]) -> None:
    real = path.resolve()  # a link stays a link
    draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", Location(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
