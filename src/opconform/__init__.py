"""A cross-framework conformance suite for deep-learning operators."""

from __future__ import annotations

TYPE_CHECKING = False  # importing typing alone would double the time that this import takes
if TYPE_CHECKING:
    from opconform.in_process import check

__all__ = ["check"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    """The engine is imported only when it is used."""
    if name == "check":
        from opconform.in_process import check

        return check
    if name == "define":
        import importlib

        return importlib.import_module("opconform.define")
    raise AttributeError(f"module 'opconform' has no attribute '{name}'")
