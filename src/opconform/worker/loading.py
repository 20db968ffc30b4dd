"""Find the adapter class that a `start` message names."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from opconform.worker.adapter import Adapter


class BadAdapter(Exception):
    """The file or module does not hold one usable adapter."""


def load_adapter(reference: str) -> Adapter:
    """`reference` is a `.py` file or a module, with `:ClassName` where it holds several adapters."""
    source, colon, class_name = reference.rpartition(":")
    if not (colon and class_name.isidentifier()):
        source, class_name = reference, ""
    module = (
        import_file(Path(source), "opconform_user_adapter")
        if source.endswith(".py")
        else importlib.import_module(source)
    )
    classes = {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Adapter) and value is not Adapter
    }
    if class_name:
        found = [value for name, value in classes.items() if name == class_name]
    else:
        # Not the base that it imports, nor one of its own that another extends.
        own = {value for value in classes.values() if f"{value.__module__}.".startswith(f"{module.__name__}.")}
        found = [value for value in own if not any(other is not value and issubclass(other, value) for other in own)]
    if len(found) != 1:
        wanted = f"a subclass of Adapter named {class_name}" if class_name else "exactly one subclass of Adapter"
        raise BadAdapter(f"{source} must define {wanted}; it has {', '.join(classes) or 'none'}")
    adapter = found[0]()
    if not adapter.name:
        raise BadAdapter(f"{source}: {found[0].__name__} has no `name`")
    return adapter


def import_file(path: Path, name: str) -> ModuleType:
    # Under a name of its own, so that a file called torch.py can import torch.
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise BadAdapter(f"{path} cannot be imported")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # last, so that its neighbours can be imported and shadow nothing
    spec.loader.exec_module(module)
    return module
