"""The adapter for JAX, op by op and under jit."""

import os

from ..releases import require

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # or it takes the memory that other workers need
require("jax")

from .adapter import JaxAdapter

__all__ = ["JaxAdapter"]
