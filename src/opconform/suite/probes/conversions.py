"""Probes of values, for ops that take numbers from one dtype to another."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from opconform.dtypes import (
    ALL,
    COMPLEX,
    FLOATS,
    SCALE,
    SMALL_FLOATS,
    SMALL_INTEGERS,
    Array,
    float_format,
    integer_range,
    is_exact,
    narrow,
    numpy_dtype,
    widen,
)
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.probe import probe
from opconform.suite.probes.scene import Scene
from opconform.worker.dtype_table import DTYPES

_BYTES = ("int8", "uint8", *SMALL_FLOATS, *SMALL_INTEGERS)
_DRAWN = 256  # of a wider dtype's values


def _casts(scene: Scene) -> bool:
    return "to" in scene.op.attrs


def _quantizes(scene: Scene) -> bool:
    return "zero_point" in scene.names and scene.dtype in FLOATS


def _reads_every_byte(scene: Scene) -> bool:
    return _casts(scene) or "scale" in scene.names


def _in_turns(scene: Scene, values: Array) -> Iterator[Sample]:
    """As many samples as the first input needs to hold them all."""
    name = scene.names[0]
    for start in range(0, len(values), math.prod(scene.shape(name))):
        yield scene.sample({name: scene.filled(name, np.roll(values, -start))})


def _every_byte(dtype: str) -> Array:
    values = widen(np.arange(1 << DTYPES[dtype].bits, dtype=np.uint8).view(numpy_dtype(dtype)))
    return values if is_exact(dtype) else np.where(np.isnan(values), np.nan, values)


def _with_neighbours(values: Array, dtype: str) -> Array:
    """The nearest numbers of a float dtype, and those next to them. None is infinite."""
    form = float_format(dtype)
    nearest = widen(narrow(np.clip(values, -form.largest, form.largest), dtype)).real
    with np.errstate(over="ignore"):  # past the largest float64
        below, above = nearest - form.ulp(nearest * (1 - form.unit_roundoff)), nearest + form.ulp(nearest)
    around = np.concatenate([nearest, below, above])
    return np.asarray(around[np.abs(around) <= form.largest])


def _float_steps(scene: Scene, dtype: str) -> Array:
    """Positive numbers of a float dtype, all of them for a small one, and the points halfway to the next."""
    form = float_format(dtype)
    if dtype in SMALL_FLOATS:
        numbers = _every_byte(dtype)[: DTYPES[dtype].highest_pattern + 1]
    else:
        top = min(math.frexp(form.largest)[1] - 1, 126)
        drawn = [draws.log_spaced(scene.seed(reach), (_DRAWN,), -reach, reach) for reach in (top, min(top, 24), 6)]
        edges = np.r_[np.arange(8) * form.smallest_subnormal, form.smallest_normal, 1, 2 - 2 * form.unit_roundoff]
        numbers = widen(narrow(np.concatenate([edges, *drawn]), dtype))
    numbers = numbers[numbers < form.largest]
    return np.concatenate([numbers, numbers + form.ulp(numbers) / 2, [form.largest]])


def _integer_steps(scene: Scene, dtype: str) -> list[int]:
    """Around every power of two, and between them."""
    low, high = integer_range(dtype)
    powers = [sign * 2**bits + step for bits in range(high.bit_length() + 1) for sign in (1, -1) for step in (-1, 0, 1)]
    drawn = draws.integers(scene.seed("between"), (_DRAWN,), low, high)
    return [value for value in (*powers, *drawn) if low <= value <= high]


def _integer_ties(scene: Scene, to: str) -> list[int]:
    """Halfway between two numbers of a float dtype, and one to either side, in every binade that has such."""
    precision, high = float_format(to).precision, integer_range(scene.dtype)[1]
    ties = [(2**precision + odd) << bits for bits in range(high.bit_length() - precision) for odd in (1, 3)]
    return [sign * tie + step for tie in ties for sign in (1, -1) for step in (-1, 0, 1)]


def _limits(dtype: str) -> tuple[float, float]:
    if is_exact(dtype):
        return integer_range(dtype)
    form = float_format(dtype)
    return 0 if dtype == SCALE else -form.largest, form.largest


@probe(_reads_every_byte, _BYTES, order=0)
def every_value(scene: Scene) -> Iterator[Sample]:
    """All values of a dtype of 8 bits or fewer."""
    yield from _in_turns(scene, _every_byte(scene.dtype))


@probe(_casts, tuple(dtype for dtype in ALL if dtype not in (*_BYTES, *COMPLEX, "bool")), order=0)
def conversion_ties(scene: Scene) -> Iterator[Sample]:
    """Values that fit the new dtype: its own numbers, the points halfway between them, and the neighbours of both."""
    to = scene.attrs["to"]
    low, high = _limits(scene.dtype if to == "bool" else to)
    if is_exact(scene.dtype):
        least, most = integer_range(scene.dtype)
        whole = _integer_steps(scene, scene.dtype) + ([] if is_exact(to) else _integer_ties(scene, to))
        values = np.array([value for value in whole if max(low, least) <= value <= min(high, most)], dtype=object)
    else:
        if is_exact(to):
            steps = np.abs(np.r_[np.arange(0, 8, 0.25), np.array(_integer_steps(scene, to), np.float64)])
        else:
            steps = _float_steps(scene, to)
        sizes = _with_neighbours(steps, scene.dtype)
        values = np.r_[sizes, -sizes]
        values = values[(np.trunc(values) >= low) & (values < float(high + 1) if is_exact(to) else values <= high)]
    yield from _in_turns(scene, values)


def _may_overflow(scene: Scene) -> bool:
    if not _casts(scene) or scene.attrs["to"] in ("bool", *COMPLEX):
        return False
    (least, most), (low, high) = _limits(scene.dtype), _limits(scene.attrs["to"])
    return not is_exact(scene.dtype) or least < low or most > high


@probe(_may_overflow, tuple(dtype for dtype in ALL if dtype not in (*_BYTES, *COMPLEX, "bool")), order=0)
def conversion_overflow(scene: Scene) -> Iterator[Sample]:
    """Values at the end of the new dtype's range and beyond it, NaN and the infinities, among ordinary ones."""
    to = scene.attrs["to"]
    if is_exact(scene.dtype):
        yield from _in_turns(scene, np.array(_integer_steps(scene, scene.dtype), dtype=object))
        return
    high = np.asarray(min(_limits(to)[1], scene.format.largest), np.float64)
    step = 1.0 if is_exact(to) else float_format(to).ulp(high)
    with np.errstate(over="ignore"):
        beyond = _with_neighbours(np.r_[high + step * np.array([0, 0.5, 1]), 3 * high, math.inf], scene.dtype)
    yield from _in_turns(scene, np.r_[beyond, -beyond, math.inf, -math.inf, math.nan, 0.0, -0.0, 1.0, 2.75])


