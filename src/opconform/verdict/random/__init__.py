"""Judging ops that draw random numbers."""
