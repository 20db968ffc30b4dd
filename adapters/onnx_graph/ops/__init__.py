"""Bindings that act on symbolic values, one module for each family of ops."""
