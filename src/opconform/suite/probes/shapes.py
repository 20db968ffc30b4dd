"""Probes of shapes, axes and memory layouts. Each shape costs a compilation, so they take few dtypes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from opconform.dtypes import BOOL, FLOATS, HALVES, NUMBERS
from opconform.suite.check import Sample, Tier
from opconform.suite.probes.misplacement import position_sensitive
from opconform.suite.probes.probe import always, has_length, probe
from opconform.suite.probes.scene import Scene
from opconform.worker.tensor import LAYOUTS

_PREFERRED = ("float32", "float64", "int32", "bool", "complex64")
_MIXED = ("float16", "bfloat16", "float64", "complex64", "int32", "int64", "bool")
_MIXED_IN_FULL = tuple(dtype for dtype in NUMBERS if dtype not in ("float32", *_MIXED))
_OTHER_DTYPES = tuple(dtype for dtype in NUMBERS + BOOL if dtype not in ("float32", "float64"))
_RANKS = ((13,), (3, 5), (2, 1, 7), (2, 3, 1, 5), (2, 3, 2, 2, 3))
shape_probe = partial(probe, dtypes=_PREFERRED, order=1, first=1, group="shapes")


def _free(scene: Scene) -> bool:
    return scene.has_free_shapes


def _free_elementwise(scene: Scene) -> bool:
    return scene.op.elementwise and scene.has_free_shapes


def _broadcasts(scene: Scene) -> bool:
    return scene.op.broadcasts and scene.has_free_shapes and len(scene.names) > 1


def _has_axis(scene: Scene) -> bool:
    return "axis" in scene.op.attrs and scene.has_free_shapes


def _has_axes(scene: Scene) -> bool:
    return _has_axis(scene) and scene.op.attrs["axis"].annotation == "Axes"


def _takes_no_axis(scene: Scene) -> bool:
    return _has_axis(scene) and scene.op.attrs["axis"].default is None


def _keeping(scene: Scene, keepdims: bool) -> dict[str, bool]:
    return {"keepdims": keepdims} if "keepdims" in scene.op.attrs else {}


@shape_probe(has_length, order=0, first=2)
def lengths(scene: Scene) -> Iterator[Sample]:
    """Lengths from one element to just past 65,536: below, at and above a vector's width and a thread's share."""
    every = (1, 16, 4099, 65615) if scene.op.elementwise else (1, 2, 16, 17, 257)
    for length in (every[0], every[-1]) if scene.dtype == "float64" else every:
        yield from position_sensitive(scene.sized(n=length))
    if not scene.op.elementwise:
        yield from position_sensitive(scene.sized(rows=1031, n=5))


@shape_probe(lambda scene: any("rows" in scene.pattern(name) for name in scene.names), order=0, tier=Tier.FULL)
def many_rows(scene: Scene) -> Iterator[Sample]:
    """More than 65,535 rows, which is as many as one dimension of a GPU's grid holds."""
    yield from position_sensitive(scene.sized(rows=65539, n=2))


@shape_probe(lambda scene: not scene.op.elementwise and has_length(scene) and scene.order == 1)
def one_element(scene: Scene) -> Iterator[Sample]:
    """The derivative for rows of a single element, and for a single row."""
    yield scene.sized(n=1).sample()
    yield scene.sized(rows=1).sample()


@shape_probe(_free_elementwise)
def scalar(scene: Scene) -> Iterator[Sample]:
    """Rank 0."""
    for turn in range(3):
        yield scene.again(turn).shaped(()).sample()


@shape_probe(_free)
def ranks(scene: Scene) -> Iterator[Sample]:
    """Ranks 1 to 5, with axes of size 1 among the others."""
    for shape in _RANKS[3:4] if scene.order else _RANKS[scene.op.elementwise :]:
        yield from position_sensitive(scene.shaped(shape))


@shape_probe(_broadcasts)
def broadcasting(scene: Scene) -> Iterator[Sample]:
    """A scalar, a row and a column on either side, and operands that each stretch the other."""
    pairs = [((5, 19), ()), ((), (5, 19)), ((5, 19), (19,)), ((5, 1), (5, 19)), ((2, 1, 19), (3, 1))]
    for pair in pairs[::2] if scene.order else pairs:
        yield from position_sensitive(scene.shaped(*(pair[position % 2] for position in range(len(scene.names)))))


@shape_probe(lambda scene: _broadcasts(scene) and scene.order == 1, dtypes=HALVES, first=2, like="broadcasting")
def long_broadcast(scene: Scene) -> Iterator[Sample]:
    """An operand that is stretched over 2,053 rows, so that its gradient is a long sum."""
    yield scene.shaped(*((3,) if position % 2 else (2053, 3) for position in range(len(scene.names)))).sample()


@shape_probe(_has_axis)
def axes(scene: Scene) -> Iterator[Sample]:
    """Every axis of a rank-4 tensor, counted from the front or the back, kept or dropped."""
    for axis in (0, -2) if scene.order else (0, 1, -2, 3):
        yield from position_sensitive(scene.shaped((4, 6, 18, 10), axis=axis, **_keeping(scene, axis in (0, 3))))


