"""A hand-written kernel library with the DLArray C interface."""

from .adapter import CLibAdapter

__all__ = ["CLibAdapter"]
