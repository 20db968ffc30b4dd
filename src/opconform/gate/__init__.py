"""Baselines, and differences between runs."""
