"""Find the execution providers, built in or plugged in, and give each a device id."""

from __future__ import annotations

import importlib
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Sequence

import onnxruntime as ort

from opconform.worker import HOST, Unavailable

CPU = "CPUExecutionProvider"
_REMOTE = ("AzureExecutionProvider",)  # these send their inputs to a server
_BUILT_IN = tuple(ort.get_available_providers())  # read before any plugin joins the list
_ON_THE_HOST = ("dnnl", "xnnpack", "acl", "armnn")
# Some plugins take the name of their library.
_AROUND_THE_KIND = re.compile(r"ExecutionProvider|^(lib)?onnxruntime_providers_|_plugin$")
_CHOOSES_FOR_ITSELF = (".AUTO", ".HETERO", ".MULTI")


@dataclass(frozen=True)
class Provider:
    name: str
    plugin_device: Any = None  # an OrtEpDevice, if the provider is a plugin
    is_listed: bool = True  # or else it runs only where a configuration names it

    @property
    def kind(self) -> str:
        return _letters(_AROUND_THE_KIND.sub("", self.name))

    @property
    def hardware(self) -> str:
        """Nothing for a built-in provider whose options choose among several devices."""
        offered = [it for it in getattr(ort, "get_ep_devices", list)() if it.ep_name == self.name]
        own = self.plugin_device or (offered[0] if len(offered) == 1 else None)
        if own is None:
            return HOST if self.kind in _ON_THE_HOST else ""
        device = own.device
        if device.type.name == "CPU":
            return HOST
        described = device.metadata.get("Description") or f"{device.vendor_id:04x}:{device.device_id:04x}"
        return f"{device.vendor} {device.type.name} {described}".strip()


def find_providers(plugins: Sequence[str]) -> dict[str, Provider]:
    """By device id: `cuda` for CUDAExecutionProvider. A plugin's further devices are `name:1`, `name:2` and so on."""
    plugged_in = [device for plugin in dict.fromkeys(plugins) for device in _register(plugin)]
    found = {it.kind: it for it in map(Provider, (CPU, *_BUILT_IN)) if it.name not in _REMOTE}
    for position, device in enumerate(plugged_in):
        earlier = sum(other.ep_name == device.ep_name for other in plugged_in[:position])
        number = f":{earlier}" if earlier else ""
        provider = Provider(device.ep_name, device, is_listed=not device.ep_name.endswith(_CHOOSES_FOR_ITSELF))
        # Configurations may still name a device by its whole library.
        found[_letters(device.ep_name.replace("ExecutionProvider", "")) + number] = replace(provider, is_listed=False)
        found[provider.kind + number] = provider
    return found


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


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
