"""Faults modelled on public bug reports. They were written without sight of the cases, and are scored apart."""
