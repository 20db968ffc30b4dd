"""Every fault, in the order of the tables."""

from __future__ import annotations

from functools import cache

from opconform.selftest.faults import algorithms, forms, gradients, values
from opconform.selftest.faults.fault import Fault


@cache
def all_faults() -> tuple[Fault, ...]:
    written = [
        item for module in (values, forms, gradients) for item in vars(module).values() if isinstance(item, Fault)
    ]
    return (*written, *forms.ignored_attributes(), *algorithms.wrong_algorithms())
