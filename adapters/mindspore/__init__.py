"""MindSpore, in PyNative and graph mode."""

from .adapter import MindSporeAdapter

__all__ = ["MindSporeAdapter"]
