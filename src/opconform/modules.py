"""Finding the modules of a package: all of them, or one that has moved."""

from __future__ import annotations

import importlib
import pkgutil
import sys
from collections.abc import Mapping, Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType


def modules_of(package: str) -> list[ModuleType]:
    """Import them all, in the order of their names."""
    found = pkgutil.iter_modules(importlib.import_module(package).__path__)
    return [importlib.import_module(f"{package}.{module.name}") for module in found]


def keep_released_names(package: str, moved: Mapping[str, str]) -> None:
    """Let `package.NAME` be imported as the module that now has its content, at `package.moved[NAME]`."""
    sys.meta_path.append(_Forwarder({f"{package}.{old}": f"{package}.{new}" for old, new in moved.items()}))


def in_folders(**folders: str) -> dict[str, str]:
    return {name: f"{folder}.{name}" for folder, names in folders.items() for name in names.split()}


class _Forwarder(Loader):
    def __init__(self, moved: Mapping[str, str]) -> None:
        self._moved = moved

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._moved else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(self._moved[module.__name__])
