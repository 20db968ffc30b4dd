"""The attributes of convolution and pooling, in the forms that frameworks take them."""

from __future__ import annotations

from typing import Any, Sequence


def per_axis(given: Any, rank: int) -> tuple[Any, ...]:
    return (given,) * rank if isinstance(given, int) else tuple(given)


def spans(kernel: Any, dilation: Any, rank: int) -> tuple[int, ...]:
    """How far a dilated window reaches."""
    return tuple((taps - 1) * gap + 1 for taps, gap in zip(per_axis(kernel, rank), per_axis(dilation, rank)))


def pairs(padding: Any, rank: int) -> tuple[tuple[int, int], ...]:
    """Padding that is not "same", as (before, after) for each axis."""
    return tuple((ends, ends) if isinstance(ends, int) else (ends[0], ends[1]) for ends in per_axis(padding, rank))


def resolved(
    padding: Any, lengths: Sequence[int], kernel: Any, stride: Any, dilation: Any = 1
) -> tuple[tuple[int, int], ...]:
    """Any padding of an input with these spatial lengths, as (before, after) for each axis."""
    rank = len(lengths)
    if padding != "same":
        return pairs(padding, rank)
    axes = zip(lengths, per_axis(stride, rank), spans(kernel, dilation, rank))
    totals = [max(span - 1 - (length - 1) % step, 0) for length, step, span in axes]
    return tuple((total // 2, total - total // 2) for total in totals)


def transposed_lengths(
    lengths: Sequence[int], kernel: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any
) -> tuple[int, ...]:
    """The spatial lengths of a transposed convolution's result."""
    rank = len(lengths)
    steps = per_axis(stride, rank)
    if padding == "same":
        return tuple(length * step for length, step in zip(lengths, steps))
    axes = zip(lengths, steps, spans(kernel, dilation, rank), pairs(padding, rank), per_axis(output_padding, rank))
    return tuple((length - 1) * step + span - sum(ends) + more for length, step, span, ends, more in axes)


def symmetric(padding: Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """One number for each axis, for a function that takes no more."""
    if any(before != after for before, after in padding):
        raise NotImplementedError("the function pads both ends of an axis alike")
    return tuple(before for before, _ in padding)
