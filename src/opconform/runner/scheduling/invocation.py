"""How this process was started, so that the commands in its reports run as they are pasted."""

from __future__ import annotations

import shutil
import sys
import sysconfig
from pathlib import Path

from opconform.results.records import Invocation

_NAME = "opconform"


def invocation(out: Path) -> Invocation:
    return Invocation(program=_program(), folder=str(Path.cwd()), out=str(out))


def _program() -> tuple[str, ...]:
    """tox, uv and the like put a project's environment on the PATH for one command only, so its path is spelt out."""
    script = Path(sysconfig.get_path("scripts"), _NAME)
    if not script.is_file():
        return _shortest(Path(sys.executable)), "-m", _NAME
    of_the_project = sys.prefix != sys.base_prefix and script.is_relative_to(Path.cwd())
    on_the_path = (found := shutil.which(_NAME)) is not None and script.samefile(found)
    return (_NAME if on_the_path and not of_the_project else _shortest(script),)


def _shortest(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.parent.parent.is_relative_to(Path.cwd()) else path)
