"""The adapter for PyTorch, eager and compiled."""

from ..releases import require

require("torch")

from .adapter import TorchAdapter

__all__ = ["TorchAdapter"]
