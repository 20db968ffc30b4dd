"""A tensor as a case writes it: checked when it is read, and generated only when it is needed."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from opconform.documents import Document
from opconform.dtypes import COMPLEX, Array, dtype_of, held_as, integer_range, is_exact, narrow, numpy_dtype, widen
from opconform.errors import InputError
from opconform.reference.bounds.limits import most_elements
from opconform.suite import draws
from opconform.suite.draws import Shape
from opconform.suite.format import SOURCES, TensorSpec
from opconform.suite.literals import Table, first_misfit, read_table
from opconform.suite.npy import read_npy
from opconform.suite.spellings import Scalar
from opconform.worker.tensor import RAW_BITS

MAX_ELEMENTS = 2**24
MAX_RANK = 16
_NO_SIZES: Mapping[str, int] = {}


@dataclass(frozen=True, eq=False)
class Written(ABC):
    source: Document
    spec: TensorSpec
    shape: Shape

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def random(self) -> bool:
        return self.spec.uniform is not None or self.spec.normal is not None

    @abstractmethod
    def witnesses(self) -> list[Scalar]:
        """Values such that a dtype which holds them holds the whole tensor."""

    @abstractmethod
    def generate(self, dtype: str) -> Array:
        """The values for a tensor of this dtype, not yet rounded to it."""

    def locate(self, witness: int) -> Document:
        return self.source

    def require_fit(self, dtype: str, *, rounded: bool = True) -> None:
        if misfit := first_misfit(self.witnesses(), dtype, rounded=rounded):
            position, cause, hint = misfit
            raise self.locate(position).error(cause, hint)

    def rounded(self, dtype: str) -> Array:
        values = self.generate(dtype)
        return values if dtype_of(values) == dtype else narrow(widen(values), dtype)

    def unrounded(self, dtype: str) -> Array:
        if is_exact(dtype):
            return widen(self.rounded(dtype))
        values = self.generate(dtype)
        return widen(values if values.dtype.kind not in "iubO" else values.astype(np.float64))


@dataclass(frozen=True, eq=False)
class _Listed(Written):
    table: Table

    def witnesses(self) -> list[Scalar]:
        return self.table.values

    def locate(self, witness: int) -> Document:
        return self.table.element(witness)

    def generate(self, dtype: str) -> Array:
        values = self.table.values
        if is_exact(dtype):
            flat = np.array([int(value.real) for value in values], dtype=held_as(dtype))
        else:
            flat = np.array(values, dtype=complex if any(isinstance(value, complex) for value in values) else float)
        return np.tile(flat, -(-self.size // max(1, flat.size)))[: self.size].reshape(self.shape)


@dataclass(frozen=True, eq=False)
class _Ranged(Written):
    first: float
    second: float
    seed: int

    def witnesses(self) -> list[Scalar]:
        return [self.first] if self.spec.normal else [self.first, self.second]

    def generate(self, dtype: str) -> Array:
        if is_exact(dtype):
            return self._whole_numbers(dtype)
        if self.random and dtype in COMPLEX:
            real, imaginary = self._reals((2, *self.shape))
            return np.asarray(real + 1j * imaginary)
        return self._reals(self.shape)

    def _reals(self, shape: Shape) -> Array:
        if self.random:
            draw = draws.uniform if self.spec.uniform else draws.normal
            return draw(self.seed, shape, float(self.first), float(self.second))
        return np.linspace(float(self.first), float(self.second), self.size).reshape(shape)

    def _whole_numbers(self, dtype: str) -> Array:
        if self.spec.uniform:
            low, high = int(self.first), int(self.second)
            if high - low >= 2**32:
                return draws.integers(self.seed, self.shape, low, high)
            offsets = np.floor(draws.unit(self.seed, self.shape) * (high - low + 1))
            wide = np.dtype(np.int64 if low < 0 else np.uint64)
            return np.asarray(offsets.astype(wide) + wide.type(low))
        low, high = integer_range(dtype)
        top = float(high) if float(high) == high else math.nextafter(float(high), 0)
        return np.asarray(np.clip(np.rint(self._reals(self.shape)), float(low), top))


@dataclass(frozen=True, eq=False)
class _Stored(Written):
    path: Path
    extremes: list[Scalar]

    def witnesses(self) -> list[Scalar]:
        return self.extremes

    def generate(self, dtype: str) -> Array:
        return _load(self.path, self.spec.dtype).reshape(self.shape)


def read_tensor(source: Document, name: str, sizes: Mapping[str, int] = _NO_SIZES) -> Written:
    """`name` sets the default seed, so that two inputs differ and a renamed case keeps its values."""
    mapping = isinstance(source.data, dict)
    spec = source.validate(TensorSpec) if mapping else TensorSpec.model_validate({"values": source.data})
    given = [key for key in SOURCES if getattr(spec, key) is not None]
    if len(given) != 1:
        cause = f"'{name}' has both {given[0]} and {given[1]}" if given else f"'{name}' has no values"
        raise source.error(cause, f"give a number, a nested list, or a mapping with one of {', '.join(SOURCES)}")
    kind = given[0]
    if spec.seed is not None and kind not in ("uniform", "normal"):
        raise source.at("seed").error(f"a seed has no effect on '{kind}'")
    shape = None if spec.shape is None else _sized(spec.shape, sizes, source.at("shape"))
    if kind == "file":
        return _read_stored(source, spec, shape)
    if kind == "values":
        table = read_table(source.at(kind))
        return _Listed(source, spec, _reshaped(source, table.shape, shape), table)
    if shape is None:
        raise source.error(f"'{kind}' needs a shape", "add one, such as `shape: [3, 5]`")
    if kind == "tile":
        table = read_table(source.at(kind))
        if not table.values:
            raise source.at(kind).error("'tile' has no values to repeat")
        return _Listed(source, spec, shape, table)
    first, second = getattr(spec, kind)
    if not math.isfinite(float(second) - float(first)):
        raise source.at(kind).error(f"'{kind}' needs two finite numbers, a finite distance apart")
    if kind == "uniform" and first > second:
        raise source.at(kind).error(f"the range [{first}, {second}] is backwards", "write [low, high]")
    if kind == "normal" and second < 0:
        raise source.at(kind).error("the standard deviation is negative", "write [mean, standard deviation]")
    return _Ranged(source, spec, shape, first, second, draws.seed_from(name) if spec.seed is None else spec.seed)


def _sized(stated: tuple[int | str, ...], sizes: Mapping[str, int], source: Document) -> Shape:
    for size in stated:
        if isinstance(size, str) and size not in sizes:
            raise source.error(f"the size '{size}' has no value", f"add `sizes: {{{size}: [2, 5]}}` to the case")
    shape = tuple(sizes[size] if isinstance(size, str) else size for size in stated)
    require_within_limits(shape, source)
    return shape


def require_within_limits(shape: Shape, source: Document, most: int = MAX_ELEMENTS) -> None:
    if len(shape) > MAX_RANK:
        raise source.error(f"a rank of {len(shape)} is beyond the limit of {MAX_RANK}")
    if math.prod(size or 1 for size in shape) > most:
        raise source.error(f"the shape {list(shape)!s:.100} is beyond the limit of {most:,} elements")


def _reshaped(source: Document, found: Shape, stated: Shape | None, most: int = MAX_ELEMENTS) -> Shape:
    require_within_limits(found, source, most)
    if stated is not None and math.prod(stated) != math.prod(found):
        cause = f"the shape {list(stated)} has {math.prod(stated)} elements, but {math.prod(found)} are given"
        raise source.at("shape").error(cause, "to repeat values, use `tile`")
    return found if stated is None else stated


def stored_path(source: Document, name: str) -> Path:
    """Where a `file` tensor is. Links are followed first, so that none leads out of the case file's folder."""
    try:
        folder = source.path.resolve().parent
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder):
            raise source.error(f"'{name}' is outside the case file's folder", "keep it beside the file, or below")
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    raise source.error(f"there is no file {name!r:.200}", "the path starts from the case file's folder")


