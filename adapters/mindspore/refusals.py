"""MindSpore's own words for an op, a dtype or a derivative that it lacks."""

from __future__ import annotations

import re

_REFUSAL = re.compile(
    "|".join(
        (
            r"Select \w+ operator\[\w+\] fail! Unsupported data type",
            r"Unsupported op \[\w+\] on \w+",
            r"The kernel \w+ unregistered",
            r"bprop not defined",
            r"does not support this kernel data type",
            r"the input argument\[\w+\] must be a type of",
            r"the input dtype must be",
            r"the type \w+ ?is invalid",
        )
    )
)


def is_refusal(error: Exception) -> bool:
    return isinstance(error, NotImplementedError) or _REFUSAL.search(str(error)) is not None
