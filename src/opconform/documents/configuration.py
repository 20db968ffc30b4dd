"""Find and parse `opconform.toml`, or `[tool.opconform]` in pyproject.toml."""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opconform.documents.text import read_text
from opconform.errors import InputError, Location, suggest

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_KEYS = ("backends", "ops")


@dataclass(frozen=True)
class Configuration:
    """Keys count from opconform's own table."""

    path: Path
    text: str
    data: dict[str, Any]
    root: tuple[str, ...] = ()

    def locate(self, *keys: str) -> Location:
        """tomllib keeps no positions, so follow the keys down the text."""
        text = re.sub(r"(?m)^\s*?#.*$", lambda comment: "\n" * comment[0].count("\n"), self.text)
        position = 0
        for key in (*self.root, *keys):
            if found := re.compile(rf"(?<![\w-]){re.escape(key)}[\"']?\s*[.=\]]").search(text, position):
                position = found.start()
        return Location(self.path, text.count("\n", 0, position) + 1)

    def table(self, *keys: str) -> dict[str, Any]:
        """Empty where the file has none."""
        table, path = self.data, (*self.root, *keys)
        for depth, key in enumerate(path, 1):
            if not isinstance(table := table.get(key, {}), dict):
                raise InputError(f"'{key}' must be a table", self.locate(*path[len(self.root) : depth]))
        return table


def find_configuration(path: Path | None) -> Configuration | None:
    """This file or, without one, the nearest in or above the current folder."""
    path = path or _nearest()
    if path is None:
        return None
    text = read_text(path)
    try:
        data = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        where = Location(path, int(line[1]) if line else len(text.splitlines()))
        raise InputError(f"not valid TOML: {str(error).partition(' (at ')[0]}", where) from None
    file = Configuration(path, text, data, ("tool", "opconform") if path.name == "pyproject.toml" else ())
    for key in file.table().keys() - set(_KEYS):
        raise InputError(f"unknown key '{key}'", file.locate(key), suggest(key, _KEYS))
    return file


def _nearest() -> Path | None:
    for folder in (Path.cwd(), *Path.cwd().parents):
        own, shared = folder / "opconform.toml", folder / "pyproject.toml"
        if own.is_file():
            return own
        if shared.is_file() and b"tool.opconform" in shared.read_bytes():
            return shared
        if (folder / ".git").exists():  # a configuration names programs to run, so a stranger's must not be picked up
            break
    return None