@shape_probe(_has_axes)
def several_axes(scene: Scene) -> Iterator[Sample]:
    """Sets of axes: adjacent, apart and out of order."""
    for axis in [(0, 2)] if scene.order else [(0, 2), (-1, 1), (1, 2, 3)]:
        yield from position_sensitive(scene.shaped((3, 4, 2, 5), axis=axis, **_keeping(scene, axis == (0, 2))))


@shape_probe(_takes_no_axis)
def all_axes(scene: Scene) -> Iterator[Sample]:
    """No axis named, at rank 3 and at rank 0."""
    yield from position_sensitive(scene.shaped((3, 4, 5), axis=None, **_keeping(scene, False)))
    if scene.order == 0:
        yield from position_sensitive(scene.shaped((3, 4, 5), axis=None, **_keeping(scene, True)))
        yield from position_sensitive(scene.shaped((), axis=None))


@shape_probe(_takes_no_axis, order=0)
def all_of_nothing(scene: Scene) -> Iterator[Sample]:
    """No axis named, and no elements."""
    yield scene.shaped((0, 3), axis=None).sample()


@shape_probe(_has_axis, dtypes=FLOATS, order=0, first=4)
def long_columns(scene: Scene) -> Iterator[Sample]:
    """A long first axis of nearly constant values: strided loops often keep their sums in the output's dtype."""
    current = scene.shaped((4100, 3), axis=0)
    yield current.each(lambda name: current.filled(name, [0.1] * 6 + [0.35]))


@shape_probe(lambda scene: any("rows" in scene.pattern(name) for name in scene.names) or _free(scene), order=0, first=2)
def empty(scene: Scene) -> Iterator[Sample]:
    """No elements, or no rows."""
    yield (scene.shaped((3, 0, 2)) if scene.op.elementwise else scene.sized(rows=0)).sample()


@shape_probe(lambda scene: not scene.op.elementwise and has_length(scene), order=0)
def empty_rows(scene: Scene) -> Iterator[Sample]:
    """Rows of no elements."""
    yield scene.sized(n=0).sample()


@shape_probe(always)
def layouts(scene: Scene) -> Iterator[Sample]:
    """Transposed, strided and unaligned inputs, where the framework has such views."""
    current = scene.shaped((67, 69)) if _free_elementwise(scene) else scene
    for turn in range(1, 2 if scene.order else len(LAYOUTS)):
        chosen = {name: LAYOUTS[(turn + position) % len(LAYOUTS)] for position, name in enumerate(scene.names)}
        yield from position_sensitive(current, layouts=chosen)


def _has_forms_to_mix(scene: Scene) -> bool:
    return scene.order == 0 or (scene.dtype in ("float16", "float64") and _broadcasts(scene))


@shape_probe(_has_forms_to_mix, dtypes=_MIXED, first=len(_MIXED))
@shape_probe(_has_forms_to_mix, dtypes=_MIXED_IN_FULL, first=len(_MIXED_IN_FULL), tier=Tier.FULL)
def mixed_forms(scene: Scene) -> Iterator[Sample]:
    """For the dtypes that other shape probes leave out, all at once: views, an inner axis, broadcasting, long rows."""
    current = scene
    if _broadcasts(scene):
        pair = ((2, 1, 19), (3, 1)) if scene.order else ((2, 1, 4099), (2, 1))
        current = scene.shaped(*(pair[position % 2] for position in range(len(scene.names))))
    elif _free_elementwise(scene):
        current = scene.shaped((2, 4099))
    elif _has_axis(scene):
        current = scene.shaped((2, 3, 18, 5), axis=-2, **_keeping(scene, True))
    yield from position_sensitive(current, layouts=dict.fromkeys(scene.names, "transposed"))


def _has_long_views(scene: Scene) -> bool:
    return _free_elementwise(scene) or _has_axis(scene)


@shape_probe(_has_long_views, dtypes=_OTHER_DTYPES, order=0, first=99, like="lengths mixed-forms")
def long_views(scene: Scene) -> Iterator[Sample]:
    """More than 65,536 elements in the dtypes that `lengths` leaves out: transposed, and broadcast or along an axis."""
    if _broadcasts(scene):
        current = scene.shaped(*((2, 1) if position % 2 else (2, 32801) for position in range(len(scene.names))))
    elif _has_axis(scene):
        current = scene.shaped((2, 8, 4099), axis=-2, **_keeping(scene, True))
    else:
        current = scene.shaped((2, 32801))
    yield from position_sensitive(current, layouts=dict.fromkeys(scene.names, "transposed"))
    if _has_axis(scene) and scene.dtype in ("int8", "uint8", "int32", "bool"):
        yield from position_sensitive(scene.shaped((1, 66001), axis=-1))


@shape_probe(lambda scene: _has_axis(scene) or _broadcasts(scene), order=0)
def invalid(scene: Scene) -> Iterator[Sample]:
    """An axis out of range, or shapes that do not broadcast, which must be refused after a valid call is not."""
    yield scene.sample()
    if _has_axis(scene):
        wrong = [scene.shaped((2, 4), axis=axis) for axis in (2, -3)]
    else:
        wrong = [scene.shaped(*((2, 3 + position % 2) for position in range(len(scene.names))))]
    for current in wrong:
        yield replace(current.sample(), raises=True)
