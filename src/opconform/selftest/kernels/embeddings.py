"""Kernels of bags of rows, and of the distances between rows."""

from __future__ import annotations

import itertools

import numpy as np

from opconform.selftest.kernels import rows
from opconform.selftest.kernels.indexing import read
from opconform.selftest.kernels.traced import Formula, Operand, joined, total
from opconform.selftest.kernels.vision import p_norm


def embedding_bag(
    weight: Operand,
    indices: Operand,
    *optional: Operand,
    mode: str,
    padding_index: int | None,
    counts_padding: bool = False,
) -> Operand:
    """One bag after another."""
    offsets, scales = (*optional, None, None)[:2]
    flat = indices.array.ravel()
    starts = np.arange(indices.shape[0]) * indices.shape[1] if offsets is None else offsets.array
    read_rows = read(weight, (flat,)).accumulator()
    read_rows = read_rows if scales is None else read_rows * scales.accumulator().reshape((-1, 1))
    bags = weight.derived(np.zeros((weight.shape[1], 0), weight.array.dtype))
    for start, stop in itertools.pairwise([*starts, len(flat)]):
        members = start + np.flatnonzero(flat[start:stop] != padding_index)
        terms = read_rows[members]
        bag = rows.KERNELS["max"](terms, 0, True) if mode == "max" and members.size else total(terms, 0)
        bag = bag / max(stop - start if counts_padding else members.size, 1) if mode == "mean" else bag
        bags = joined(bags, bag.astype(weight.dtype).transpose((1, 0)))
    return bags.transpose((1, 0))


def cdist(x: Operand, y: Operand, p: float) -> Operand:
    return p_norm(x[..., :, None, :] - y[..., None, :, :], p, -1)[..., 0]


def pdist(x: Operand, p: float, by_columns: bool = False) -> Operand:
    above = np.triu(np.ones((x.shape[0],) * 2, bool), 1)
    first, second = np.nonzero(above.T if by_columns else above)
    return p_norm(read(x, (second,)) - read(x, (first,)), p, -1)[..., 0]


KERNELS: dict[str, Formula] = {"embedding_bag": embedding_bag, "cdist": cdist, "pdist": pdist}
