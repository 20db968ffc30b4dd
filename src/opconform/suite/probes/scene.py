"""A scene: one op, dtype and set of attributes and sizes, and the means to make valid inputs for it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX, Array, FloatFormat, float_format, integer_range, is_exact, narrow, widen
from opconform.reference.op import Input, InvalidInput, Op, Role
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.draws import Shape
from opconform.suite.probes.spec import InputHint
from opconform.suite.probes.structures import STRUCTURES

Values = dict[str, Array]

# Most probes share these sizes, so graph modes compile once for all of them. Both lengths leave a tail of 15 or 7
# elements after a vector loop of any width.
ELEMENTWISE_SIZES = {"n": 1039}
ROW_SIZES = {"rows": 7, "n": 79}
_NO_HINT = InputHint.model_validate({})


@dataclass(frozen=True)
class Scene:
    op: Op
    dtype: str
    order: int
    label: str  # seeds every draw
    attrs: Mapping[str, Any]
    sizes: Mapping[str, int]
    hints: Mapping[str, InputHint]
    shapes: Mapping[str, Shape] = field(default_factory=dict)  # in place of those that hints and sizes give
    constants: Mapping[str, str] = field(default_factory=dict)  # as in `Sample`
    kept: Mapping[str, Array] = field(default_factory=dict)  # written values, which stand for ordinary ones

    @property
    def format(self) -> FloatFormat:
        return float_format(self.dtype)

    @property
    def top_exponent(self) -> int:
        """The dtype's numbers lie below 2 to this power."""
        return math.frexp(self.format.largest)[1]

    @property
    def names(self) -> list[str]:
        """The inputs that are fed. A list stands as its members, `xs[0]` and so on: those with hints, or else two."""
        names = []
        for declared in self.op.inputs:
            if declared.role is Role.VALUES:
                count = sum(name.startswith(f"{declared.name}[") for name in self.hints) or 2
                names += [f"{declared.name}[{position}]" for position in range(count)]
            elif (declared.is_usual or declared.name in self.hints) and not self.hint(declared.name).omitted:
                names.append(declared.name)
        return names

    @property
    def probed(self) -> list[str]:
        """The inputs that probes give hard values."""
        numeric = [name for name in self.names if self._declared(name).role not in (Role.INDEX, Role.MASK)]
        hints = {name: self.hint(name) for name in numeric}
        return [name for name, hint in hints.items() if not (hint.ordinary or hint.holds or hint.dtype)]

    @property
    def has_free_shapes(self) -> bool:
        return all(hint.shape is None for hint in self.hints.values())

    def hint(self, name: str) -> InputHint:
        return self.hints.get(name, _NO_HINT)

    def pattern(self, name: str) -> tuple[int | str, ...]:
        stated = self.hint(name).shape
        return stated if stated is not None else ("n",) if self.op.elementwise else ("rows", "n")

    def size(self, size: int | str) -> int:
        defaults = ELEMENTWISE_SIZES if self.op.elementwise else ROW_SIZES
        return size if isinstance(size, int) else {**defaults, **self.sizes}[size]

    def shape(self, name: str) -> Shape:
        return self.shapes[name] if name in self.shapes else tuple(map(self.size, self.pattern(name)))

    def seed(self, *words: object) -> int:
        return draws.seed_from(self.label, *words)

    def again(self, turn: object) -> Scene:
        """The same scene with other draws."""
        return replace(self, label=f"{self.label}/{turn}")

    def sized(self, **sizes: int) -> Scene:
        return replace(self.again(sizes), sizes={**self.sizes, **sizes})

    def shaped(self, *shapes: Shape, **attrs: Any) -> Scene:
        """With one shape for every input, or one for each."""
        each = shapes * len(self.names) if len(shapes) == 1 else shapes
        return replace(
            self.again((shapes, attrs)), shapes=dict(zip(self.names, each, strict=True)), attrs={**self.attrs, **attrs}
        )

    def ordinary(self, name: str) -> Array:
        if name in self.kept:
            return np.resize(widen(self.kept[name]), self.shape(name))
        hint, values = self.hint(name), self._independent(name)
        return STRUCTURES[hint.holds](self.seed(name), values) if hint.holds else values

    def _independent(self, name: str) -> Array:
        hint, shape, seed, dtype = self.hint(name), self.shape(name), self.seed(name), self.dtype_of(name)
        if dtype == "bool":
            return draws.unit(seed, shape) < 0.5
        if hint.below is not None:
            return self._indices(name, self.size(hint.below))
        if is_exact(dtype):
            # Small enough in a row for its sum to fit 8 bits.
            low, high = hint.range or ((-100, 100) if self.op.elementwise else (-2, 2))
            lowest, highest = integer_range(dtype)
            return draws.integers(seed, shape, max(math.ceil(low), lowest), min(math.floor(high), highest))
        low, high = hint.range or (-4, 4)
        values = draws.uniform(seed, shape, low, high)
        return values + 1j * draws.uniform(seed + 1, shape, -1.25, 1.25) if dtype in COMPLEX else values

    def _indices(self, name: str, size: int) -> Array:
        hint, shape, seed, dtype = self.hint(name), self.shape(name), self.seed(name), self.dtype_of(name)
        lowest, highest = integer_range(dtype) if is_exact(dtype) else (-math.inf, math.inf)
        if size - 1 > highest or (hint.negative and -size < lowest):
            raise InvalidInput(
                f"{name} is {dtype}, which cannot hold indices from {-size * hint.negative} to {size - 1}"
            )
        if hint.distinct and shape:
            if shape[-1] > size:
                raise InvalidInput(f"{name} cannot hold {shape[-1]} distinct indices below {size}")
            indices = draws.unit(seed, (*shape[:-1], size)).argsort(-1, kind="stable")[..., : shape[-1]]
        else:
            indices = draws.integers(seed, shape, 0, max(size - 1, 0))
        return np.where(draws.unit(seed + 1, shape) < 0.5, indices - size, indices) if hint.negative else indices

    def signed_magnitudes(self, name: str, lowest: int, highest: int) -> Array:
        """Both signs, spread evenly over the binades from 2**lowest up to 2**highest."""
        shape = self.shape(name)
        signs = draws.signs(self.seed(name, "sign"), shape)
        return signs * draws.log_spaced(self.seed(name, "size"), shape, lowest, highest)

    def filled(self, name: str, values: Sequence[Any] | Array) -> Array:
        return np.resize(np.array(values, dtype=object if is_exact(self.dtype) else None), self.shape(name))

    def by_rows(self, name: str, change: Callable[[Array], object]) -> Array:
        """Ordinary values, changed in place as a matrix whose rows run along the size `n`, or else the last axis."""
        values, pattern = np.atleast_1d(self.ordinary(name)), self.pattern(name)
        axis = pattern.index("n") if "n" in pattern else -1
        moved = np.moveaxis(values, axis, -1).copy()
        if moved.size:
            change(moved.reshape(-1, moved.shape[-1]))
        return np.moveaxis(moved, -1, axis).reshape(self.shape(name))

    def each(self, make: Callable[[str], Array], **options: Any) -> Sample:
        """A sample with these values in every probed input."""
        return self.sample({name: make(name) for name in self.probed}, **options)

    def sample(self, values: Values | None = None, *, zeros: bool = False, **options: Any) -> Sample:
        """A sample with these values where they are valid, and ordinary ones elsewhere."""
        inputs: dict[str, Any] = {}
        for name in self.names:
            array = self._within_domain(name, values[name]) if values and name in values else self.ordinary(name)
            if self.hint(name).nonzero and is_exact(self.dtype_of(name)) and not zeros:
                array = np.where(array == 0, 3, array)
            array, whole = narrow(array, self.dtype_of(name)), self._declared(name).name
            inputs[whole] = array if whole == name else (*inputs.get(whole, ()), array)
        options.setdefault("shuffled", not values)
        options.setdefault("constants", self.constants)
        return Sample(inputs, self.attrs, **options)

    def _within_domain(self, name: str, values: Array) -> Array:
        domain = self.hint(name).domain
        if domain is None:
            return values

        def inside(array: Array) -> Array:
            return np.asarray((array.real >= domain[0]) & (array.real <= domain[1]), dtype=bool)

        return np.where(inside(values), values, np.where(inside(-values), -values, self.ordinary(name)))

    def _declared(self, name: str) -> Input:
        return next(declared for declared in self.op.inputs if declared.name == name.partition("[")[0])

    def dtype_of(self, name: str) -> str:
        return self.hint(name).dtype or self._declared(name).dtype(self.dtype)
