"""Random values that are the same on every machine and numpy version.

`RandomState`'s uniform stream is frozen. Everything here is made from it by operations that IEEE 754 rounds
exactly, because `log` and `exp` differ in the last place between CPUs.
"""

from __future__ import annotations

import threading
import zlib

import numpy as np

from opconform.dtypes import Array

Shape = tuple[int, ...]
_WORD = np.uint64(32)  # bits
_local = threading.local()


def seed_from(*words: object) -> int:
    return zlib.crc32("/".join(map(str, words)).encode())


def unit(seed: int, shape: Shape) -> Array:
    """Uniform on [0, 1)."""
    if not hasattr(_local, "state"):
        _local.state = np.random.RandomState()  # making one costs far more than seeding it again
    _local.state.seed(seed)
    return np.asarray(_local.state.random_sample(shape))


def uniform(seed: int, shape: Shape, low: float, high: float) -> Array:
    return np.asarray(low + (high - low) * unit(seed, shape))


def normal(seed: int, shape: Shape, mean: float, deviation: float) -> Array:
    """Rounded to a grid far coarser than the last place of the platform's logarithm."""
    standard = np.rint(np.random.RandomState(seed).standard_normal(shape) * 2.0**24) / 2.0**24
    return np.asarray(mean + deviation * standard)


def integers(seed: int, shape: Shape, low: int, high: int) -> Array:
    """Python integers from `low` to `high`, both included, as an object array."""
    span, words = high - low + 1, np.floor(unit(seed, (3, *shape)) * 2.0**32).astype(np.uint64)
    if span <= 2**32:  # then the same remainder can be had without Python's integers, which are slow
        modulus = np.uint64(span)
        rest = ((words[0] % modulus << _WORD | words[1]) % modulus << _WORD | words[2]) % modulus
    elif span == 2**64:
        rest = words[1] << _WORD | words[2]
    else:
        rest = sum(word * 2**shift for word, shift in zip(words.astype(object), (64, 32, 0), strict=True)) % span
    return np.asarray(low + np.asarray(rest).astype(object), dtype=object)


def signs(seed: int, shape: Shape) -> Array:
    return np.where(unit(seed, shape) < 0.5, -1.0, 1.0)


def log_spaced(seed: int, shape: Shape, lowest: int, highest: int) -> Array:
    """Positive values, spread evenly over the binades from 2**lowest up to 2**highest."""
    binade, significand = unit(seed, (2, *shape))
    return np.asarray(np.ldexp(1 + significand, np.floor(lowest + (highest - lowest) * binade).astype(np.int32)))
