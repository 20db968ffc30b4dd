"""Correct kernels in plain numpy. They share no code with the reference."""