def _at_quotients(scene: Scene, quotients: Array) -> Iterator[Sample]:
    """Scales are powers of two, which leave no doubt about a quotient. Zero points are odd and even in turn."""
    shape, dtype = scene.shape("x"), scene.hint("zero_point").dtype or "int8"
    along = [1] * len(shape)
    if scene.shape("scale"):
        along[scene.op.with_defaults(scene.attrs)["axis"]] = -1
    for turn, start in enumerate(range(0, max(len(quotients), 2 * math.prod(shape)), math.prod(shape))):
        scale = scene.filled("scale", np.roll([0.25, 1.0, 0.5], turn))
        zero_point = scene.filled("zero_point", np.roll([0, 3, 10, 1], -turn) * is_exact(dtype))
        zero_point = np.minimum(zero_point, _limits(dtype)[1])
        x = np.resize(np.roll(quotients, -start), shape) * scale.reshape(along if scale.ndim else ())
        yield scene.sample({"x": x, "scale": scale, "zero_point": zero_point})


@probe(_quantizes, order=0)
def quantization_ties(scene: Scene) -> Iterator[Sample]:
    """Quotients that are quantised values, that lie halfway between two, and that miss either by a last place."""
    dtype = scene.hint("zero_point").dtype or "int8"
    halves = np.arange(0.5, 16 if dtype in SMALL_INTEGERS else 100, 0.5)
    sizes = _with_neighbours(_float_steps(scene, dtype) if dtype in SMALL_FLOATS else halves, scene.dtype)
    yield from _at_quotients(scene, np.r_[sizes, -sizes])


@probe(_quantizes, order=0)
def saturation(scene: Scene) -> Iterator[Sample]:
    """Quotients on both sides of each end of the quantised range, beyond what int32 holds, and infinite."""
    ends = np.add.outer(_limits(scene.hint("zero_point").dtype or "int8"), np.arange(-12, 13)).ravel()
    far = np.array([300, 1000, 40000, 70000, 2.0**31, 2.0**33, 2.0**70, math.inf])
    yield from _at_quotients(scene, np.r_[ends, far, -far])


@probe(lambda scene: "scale_rounding" in scene.op.attrs, order=0)
def block_peaks(scene: Scene) -> Iterator[Sample]:
    """Blocks of every tie of the elements' dtype, in many binades. Their peaks lie around a power of two, and around
    the largest element. Other blocks are all zeros, or have a NaN.
    """
    attrs, shape = scene.op.with_defaults(scene.attrs), scene.shape("x")
    largest, size, count = (
        float_format(attrs["to"]).largest,
        attrs["block_size"],
        math.prod(shape) // attrs["block_size"],
    )
    steps = _with_neighbours(_float_steps(scene, attrs["to"]), scene.dtype)
    peaks = _with_neighbours(np.array([largest, 2.0 ** math.frexp(largest)[1]]), scene.dtype)
    binades = (-8, 0) if scene.dtype == "float16" else (-90, 90)
    for turn, start in enumerate(range(0, 2 * len(steps), count * size)):
        blocks = np.resize(np.roll(np.r_[steps, -steps], -start), (count, size))
        blocks[np.arange(count), (np.arange(count) * 7 + turn) % size] = np.resize(np.r_[peaks, -peaks], count)
        blocks = np.ldexp(blocks, draws.integers(scene.seed(turn), (count, 1), *binades).astype(np.int32))
        blocks[-2:-1], blocks[-1:, turn % size] = 0.0, math.nan
        yield scene.sample({"x": blocks.reshape(shape)})
