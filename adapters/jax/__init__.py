"""The adapter for JAX, op by op and under jit."""

from .adapter import JaxAdapter

__all__ = ["JaxAdapter"]
