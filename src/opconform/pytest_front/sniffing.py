"""Tell case files from a project's other YAML, without loading the engine.

A file with a mistake in it should be collected too, so that it is refused as `opconform run` would refuse it.
"""

from __future__ import annotations

import difflib
import re
from pathlib import Path

from opconform.errors import InputError

_MOST_BYTES = 16 << 20  # the most that a case file may hold
_KEY = r"""["']?(\w+)["']?\s*:"""
_LISTS = ("cases", "probes")


def holds_cases(path: Path, *, expected: bool, certain: bool) -> bool:
    """Whether the file looks like a case file.

    `expected`: it lies where cases are looked for, so one telling key may do. `certain`: a backend has been named too,
    so a file that cannot be read is collected, and refused.
    """
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except OSError:
        return certain
    text = raw.replace(b"\0", b"").replace(b"\r", b"\n").decode("ascii", "ignore")  # UTF-8 or UTF-16
    keys = _outer_keys(text)
    if "op" in keys and any(difflib.get_close_matches(name, keys, cutoff=0.8) for name in _LISTS):
        return True
    if len(raw) > _MOST_BYTES:
        return certain
    if expected and "dtypes" in text:
        return bool(keys & {"op", *_LISTS})
    return certain and ("probes" in keys or ("inputs" in text and bool(keys & {"op", "cases"})))


def is_only_for_check(path: Path) -> bool:
    """Whether each op has a `reference`, and no backend is set up that could bind it."""
    keys = re.findall(rb"(?m)^(op|reference):", path.read_bytes())
    if not keys or keys.count(b"op") != keys.count(b"reference"):
        return False
    from opconform.runner.configuration.backends import entry_points
    from opconform.runner.configuration.config import read_config

    try:
        return not (entry_points() or read_config(None))
    except InputError:  # which collecting the file will show
        return False


def _outer_keys(text: str) -> set[str]:
    """Those at the indentation of a document's first line, and those of mappings in braces."""
    keys = re.findall(r"(?:\{\s*|,\s+)" + _KEY, text)
    for document in re.split(r"(?m)^---[ \t]*", text):
        first = re.search(r"(?m)^([ \t]*)[^\s#%]", document)
        keys += re.findall(f"(?m)^{first[1] if first else ''}{_KEY}", document)
    return {key.lower() for key in keys}
