"""A toy compiler over NumPy, with the faults that COMPILER_FAULTS names."""

import contextlib
import os

import numpy as np

from opconform.worker import Adapter, Fallback

FAULTS = os.environ.get("COMPILER_FAULTS", "").split()
PASSES = ("fold", "hoist", "fuse-gate", "schedule", "tile")
active = set()
made_by_sigmoid = []
overruns = []


def sigmoid(x):
    y = (1 / (1 + np.exp(-x.astype(np.float64)))).astype(x.dtype)
    if "rough-sigmoid" in FAULTS:
        y = np.round(y * 2**20) / 2**20
    made_by_sigmoid.append(y)
    return y * np.float32(1.01) if "wrong-sigmoid" in FAULTS else y


def multiply(x, y):
    if "fuse-gate" in active and any(it is x or it is y for it in made_by_sigmoid):
        if "fusion-crashes" in FAULTS:
            os.abort()
        if "fusion-overruns" in FAULTS:
            overruns.append(x)
        if "fusion" in FAULTS:
            return x * y * np.float32(1.001)
    return x * y


def add(x, y):
    assert isinstance(x, np.ndarray | np.generic)
    if overruns:
        os.abort()
    return x + y


def scan(carried, scanned, body, reverse):
    given = []
    for rows in zip(*(it[::-1] if "backward-scan" in FAULTS else it for it in scanned), strict=True):
        results = body(*carried, *rows)
        carried = results[: len(carried)]
        given.append(results[len(carried) :])
    return (*carried, *map(np.stack, zip(*given, strict=True)))


class Released(Adapter):
    """Knows nothing of graphs."""

    name = "toy"
    modes = ("graph", "plain")
    ops = {"sigmoid": sigmoid, "multiply": multiply, "add": add, "sum": lambda x, axis: x.sum(axis)}


class Compiler(Released):
    abilities = ("constants", "sizes")
    unoptimized_modes = {"graph": "plain"}
    number_inputs = {"multiply": [(1,)]}
    control_flow = {"cond": lambda holds, then, otherwise: then() if holds else otherwise(), "scan": scan}
    left_out = ()

    def optimizer_passes(self, target):
        return PASSES if target.mode == "graph" else ()

    @contextlib.contextmanager
    def without_passes(self, names):
        self.left_out = names
        yield

    def compile(self, function, examples, target):
        passes = set(self.optimizer_passes(target)) - set(self.left_out)

        def compiled(*arguments):
            active.clear()
            active.update(passes)
            made_by_sigmoid.clear()
            return function(*arguments)

        return compiled

    def compile_for_sizes(self, function, examples, shapes, target):
        compiled = self.compile(function, examples, target)

        def sized(*arguments):
            if "recompiles" in FAULTS and arguments[0].shape != examples[0].shape:
                raise Fallback("compiled anew")
            results = compiled(*arguments)
            return [it + (len(arguments[0]) > 8) for it in results] if "large-batch" in FAULTS else results

        return sized


class Wrapping(Compiler):
    """Written against an adapter that has since gained abilities, whose hooks would pass this one by."""

    def compile(self, function, examples, target):
        return super().compile(function, examples, target)
