"""MindSpore, in PyNative and graph mode."""

from ..releases import require

require("mindspore")

from .adapter import MindSporeAdapter

__all__ = ["MindSporeAdapter"]
