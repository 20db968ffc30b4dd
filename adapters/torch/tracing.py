"""Which kernels ran, as PyTorch's profiler saw them."""

from __future__ import annotations

import re
from typing import Any, Sequence

import torch

from opconform.worker import Function, Trace

from . import detours, devices

# Inductor numbers its graphs and kernels in the order in which it meets them.
_GENERATED = re.compile(r"(?:graph_\d+_)?((?:cpp|triton|mps)_\w+?)(?:_\d+)?")


def profiled(function: Function, arguments: Sequence[Any], device: str) -> tuple[Sequence[Any], Trace]:
    is_watched = devices.falls_back_silently(device)
    with detours.profile() if is_watched else torch.autograd.profiler.profile() as profile:
        results = function(*arguments)
    if is_watched:
        detours.refuse_detours(profile)
    kernels = [_kernel(event) for event in profile.function_events if not _inside_kernel(event)]
    return results, Trace([kernel for kernel in kernels if kernel])


def _kernel(event: Any) -> str | None:
    generated = _GENERATED.fullmatch(event.name)
    if generated:
        return generated[1]
    return str(event.name) if event.name.startswith("aten::") else None


def _inside_kernel(event: Any) -> bool:
    parent = event.cpu_parent
    return parent is not None and (_kernel(parent) is not None or _inside_kernel(parent))
