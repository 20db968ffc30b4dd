"""A probe's scene, with other sizes, ranks and attributes. It need not be valid: the reference sorts that out."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Literal, get_args, get_origin

from opconform.suite.draws import Shape
from opconform.suite.probes.scene import Scene

MOST_ELEMENTS = 100_000  # of a check's inputs and results
_SMALL = (1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8)
_BOUNDARIES = (15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129, 255, 257)  # of vectors and tiles


def random_size(dice: Random) -> int:
    return dice.choice(_BOUNDARIES if dice.random() < 0.15 else _SMALL)


def random_shape(dice: Random) -> Shape:
    """A quarter of them are square, so that a kernel can mix up two axes without an error."""
    rank = dice.choice((1, 2, 2, 3, 3, 4, 4))
    if dice.random() < 0.25:
        return (dice.choice((2, 3, 4)),) * rank
    sizes = [dice.choice(_SMALL) for _ in range(rank)]
    sizes[dice.randrange(rank)] = random_size(dice)
    return tuple(sizes)


def resized(scene: Scene, dice: Random) -> Scene:
    if scene.has_free_shapes and not scene.kept:
        return scene.shaped(random_shape(dice))
    named = dict.fromkeys(size for name in scene.names for size in scene.pattern(name) if isinstance(size, str))
    return scene.sized(**{size: random_size(dice) for size in named if scene.size(size) > 16 or dice.random() < 0.5})


def fitted(scene: Scene, shape: Shape, dice: Random) -> Scene | None:
    """With a first input of this shape. The sizes that other inputs share with it follow."""
    first, *_ = scene.names
    if scene.has_free_shapes:
        return scene.shaped(shape)
    if len(scene.pattern(first)) != len(shape):
        return None
    follows = dict(zip(scene.pattern(first), shape, strict=True))
    scene = resized(scene, dice).sized(**{size: it for size, it in follows.items() if isinstance(size, str)})
    others = [tuple(follows.get(size) or scene.size(size) for size in scene.pattern(name)) for name in scene.names[1:]]
    return replace(scene, shapes=dict(zip(scene.names, [shape, *others], strict=True)))


def with_other_attributes(scene: Scene, known: Mapping[str, Sequence[object]], dice: Random) -> Scene:
    """From the values that the op's cases use, from their types, and for axes and shapes from its first input."""
    attrs, types = dict(scene.attrs), scene.op.attribute_types()
    shape = scene.shape(scene.names[0]) if scene.names else ()
    for name in sorted(scene.op.attrs.keys() - {"dtype"}):
        options = [*known.get(name, ()), *_of_type(types[name]), *_for_shape(scene.op.name, name, shape, dice) * 4]
        if options and dice.random() < 0.5:
            attrs[name] = dice.choice(options)
    return replace(scene, attrs=attrs)


def _of_type(annotation: Any) -> Sequence[object]:
    return (False, True) if annotation is bool else get_args(annotation) if get_origin(annotation) is Literal else ()


def _for_shape(op: str, attribute: str, shape: Shape, dice: Random) -> list[object]:
    rank = len(shape)
    if attribute == "axis" and rank:
        return [dice.randrange(-rank, rank)]
    if (op, attribute) == ("transpose", "axes"):
        return [tuple(dice.sample(range(rank), rank))]
    if (op, attribute) == ("reshape", "shape") and rank:
        cut = dice.randrange(rank)
        return [(*shape[:cut], math.prod(shape[cut:])), (-1, *shape[cut + 1 :]), (*shape[:cut], 1, *shape[cut:])]
    if (op, attribute) == ("broadcast_to", "shape"):
        return [(dice.choice(_SMALL), *shape), tuple(3 if size == 1 else size for size in shape)]
    return []
