"""Casts by example, bit patterns and packed codes."""

from __future__ import annotations

from opconform.worker import Binding

OPS: dict[str, Binding] = {"cast_like": lambda x, like: x.type_as(like)}
