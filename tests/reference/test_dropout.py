"""Dropout, given its mask, against arbitrary precision."""

import numpy as np
from flint import arb

from opconform.reference.op import catalogue

KEPT = np.array([1, 0, 1, 1, 0])
OPS = {"dropout": lambda x: x * KEPT / (1 - arb(0.3))}


def test_dropout_and_its_derivatives_given_the_mask(audit, bench):
    settled = {"definition": catalogue()["dropout"].conditioned(KEPT, lambda draws: None)}
    inputs = [np.array([0.7, -1.3, 2.9, -0.1, 5.0])]
    audit.func(
        lambda *case, **x: bench(*case, check=settled, **x), "dropout", "float64", OPS["dropout"], inputs, {"p": 0.3}
    )
