"""GGML's block formats: the fields of a block, and the numbers that they stand for, without rounding.

`d` is a block's scale and `m` its offset. Those formats are left out that need a large codebook, and the ternary ones.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.dtypes import Array

_NONLINEAR = np.array([-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113])
_E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, 0, -0.5, -1, -1.5, -2, -3, -4, -6])


@dataclass(frozen=True)
class Format:
    elements: int
    fields: np.dtype[Any]
    formula: Callable[..., Array]  # of the fields by name, each with a row for each block

    def decode(self, blocks: Array) -> Array:
        """A row of float64 for each block."""
        wide = {name: blocks[name] for name in self.fields.names or () if name != "unused"}
        return self.formula(**{name: it.astype(float if it.dtype.kind == "f" else int) for name, it in wide.items()})


def _format(elements: int, fields: str, formula: Callable[..., Array]) -> Format:
    """A field is `name:count`, of bytes unless a numpy type follows; a bare name is a float16."""
    spelt = [(*field.split(":"), "u1") if ":" in field else (field, "1", "<f2") for field in fields.split()]
    return Format(elements, np.dtype([(name, kind, (int(count),)) for name, count, kind, *_ in spelt]), formula)


def _planes(packed: Array, bits: int, run: int) -> Array:
    """Each run of bytes gives the lowest field of every byte, then the next of every byte, and so on."""
    blocks, size = packed.shape
    fields = packed.reshape(blocks, size // run, 1, run) >> np.arange(0, 8, bits)[:, None]
    return np.asarray(fields.reshape(blocks, size * 8 // bits) % 2**bits)


def _spread(scales: Array) -> Array:
    """Over the equal parts of a block of 256."""
    return np.repeat(scales, 256 // scales.shape[1], 1)


def _five_bits(high: Array, q: Array) -> Array:
    return np.asarray(_planes(q, 4, 16) + 16 * _planes(high, 1, 1))


def _affine_in_eighths(d: Array, m: Array, s: Array, codes: Array) -> Array:
    """Twelve bytes hold eight scales and eight offsets of six bits. The last four of each are split over two bytes."""
    scales = np.hstack([s[:, :4] % 64, s[:, 8:] % 16 + s[:, :4] // 64 * 16])
    offsets = np.hstack([s[:, 4:8] % 64, s[:, 8:] // 16 + s[:, 4:8] // 64 * 16])
    return np.asarray(d * _spread(scales) * codes - m * _spread(offsets))


def _q3_k(high: Array, q: Array, s: Array, d: Array) -> Array:
    scales = _planes(s[:, :8], 4, 8) + 16 * _planes(s[:, 8:], 2, 4) - 32
    return np.asarray(d * _spread(scales) * (_planes(q, 2, 32) + 4 * _planes(high, 1, 32) - 4))


FORMATS = {
    "q4_0": _format(32, "d q:16", lambda d, q: d * (_planes(q, 4, 16) - 8)),
    "q4_1": _format(32, "d m q:16", lambda d, m, q: d * _planes(q, 4, 16) + m),
    "q5_0": _format(32, "d high:4 q:16", lambda d, high, q: d * (_five_bits(high, q) - 16)),
    "q5_1": _format(32, "d m high:4 q:16", lambda d, m, high, q: d * _five_bits(high, q) + m),
    "q8_0": _format(32, "d q:32:i1", lambda d, q: d * q),
    "q8_1": _format(32, "d unused:2 q:32:i1", lambda d, q: d * q),
    "q2_k": _format(
        256, "s:16 q:64 d m", lambda s, q, d, m: d * _spread(s % 16) * _planes(q, 2, 32) - m * _spread(s // 16)
    ),
    "q3_k": _format(256, "high:32 q:64 s:12 d", _q3_k),
    "q4_k": _format(256, "d m s:12 q:128", lambda d, m, s, q: _affine_in_eighths(d, m, s, _planes(q, 4, 32))),
    "q5_k": _format(
        256,
        "d m s:12 high:32 q:128",
        lambda d, m, s, high, q: _affine_in_eighths(d, m, s, _planes(q, 4, 32) + 16 * _planes(high, 1, 32)),
    ),
    "q6_k": _format(
        256,
        "q:128 high:64 s:16:i1 d",
        lambda q, high, s, d: d * _spread(s) * (_planes(q, 4, 64) + 16 * _planes(high, 2, 32) - 32),
    ),
    "q8_k": _format(256, "d:1:<f4 q:256:i1 unused:32", lambda d, q: d * q),
    "iq4_nl": _format(32, "d q:16", lambda d, q: d * _NONLINEAR[_planes(q, 4, 16)]),
    "iq4_xs": _format(
        256,
        "d high:2 s:4 q:128",
        lambda d, high, s, q: (
            d * _spread(_planes(s, 4, 1) + 16 * _planes(high, 2, 1) - 32) * _NONLINEAR[_planes(q, 4, 16)]
        ),
    ),
    "mxfp4": _format(32, "e:1 q:16", lambda e, q: 2.0 ** (e - 127) * _E2M1[_planes(q, 4, 16)]),
}
