"""The adapter for PyTorch, eager and compiled."""

from .adapter import TorchAdapter

__all__ = ["TorchAdapter"]
