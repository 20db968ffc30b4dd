"""Read from a profile whether an out-of-tree device had the CPU do its work."""

from __future__ import annotations

from typing import Any, Iterator, Sequence

import torch

from opconform.worker import Fallback

_READS_A_NUMBER = ("aten::item", "aten::_local_scalar_dense")  # as honest kernels do, for a size or a test
_MOVES = ("aten::to", "aten::_to_copy", "aten::copy_")


def profile() -> Any:
    return torch.autograd.profiler.profile(record_shapes=True, use_kineto=True)  # which record each input's device


def refuse_detours(recorded: Any) -> None:
    """A detour is ATen's own fallback, or a copy to the host and then one back: within one op, or between ops."""
    ops = list(_outermost_ops(recorded.kineto_results.experimental_event_tree()))
    groups = [(op.name, [op]) for op in ops if op.name not in _MOVES]
    for name, events in [*groups, ("the program", [op for op in ops if op.name in _MOVES])]:
        has_left = False
        for event in _within(events):
            if event.name == "aten::_to_cpu":
                raise Fallback("the inputs were copied to the CPU, by aten::_to_cpu")
            to_host, from_host = _ends_on_the_host(event)
            if has_left and from_host and not to_host:
                raise Fallback(f"{name} copied a tensor to the CPU, and then one back")
            has_left |= to_host and not from_host


def _outermost_ops(events: Sequence[Any]) -> Iterator[Any]:
    for event in events:
        if "::" in event.name and not event.name.startswith(("autograd::", "torch::")):
            yield event
        elif not event.name.endswith("(dynamo_timed)"):  # a compiler may fold constants wherever it likes
            yield from _outermost_ops(event.children)


def _within(events: Sequence[Any]) -> Iterator[Any]:
    for event in events:
        if event.name not in _READS_A_NUMBER:
            yield event
            yield from _within(event.children)


def _ends_on_the_host(event: Any) -> tuple[bool, bool]:
    """Of a copy: its destination, and its source."""
    if event.name != "aten::copy_":
        return False, False
    destination, source = event.extra_fields.inputs[:2]
    return destination.device.type == "cpu", not hasattr(source, "device") or source.device.type == "cpu"
