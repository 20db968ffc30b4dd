"""Read the backends of `opconform.toml`, or of `[tool.opconform]` in pyproject.toml."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opconform.arithmetic import Arithmetic, BadArithmetic
from opconform.conventions import TOPICS
from opconform.documents.configuration import Configuration, find_configuration
from opconform.errors import InputError, Location, suggest

ID_PART = re.compile(r"[\w.:+@-]+")  # a backend, mode or device: it stands in ids that need no quoting


@dataclass(frozen=True, kw_only=True)
class BackendTable:
    """One `[backends.NAME]` table."""

    where: Location
    adapter: str | None = None
    name: str | None = None
    python: str | None = None
    command: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    refusals: tuple[str, ...] = ()
    conventions: Mapping[str, dict[str, str]] = field(default_factory=dict)  # as in `BackendInfo`
    arithmetic: Mapping[str, Any] = field(default_factory=dict)  # each key replaces the adapter's


def read_config(path: Path | None) -> dict[str, BackendTable]:
    """The backends in this file or, without one, in the nearest configuration in or above the current folder."""
    file = find_configuration(path)
    return {name: _entry(file, ("backends", name)) for name in file.table("backends")} if file else {}


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value) and "\0" not in value


def _is_phrase(value: Any) -> bool:
    return _is_text(value) and not value.isspace()


def _is_id(value: Any) -> bool:
    return isinstance(value, str) and ID_PART.fullmatch(value) is not None


def _list_of(valid: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(valid, value))


def _is_environment(value: Any) -> bool:
    return isinstance(value, dict) and all(
        _is_text(name) and "=" not in name and (text == "" or _is_text(text)) for name, text in value.items()
    )


def _is_json(value: Any) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return False
    return isinstance(value, dict)


_KEYS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "adapter": (_is_text, "a string"),
    "name": (_is_id, "a name without spaces or slashes"),
    "python": (_is_text, "a string"),
    "command": (_list_of(_is_text), 'a list of strings, such as ["ssh", "board", "my-worker"]'),
    "imports": (_list_of(_is_text), "a list of module names"),
    "devices": (_list_of(_is_id), 'a list of names without spaces or slashes, such as ["npu:0"]'),
    "env": (_is_environment, 'a table of strings, such as { LOG_LEVEL = "3" }'),
    "options": (_is_json, "a table of strings, finite numbers, booleans, lists and tables"),
    "refusals": (_list_of(_is_phrase), 'a list of strings that are not blank, such as ["is not implemented"]'),
    "conventions": (lambda value: isinstance(value, dict), 'a table, such as { "integer overflow" = "wraps" }'),
    "arithmetic": (lambda value: isinstance(value, dict), 'a table, such as { products = { float32 = "tf32" } }'),
}


def _entry(file: Configuration, keys: tuple[str, ...]) -> BackendTable:
    values: dict[str, Any] = {}
    for key, value in file.table(*keys).items():
        if key not in _KEYS:
            raise InputError(f"unknown key '{key}'", file.locate(*keys, key), suggest(key, _KEYS))
        valid, wanted = _KEYS[key]
        if not valid(value):
            raise InputError(f"'{key}' must be {wanted}", file.locate(*keys, key))
        values[key] = tuple(value) if isinstance(value, list) else value
    if "python" in values and "command" in values:
        raise InputError("a backend takes 'python' or 'command', not both", file.locate(*keys, "command"))
    values["conventions"] = {
        topic: _choices(file, (*keys, "conventions", topic), given)
        for topic, given in values.get("conventions", {}).items()
    }
    try:
        Arithmetic.read(values.get("arithmetic", {}))
    except BadArithmetic as error:
        raise InputError(error.cause, file.locate(*keys, "arithmetic", *error.keys), error.hint) from None
    return BackendTable(where=file.locate(*keys), **values)


def _choices(file: Configuration, keys: tuple[str, ...], given: Any) -> dict[str, str]:
    """By glob. A slip in a topic or a glob would demand nothing, without a word."""
    topic = keys[-1]
    if topic not in TOPICS:
        raise InputError(f"no convention has the topic '{topic}'", file.locate(*keys), suggest(topic, TOPICS))
    choices: dict[str, Any] = given if isinstance(given, dict) else {"*": given}
    for glob, choice in choices.items():
        where = file.locate(*keys, glob)
        if choice not in TOPICS[topic]:
            hint = "choose from " + ", ".join(f"'{option}'" for option in TOPICS[topic])
            raise InputError(f"'{choice!s:.40}' is no choice for '{topic}'", where, hint)
        if "{" in glob or ("*" not in glob and glob.count("/") < 3):
            raise InputError(f"'{glob:.80}' can never match a check", where, "write a glob as for -k, like 'add/*'")
    return choices


Entry = BackendTable  # its name in the first release
