"""The attributes of convolution and pooling. `constexpr` keeps their arithmetic out of the compiled graph."""

from __future__ import annotations

from typing import Any, Sequence

from mindspore import ops

from ..symbolic import fixed
from ..windows import pairs, per_axis, resolved, symmetric, transposed_lengths


@ops.constexpr
def widened(given: Any, rank: int, to: int) -> tuple[int, ...]:
    """One size for each axis, after ones for the axes that a primitive of higher rank has besides."""
    return (1,) * (to - rank) + per_axis(given, rank)


@ops.constexpr
def mode_and_pads(padding: Any, rank: int, to: int) -> tuple[str, Any]:
    if padding == "same":
        return "same", 0
    pads = sum(pairs(padding, rank), (0, 0) * (to - rank))
    return ("pad", pads) if any(pads) else ("valid", 0)


def _needed(padding: Any, lengths: Sequence[int]) -> Sequence[int]:
    return fixed(lengths) if padding == "same" else lengths


@ops.constexpr
def both_ends(padding: Any, lengths: Sequence[int], kernel: Any, stride: Any) -> tuple[int, ...]:
    return sum(resolved(padding, _needed(padding, lengths), kernel, stride), ())


@ops.constexpr
def either_end(padding: Any, lengths: Sequence[int], kernel: Any, stride: Any, dilation: Any) -> tuple[int, ...]:
    return symmetric(resolved(padding, _needed(padding, lengths), kernel, stride, dilation))


@ops.constexpr
def result_lengths(
    lengths: Sequence[int], kernel: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any
) -> tuple[int, ...]:
    rank = len(lengths)
    if any(more >= step for more, step in zip(per_axis(output_padding, rank), per_axis(stride, rank))):
        raise NotImplementedError("Conv2DTranspose is a convolution's gradient, so it adds less than a stride")
    return transposed_lengths(fixed(lengths), kernel, stride, padding, output_padding, dilation)
