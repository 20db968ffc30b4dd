"""Probes: named, deterministic families of inputs."""
