"""Faults in bags of rows, and in the distances between rows."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from opconform.selftest.faults.fault import Fault
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.embeddings import cdist, embedding_bag, pdist
from opconform.selftest.kernels.traced import Operand, total


def _expanded(x: Operand, y: Operand, p: float) -> Operand:
    a, b = x[..., :, None, :], y[..., None, :, :]
    return (
        np.sqrt(abs(total(a * a, -1) + total(b * b, -1) - total(a * b, -1) * 2))[..., 0] if p == 2 else cdist(x, y, p)
    )


def faults() -> Iterator[Fault]:
    yield wrong_formulas(
        "padding-counted-in-bags",
        "The mean of a bag is divided by its padding too.",
        {"embedding_bag": partial(embedding_bag, counts_padding=True)},
        "padding",
    )
    yield wrong_formulas(
        "square-expanded", "x x + y y - 2 x y cancels for points that lie close.", {"cdist": _expanded}, "large-mean"
    )
    yield wrong_formulas(
        "pairs-by-columns", "The pairs come column by column.", {"pdist": partial(pdist, by_columns=True)}, "table"
    )
