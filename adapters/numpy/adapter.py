"""NumPy has one mode, one device and no derivatives, so this is close to the smallest adapter."""

from __future__ import annotations

import re
from typing import Any, Sequence

import numpy as np

from opconform.worker import LOW_BIT, Adapter, Function, Target, Tensor, collect_bindings
from opconform.worker.script import Draft, Recipe
from opconform.worker.tensor import RAW_BITS

from . import control, steps

_NO_LOOP = re.compile("not supported for the input types|No loop matching|did not contain a loop")


class NumpyAdapter(Adapter):
    name = "numpy"
    ops = collect_bindings(f"{__package__}.ops")
    abilities = ("constants", "sizes", *LOW_BIT)
    number_inputs = steps.NUMBER_INPUTS
    control_flow = control.CONTROL_FLOW
    in_place_ops = steps.IN_PLACE_OPS

    def version(self) -> str:
        return np.__version__

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        # ml_dtypes would supply these types, but then its kernels would be checked under NumPy's name.
        if tensor.dtype in RAW_BITS:
            raise NotImplementedError(f"numpy has no {tensor.dtype}")
        return tensor.bits()

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        def quietly(*arguments: Any) -> Sequence[Any]:
            with np.errstate(all="ignore"):  # checks overflow and make NaN on purpose
                return function(*arguments)

        return quietly

    def script(self, draft: Draft) -> Recipe | None:
        def native(name: str, tensor: Tensor) -> str:
            return f"{name}.copy()"

        call = f"results = {draft.function(constant=native)}(*inputs)"
        recipe = Recipe(draft.natives(native), call, "np.asarray(result)")
        return recipe if draft.is_plain(NumpyAdapter) else None

    def is_refusal(self, error: Exception) -> bool:
        if isinstance(error, TypeError):
            return bool(_NO_LOOP.search(str(error)))
        return super().is_refusal(error) or "does not support zero-size batches" in str(error)
