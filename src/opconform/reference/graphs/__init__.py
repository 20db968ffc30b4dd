"""Graphs of ops as definitions, and how errors pass between their steps."""
