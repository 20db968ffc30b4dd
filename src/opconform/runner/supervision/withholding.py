"""Keep from a target the dtypes that its arithmetic is `without`."""

from __future__ import annotations

from opconform.arithmetic import Arithmetic
from opconform.worker.messages import Call, Reply


def why_withheld(dtype: str) -> str:
    return f"its arithmetic is declared without {dtype}"


def withheld_reply(arithmetic: Arithmetic, call: Call) -> Reply | None:
    """For a call that has such a tensor, or asks for one as a cast does."""
    if not arithmetic.without:
        return None
    named = [tensor.dtype for tensor in (*call.tensors, *call.constants)]
    steps = call.as_graph().every_step()
    named += [value for step in steps for value in step.attrs.values() if isinstance(value, str)]
    lacking = next((dtype for dtype in named if dtype in arithmetic.without), None)
    return Reply("unsupported", message=why_withheld(lacking)) if lacking else None
