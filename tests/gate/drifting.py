"""A backend whose next release differs in the ways that the variable DRIFT names."""

import os

import numpy as np

from opconform.worker import Adapter

DRIFT = os.environ.get("DRIFT", "").split()


def add(x, y):
    if "saturates" in DRIFT:
        return np.clip(x.astype(np.int64) + y, -128, 127).astype(np.int8)
    return x + y


def tanh(x):
    flat = np.tanh(x.astype(np.float64)).ravel()
    flat[: None if "spreads" in DRIFT else 1] += 1e-4
    if "nans" in DRIFT:
        flat[1:] = np.nan
    return flat.reshape(x.shape).astype(x.dtype)


class Drifting(Adapter):
    name = "drifting"
    ops = {"add": add, "tanh": tanh}
    modes = ("eager",) if "shrinks" in DRIFT else ("eager", "graph")

    def devices(self):
        return ["cpu"] if "shrinks" in DRIFT else ["cpu", "npu:0"]
