"""A cross-framework conformance suite for deep-learning operators."""

__version__ = "0.1.0"
