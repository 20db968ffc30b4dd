"""The error that a user's own files or arguments cause."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Location:
    path: Path
    line: int | None = None

    def __str__(self) -> str:
        return str(self.path) if self.line is None else f"{self.path}:{self.line}"


class InputError(Exception):
    """Bad input or usage. Front ends print it without a traceback and exit with 2."""

    def __init__(self, cause: str, where: Location | None = None, hint: str | None = None) -> None:
        super().__init__(cause, where, hint)
        self.cause, self.where, self.hint = cause, where, hint

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        return place + self.cause + (f"\n  hint: {self.hint}" if self.hint else "")


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint that names the nearest valid spelling, or else the choices."""
    names = sorted(choices)
    if close := difflib.get_close_matches(word, names, n=1):
        return f"did you mean '{close[0]}'?"
    return "choose from " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
