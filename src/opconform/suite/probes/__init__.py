"""Probes: named, deterministic families of inputs."""

from opconform.modules import keep_released_names

keep_released_names(__name__, {"telling": "misplacement"})
