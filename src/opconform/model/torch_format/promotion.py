"""torch's rules for operands of different dtypes. Our ops have none, so a translation casts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX, HALVES, INEXACT
from opconform.model.tracing import Wire, constant, step

_OF_NUMBERS = {bool: "bool", int: "int64", float: "float32"}


def promoted(*given: Any, to_float: bool = False) -> list[Any]:
    """Tensors in their common dtype, and Python numbers as that dtype takes them."""
    tensors = [it for it in given if isinstance(it, Wire)]
    tiers = (
        [it.dtype for it in tensors if it.ndim],
        [it.dtype for it in tensors if not it.ndim],
        [_OF_NUMBERS[type(it)] for it in given if type(it) in _OF_NUMBERS] + ["float32"] * to_float,
    )
    dtype = max((_common(tier) for tier in tiers if tier), key=_category)  # the first of the highest category
    if not tensors:
        return [constant(it, dtype) for it in given]
    return [as_dtype(it, dtype) for it in given]


def as_dtype(given: Any, dtype: str) -> Any:
    if given is None or isinstance(given, Wire):
        return given and given.cast(dtype)
    return bool(given) if dtype == "bool" else float(given) if dtype in INEXACT else int(given)


def promoting(op: str, *, on_booleans: str = "", to_float: bool = False) -> Callable[..., Wire]:
    def entry(*given: Any) -> Wire:
        operands = promoted(*given, to_float=to_float)
        is_boolean = any(isinstance(it, Wire) and it.dtype == "bool" for it in operands)
        return step(on_booleans if on_booleans and is_boolean else op, *operands)

    return entry


def _category(dtype: str) -> int:
    return 3 if dtype in COMPLEX else 2 if "float" in dtype else int(dtype != "bool")


def _common(dtypes: Sequence[str]) -> str:
    top = max(map(_category, dtypes))
    rivals = {dtype for dtype in dtypes if _category(dtype) == top}
    return min(rivals) if len(rivals) == 1 else np.result_type(*("f4" if it in HALVES else it for it in rivals)).name
