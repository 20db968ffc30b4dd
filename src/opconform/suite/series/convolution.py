"""The series for convolutions. Those of two axes are the most used, and have the most in the standard tier."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from opconform.dtypes import FLOATS, HALVES
from opconform.reference.op import Op
from opconform.suite.series.series import BACKWARD, BOTH, FORWARD, FULL, NARROW, WIDE, Entry, series, shaped
from opconform.suite.series.windows import AROUND_TILES, by_rank, line, rank_of, windows

Size = int | str


@series(lambda op: bool(re.fullmatch(r"(conv|conv_transpose|depthwise_conv)[123]d", op.name)))
def convolution(op: Op) -> Iterator[Entry]:
    """`windows`; then attributes in pairs and all at once, channels around a tile, and sums that are long."""
    yield from windows(op)
    long = _layer(op, (1, 1, *line(op, "n")), 1, line(op, 2), bias=False)
    yield {**FORWARD, "name": "long", "dtypes": WIDE, "sizes": {"n": 66001}, "inputs": long}
    yield {"use": "long", **FULL, "inputs": long}
    yield from _attributes(op)
    yield from _sizes(op)


def _is_transposed(op: Op) -> bool:
    return "output_padding" in op.attrs


def _layer(
    op: Op, x: Sequence[Size], outputs: Size, kernel: Sequence[Size], *, groups: int = 1, bias: bool = True
) -> dict[str, dict[str, Any]]:
    """`outputs` counts the channels that a group gives. In a depthwise convolution each channel is a group."""
    channels: Any = x[1]
    if "groups" not in op.attrs:
        weight, groups = (channels, outputs), channels
    elif _is_transposed(op):
        weight = (channels, outputs)
    else:
        weight = (outputs * groups, channels // groups) if groups > 1 else (outputs, channels)
    return shaped(x=x, weight=(*weight, *kernel), **({"bias": [outputs * groups]} if bias else {}))


def _attributes(op: Op) -> Iterator[Entry]:
    is_planar, has_groups = rank_of(op) == 2, "groups" in op.attrs
    image, kernel = by_rank(op, ((14,), (4,)), ((8, 11), (3, 2)), ((5, 6, 9), (2, 3, 2)))
    if _is_transposed(op):
        image, kernel = by_rank(op, ((7,), (4,)), ((4, 5), (3, 4)), ((3, 4, 5), (2, 3, 4)))
    padding, stride, dilation = by_rank(op, (2, 3, 2), ((1, 2), (2, 3), (2, 3)), ((1, 0, 2), (1, 2, 3), (2, 1, 3)))
    uneven = by_rank(op, ((2, 1),), ((0, 1), (2, 0)), ((0, 1), (1, 1), (2, 0)))
    plain, paddings = _layer(op, (2, 3, *image), 2, kernel), [0, padding, uneven, "same"]
    grouped = _layer(op, (2, 4, *image), 3, kernel, groups=2)

    pairs = {"padding": paddings if is_planar else [padding, "same"], "stride": [1, stride], "dilation": [1, dilation]}
    yield {**FORWARD, "vary": pairs, "inputs": _layer(op, (2, 3, *image), 2, kernel, bias=False)}
    if has_groups:
        tier = {} if is_planar else FULL
        yield {**BOTH, **tier, "name": "grouped", "attrs": {"groups": 2, "padding": padding}, "inputs": grouped}
    yield {**BACKWARD, "name": "strided", "attrs": {"stride": 2, "padding": "same"}, "inputs": plain}
    if _is_transposed(op):  # a stride longer than the kernel leaves gaps that hold only the bias
        short = _layer(op, (2, 3, *image), 2, line(op, 2, 2))
        yield {**FORWARD, "name": "gaps", "attrs": {"stride": 3, "padding": "same"}, "inputs": short}
    elif is_planar:
        yield {**BACKWARD, "name": "dilated", "attrs": {"dilation": dilation, "padding": padding}, "inputs": plain}

    # Every attribute at once, with more than a tile of channels and of columns
    wide, attrs = by_rank(op, (67,), (4, 67), (3, 5, 67)), {"stride": 2, "padding": by_rank(op, 1, padding, padding)}
    if has_groups:
        attrs |= {"dilation": 2, "groups": 2} | ({"output_padding": 1} if _is_transposed(op) else {})
        taps = line(op, 3, 2) if _is_transposed(op) else kernel
        combined = {"attrs": attrs, "inputs": _layer(op, (2, 18, *wide), 9, taps, groups=2)}
    else:
        combined = {"attrs": attrs | {"dilation": 1}, "inputs": _layer(op, (2, 17, *wide), 2, kernel)}
    yield {**FORWARD, **combined, "name": "combined", "dtypes": list(FLOATS)}
    yield {**BOTH, **FULL, **combined, "name": "more-combined", "dtypes": None}

    dtypes = "float64" if is_planar else WIDE  # there `pairs` has it in float32
    yield {**FORWARD, "name": "uneven", "dtypes": dtypes, "attrs": {"padding": uneven}, "inputs": plain}
    yield {**FORWARD, "name": "same", "dtypes": "float64", "attrs": {"padding": "same"}, "inputs": plain}
    tiny = _layer(op, (2, 3, *by_rank(op, (2,), (1, 2), (2, 1, 3))), 2, line(op, 7, 7))
    yield {**FORWARD, "name": "wider-than-input", "attrs": {"padding": 3}, "inputs": tiny}

    more = {**FULL, "vary": {"padding": paddings, "stride": [1, 2, stride], "dilation": [1, dilation]}}
    yield {"use": "ordinary", **more, "name": "more", "dtypes": ["float16", "float32"], "inputs": plain}
    if has_groups:
        yield {**BOTH, **more, "name": "more-grouped", "attrs": {"groups": 2}, "inputs": grouped}
        thirds = {"attrs": {"groups": 3, "dilation": 2}, "inputs": _layer(op, (2, 6, *image), 1, kernel, groups=3)}
        yield {**FORWARD, **FULL, **thirds, "name": "grouped-dilated", "vary": {"padding": [0, uneven, "same"]}}
    if _is_transposed(op):
        extended = {"stride": stride, "output_padding": by_rank(op, 2, (1, 2), (0, 1, 2))}
        yield {**BOTH, **FULL, "name": "extended", "attrs": extended, "vary": {"padding": [0, 1]}, "inputs": plain}


def _sizes(op: Op) -> Iterator[Entry]:
    mixes_channels, threes, padded = "groups" in op.attrs, line(op, 3, 3), {"attrs": {"padding": 1}}

    # More than 256 channels in, and more than 1,024 out
    image, kernel = by_rank(op, ((9,), threes), ((3, 5), threes), ((2, 2, 4), (2, 2, 3)))
    many = {"inputs": _layer(op, (1, 259, *image), 35 if mixes_channels else 1, kernel), "dtypes": NARROW}
    yield {**BOTH, **many, **({} if _is_transposed(op) or rank_of(op) == 3 else padded), "name": "many-inputs"}
    if mixes_channels:
        yield {**FORWARD, "name": "many-outputs", "dtypes": NARROW, "inputs": _layer(op, (1, 3, *image), 1031, kernel)}

    # The weight's gradient sums more than 2,048 terms, and then more than float16 can count
    large = _layer(op, (3, 2, *by_rank(op, (1031,), (35, 37), (5, 11, 19))), 3 if mixes_channels else 1, threes)
    yield {**BOTH, **padded, "name": "large-image", "dtypes": list(HALVES), "inputs": large}
    image, kernel = by_rank(op, ((66001,), (2,)), ((258, 259), (2, 2)), ((41, 41, 42), (1, 1, 2)))
    yield {**BACKWARD, "name": "vast", "dtypes": list(HALVES), "inputs": _layer(op, (1, 1, *image), 2, kernel)}

    # Channels and widths on both sides of a tile
    tiles = {"channels": AROUND_TILES, "outputs": AROUND_TILES if mixes_channels else [1, 2], "n": AROUND_TILES[:3]}
    inputs = _layer(op, (1, "channels", *line(op, "n", 2)), "outputs", threes, bias=False)
    yield {**BOTH, **FULL, **padded, "name": "tiles", "vary": tiles, "inputs": inputs}
    if not mixes_channels:
        return
    for channels, outputs, width in ((17, 15, 16), (16, 129, 5)):
        inputs = _layer(op, (1, channels, *line(op, width, 3)), outputs, threes, bias=False)
        yield {**FORWARD, **FULL, "name": f"tiles-{channels}x{outputs}", "attrs": {"padding": "same"}, "inputs": inputs}

    # A long sum of one sign, on which a narrow accumulator stalls
    deep = _layer(op, (1, 4099, *line(op, 2)), 2, line(op, 1), bias=False)
    positive = {name: hint | {"range": (1, 2)} for name, hint in deep.items()}
    yield {**FORWARD, "name": "deep", "dtypes": NARROW, "inputs": positive}
    inputs = _layer(op, (1, "n", *line(op, 2)), 2, line(op, 1), bias=False)
    yield {"use": "long-constant", **FULL, "name": "channels", "dtypes": list(HALVES), "inputs": inputs}
