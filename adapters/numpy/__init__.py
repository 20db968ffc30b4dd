"""The adapter for NumPy, with SciPy's special functions where SciPy is installed."""

from .adapter import NumpyAdapter

__all__ = ["NumpyAdapter"]
