"""Spell arrays exactly, and as briefly as they allow, in YAML and in Python."""

from __future__ import annotations

import cmath
import json
import math
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opconform.dtypes import Array, component, dtype_of, narrow, widen
from opconform.worker.tensor import RAW_BITS, STORAGE

_MOST_WRITTEN = 512  # elements; more go into a file
_MOST_REPEATED = 4  # more equal elements are written once
_WIDTH = 100


@dataclass
class Literals:
    """`files` collects the arrays that are too large to write out, by file name."""

    stem: str
    files: dict[str, Array] = field(default_factory=dict)

    def yaml(self, array: Array, **keys: str) -> str:
        """`keys` are those of a tensor's mapping, such as its dtype."""
        parts = [f"{key}: {value}" for key, value in keys.items()]
        shape = f"shape: {list(array.shape)}"
        if _is_repeated(array):
            parts[:0] = [f"tile: {_nested(array.ravel()[:1], _yaml_number)}", shape]
        elif array.size > _MOST_WRITTEN:
            parts[:0] = [f"file: {json.dumps(self._file(widen(array) if dtype_of(array) in RAW_BITS else array))}"]
        elif array.size == 0:
            parts[:0] = ["values: []", shape]
        elif parts:
            parts[:0] = [f"values: {_nested(array, _yaml_number)}"]
        else:
            return _wrapped(_nested(array, _yaml_number))
        return _wrapped("{" + ", ".join(parts) + "}")

    def tiled(self, array: Array, shape: str, *, once: bool, **keys: str) -> str:
        """Like `yaml`, for a shape with symbolic sizes, which the values fill at each. `once`: each has one value."""
        if once and array.size > _MOST_WRITTEN and not _is_repeated(array):
            return self.yaml(array, shape=shape, **keys)
        values = array.ravel()[: 1 if _is_repeated(array) else None] if array.size else np.ones(1, array.dtype)
        parts = [f"tile: {_nested(values, _yaml_number)}", f"shape: {shape}", *map(": ".join, keys.items())]
        return _wrapped("{" + ", ".join(parts) + "}")

    def python(self, array: Array) -> str:
        """An expression for the array. A dtype that numpy lacks comes as raw bits."""
        dtype = dtype_of(array)
        if dtype == "bfloat16" and array.size <= _MOST_WRITTEN:
            return f"bfloat16_bits({self.python(array.astype(np.float32))})"
        if dtype in RAW_BITS:
            return self.python(array.view(STORAGE[dtype]))
        if _is_repeated(array):
            return f'np.full({list(array.shape)}, {_nested(array.ravel()[:1].reshape(()), _python_number)}, "{dtype}")'
        if array.size > _MOST_WRITTEN:
            return f"np.load(Path(__file__).with_name({json.dumps(self._file(array))}))"
        if array.size == 0:
            return f'np.zeros({list(array.shape)}, "{dtype}")'
        return _wrapped(f'np.array({_nested(array, _python_number)}, "{dtype}")')

    def _file(self, array: Array) -> str:
        same = (name for name, it in self.files.items() if _is_same(it, array))
        name = next(same, f"{self.stem}-{len(self.files)}.npy")
        self.files[name] = array
        return name


def _is_same(one: Array, other: Array) -> bool:
    return (one.dtype, one.shape, one.tobytes()) == (other.dtype, other.shape, other.tobytes())


def _is_repeated(array: Array) -> bool:
    return array.size > _MOST_REPEATED and array.tobytes() == array.ravel()[:1].tobytes() * array.size


def _nested(array: Array, spell: Callable[[Any, str], str]) -> str:
    def walk(item: Any) -> str:
        return f"[{', '.join(map(walk, item))}]" if isinstance(item, list) else spell(item, component(dtype_of(array)))

    return walk(widen(array).tolist())


def _wrapped(text: str) -> str:
    return "\n".join(
        textwrap.wrap(text, _WIDTH, subsequent_indent=" " * 8, break_long_words=False, break_on_hyphens=False)
    )


def _real(value: float, dtype: str) -> str:
    """The fewest digits that give this number of the dtype again."""
    if math.isfinite(value) and dtype != "float64":
        for digits in range(1, 10):
            if float(narrow(short := float(f"{value:.{digits}g}"), dtype)) == value:
                return repr(short)
    return repr(value)


def _yaml_number(value: Any, dtype: str) -> str:
    if isinstance(value, complex):
        imaginary = _real(value.imag, dtype)
        return f"{_real(value.real, dtype)}{'' if imaginary[0] == '-' else '+'}{imaginary}j"
    return re.sub("inf|nan", r".\g<0>", _real(value, dtype)) if isinstance(value, float) else str(value).lower()


def _python_number(value: Any, dtype: str) -> str:
    if isinstance(value, complex):
        if value.real and value.imag and cmath.isfinite(value):
            return _yaml_number(value, dtype)
        return f"complex({_python_number(value.real, dtype)}, {_python_number(value.imag, dtype)})"
    return re.sub("inf|nan", r"np.\g<0>", _real(value, dtype)) if isinstance(value, float) else str(value)
