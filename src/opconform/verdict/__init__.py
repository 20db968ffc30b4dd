"""Judging a backend's answer."""
