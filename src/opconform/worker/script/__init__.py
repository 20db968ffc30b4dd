"""Write the half of a repro script that runs the framework, from the source of the adapter that failed."""

from opconform.worker.script.copying import copy_adapter
from opconform.worker.script.draft import Draft, Recipe

__all__ = ["Draft", "Recipe", "copy_adapter"]
