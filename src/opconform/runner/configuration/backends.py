"""Turn what `-b` and the configuration say into the commands that start workers."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import os
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from opconform import shipped
from opconform.errors import InputError, Location, suggest
from opconform.runner.configuration.config import BackendTable

# Each of these is named after the module that shows its framework to be installed.
FRAMEWORKS = ("tensorflow", "torch", "mindspore", "onnxruntime", "jax", "tvm", "openvino", "numpy")
SHIPPED = (*FRAMEWORKS, "ngraph", "clib", "onnx-backend")
_BOOT = shipped.PACKAGE / "worker" / "boot.py"


@dataclass(frozen=True, kw_only=True)
class Backend:
    argument: str  # what `-b` takes to run it again
    command: tuple[str, ...]
    adapter: str = ""  # as `worker.loading` takes it
    name: str | None = None  # replaces the adapter's own
    imports: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    conventions: Mapping[str, dict[str, str]] = field(default_factory=dict)
    arithmetic: Mapping[str, Any] = field(default_factory=dict)
    refusals: tuple[str, ...] = ()  # an error whose message holds one of these is `unsupported`
    where: Location | None = None  # of its table in the configuration
    required: bool = True  # named or configured, rather than just found installed

    @property
    def label(self) -> str:
        """What to call it until its worker has said its name."""
        return self.name or self.argument.partition("=")[0]


def select_backends(arguments: Sequence[str], config: Mapping[str, BackendTable]) -> list[Backend]:
    """Those named or, with none, every one that is configured or installed."""
    if arguments:
        return [resolve(argument, config) for argument in dict.fromkeys(arguments)]
    taken = {*config, *(entry.adapter for entry in config.values() if entry.name is None)}
    installed = dict.fromkeys([*filter(is_installed, FRAMEWORKS), *entry_points()])
    found = [replace(resolve(name, config), required=False) for name in installed if name not in taken]
    return [*(resolve(name, config) for name in config), *found]


def consulted_backend(against: str, config: Mapping[str, BackendTable]) -> tuple[Backend | None, str]:
    """The backend of `--against`, if it is one that `-b` would find, and the /MODE/DEVICE that may follow it."""
    in_file = re.match(r".*\.py(:\w+)?(?=/|$)", against)
    name = in_file[0] if in_file else against.partition("/")[0]
    known = in_file or ":" in name or name in (*SHIPPED, *config, *entry_points())
    return resolve(name, config) if known else None, against[len(name) :]


def is_installed(module: str) -> bool:
    spec = importlib.util.find_spec(module)
    return spec is not None and spec.origin is not None  # a stray folder of that name has no origin


def entry_points() -> dict[str, str]:
    return {point.name: point.value for point in importlib.metadata.entry_points(group="opconform.adapters")}


def resolve(argument: str, config: Mapping[str, BackendTable]) -> Backend:
    """`argument` is NAME, FILE.py or FILE.py:CLASS, and may end in =PYTHON."""
    name, equals, python = (argument, "", "") if Path(argument).is_file() else argument.partition("=")
    if equals and not python:
        raise InputError(f"'{argument}' names no interpreter", hint=f"write {name}=path/to/bin/python")
    python = python and _program(python, Path.cwd())
    if name not in config:
        adapter = _adapter(name, Path.cwd(), None, config)
        return Backend(argument=argument, adapter=adapter, command=_command(adapter, python))

    entry = config[name]
    folder = entry.where.path.absolute().parent
    if entry.command and python:
        raise InputError(f"'{name}' is started by its command, so it takes no interpreter", entry.where)
    if entry.command:
        adapter = _adapter(entry.adapter, folder, entry.where, {}) if entry.adapter else ""
        command = (_program(entry.command[0], folder), *(_anchored(word, folder) for word in entry.command[1:]))
    else:
        adapter = _adapter(entry.adapter or name, folder, entry.where, {})
        command = _command(adapter, python or (entry.python and _program(entry.python, folder)))
    return Backend(
        argument=argument,
        command=command,
        adapter=adapter,
        name=entry.name,
        imports=entry.imports,
        devices=entry.devices,
        conventions=entry.conventions,
        arithmetic=entry.arithmetic,
        refusals=entry.refusals,
        where=entry.where,
        env={key: anchor_search_path(key, value, folder) for key, value in entry.env.items()},
        options=_anchored(dict(entry.options), folder),
    )


def anchor_search_path(variable: str, value: str, folder: Path) -> str:
    """Workers run in a scratch folder, where the relative entries of a search path would mean nothing."""
    if not value or variable not in ("PYTHONPATH", "PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"):
        return value
    return os.pathsep.join(part if part.startswith("$") else str(folder / part) for part in value.split(os.pathsep))


def _adapter(name: str, folder: Path, where: Location | None, config: Mapping[str, BackendTable]) -> str:
    if name in SHIPPED:
        return f"opconform.adapters.{name.replace('-', '_')}"
    source, colon, class_name = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if source.endswith(".py"):
        path = folder / Path(source).expanduser()
        if not path.is_file():
            raise InputError(f"there is no adapter file {source}", where)
        return f"{path}{colon}{class_name}"
    registered = entry_points()
    if name in registered:
        return registered[name]
    if class_name.isidentifier() and all(part.isidentifier() for part in source.split(".")):
        return name  # module:Class, which only the worker's interpreter can look for
    raise InputError(f"unknown backend '{name}'", where, suggest(name, {*SHIPPED, *registered, *config}))


def _command(adapter: str, python: str | None) -> tuple[str, ...]:
    if adapter == "opconform.adapters.ngraph":
        return (python or sys.executable, str(shipped.ADAPTERS / "ngraph" / "worker.py"))
    return (python or sys.executable, str(_BOOT), str(shipped.ADAPTERS))


def _program(name: str, folder: Path) -> str:
    # Links are not followed: a virtual environment's python is one, and its target knows nothing of the environment.
    return str(folder / Path(name).expanduser()) if os.sep in name else name


def _anchored(value: Any, folder: Path) -> Any:
    """Make absolute every string that looks like a path and names something in the configuration's folder."""
    if isinstance(value, dict):
        return {key: _anchored(item, folder) for key, item in value.items()}
    if isinstance(value, list):
        return [_anchored(item, folder) for item in value]
    if isinstance(value, str) and (os.sep in value or "." in value) and os.path.exists(folder / value):  # noqa: PTH110
        return str(folder / value)
    return value