def _read_stored(source: Document, spec: TensorSpec, stated: Shape | None) -> Written:
    path = stored_path(source.at("file"), spec.file or "")
    try:
        status = path.stat()
        shape, extremes = _survey(path, spec.dtype, (status.st_mtime_ns, status.st_size))
    except InputError as error:
        raise source.at("file").error(f"{spec.file}: {error.cause}", error.hint) from None
    return _Stored(source, spec, _reshaped(source, shape, stated, most_elements()), path, extremes)


def _load(path: Path, dtype: str | None) -> Array:
    array = read_npy(path, most_elements())
    if dtype in RAW_BITS and array.dtype.kind in "uV" and array.itemsize == numpy_dtype(dtype).itemsize:
        return array.view(numpy_dtype(dtype))
    if array.dtype.kind == "V":
        raise InputError("the file holds raw bits", hint="name their type, such as `dtype: bfloat16`")
    return array


@lru_cache(maxsize=4096)
def _survey(path: Path, dtype: str | None, version: tuple[int, int]) -> tuple[Shape, list[Scalar]]:
    """A file's shape and its witnesses. `version` only keeps the cache fresh."""
    array = _load(path, dtype)
    flat = widen(array).ravel()
    if flat.dtype.kind == "b":
        return array.shape, [bool(value) for value in flat[:1]]
    parts = np.concatenate([flat.real, flat.imag]) if flat.dtype.kind == "c" else flat
    finite = parts[np.isfinite(parts)]
    found = [flat[:1], parts[np.isnan(parts)][:1], parts[np.isinf(parts)][:1], finite[finite % 1 != 0][:1]]
    if finite.size:
        found.append(finite[[finite.argmin(), finite.argmax()]])
    return array.shape, [value for some in found for value in some.tolist()]
