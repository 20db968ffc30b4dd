"""Toy backends whose forward mode is a complex step, which is exact for analytic functions."""

import numpy as np

from opconform.worker import Adapter


class Stepping(Adapter):
    name = "toy"
    abilities = ("jvp",)
    ops = {"tanh": np.tanh, "exp": np.exp, "multiply": np.multiply, "twice": lambda x: x + x}

    def jvp(self, function, primals, tangents):
        moved = (x.astype(complex) + 1e-100j * t.astype(float) for x, t in zip(primals, tangents, strict=True))
        return [np.asarray(y.imag * 1e100, primals[0].dtype) for y in function(*moved)]


class Conjugating(Stepping):
    """Its exp is right, and the tangent of that has the wrong sign."""

    ops = {**Stepping.ops, "exp": lambda x: np.exp(np.conj(x))}
    jvp = Stepping.jvp


class Released(Stepping):
    """Written before its base class had a forward mode."""

    def vjp(self, function, primals, cotangents):
        raise AssertionError("a JVP was taken for a VJP")


class Restating(Released):
    abilities = Stepping.abilities


class Unannounced(Released):
    abilities = ()

    def jvp(self, something_else):
        raise AssertionError("it never announced this")
