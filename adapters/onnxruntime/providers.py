"""Find the execution providers, built in or plugged in, and give each a device id."""

from __future__ import annotations

import importlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Sequence

import onnxruntime as ort

from opconform.worker import Unavailable

CPU = "CPUExecutionProvider"
_REMOTE = ("AzureExecutionProvider",)  # these send their inputs to a server
_BUILT_IN = tuple(ort.get_available_providers())  # read before any plugin joins the list


@dataclass(frozen=True)
class Provider:
    name: str
    plugin_device: Any = None  # an OrtEpDevice, if the provider is a plugin


def find_providers(plugins: Sequence[str]) -> dict[str, Provider]:
    """By device id: `cuda` for CUDAExecutionProvider. A plugin's further devices are `name:1`, `name:2` and so on."""
    plugged_in = [device for plugin in dict.fromkeys(plugins) for device in _register(plugin)]
    found = {_device_id(name): Provider(name) for name in (CPU, *_BUILT_IN)}
    for position, device in enumerate(plugged_in):
        earlier = sum(other.ep_name == device.ep_name for other in plugged_in[:position])
        found[_device_id(device.ep_name) + (f":{earlier}" if earlier else "")] = Provider(device.ep_name, device)
    return {device: provider for device, provider in found.items() if provider.name not in _REMOTE}


def _device_id(name: str) -> str:
    return "".join(letter for letter in name.replace("ExecutionProvider", "").lower() if letter.isalnum())


@lru_cache(maxsize=None)  # a library can be registered only once in a process
def _register(plugin: str) -> tuple[Any, ...]:
    """Load a plugin, named by its library's path or by a module with `get_library_path`, and return its devices."""
    is_module = all(part.isidentifier() for part in plugin.split(".")) and not plugin.endswith(
        (".so", ".dll", ".dylib")
    )
    library = importlib.import_module(plugin).get_library_path() if is_module else plugin
    if not Path(library).is_file():
        raise Unavailable(f"the plugin library {library} does not exist; give a full path or a module's name")
    before = len(ort.get_ep_devices())
    ort.register_execution_provider_library(Path(library).stem, library)
    devices = tuple(ort.get_ep_devices()[before:])
    if not devices:
        # Going on without it would pass on the CPU alone.
        raise Unavailable(f"the plugin {plugin} offers no device on this machine")
    return devices
