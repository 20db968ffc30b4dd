"""Sweep unary ops against arbitrary-precision values. It informs, and does not gate."""
