"""A call and its reply, and their form on the wire."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import Any, Mapping, Sequence

from opconform.worker.tensor import Tensor
from opconform.worker.wire import ProtocolError

OUTCOMES = ("ok", "unmapped", "unsupported", "error", "fallback")


@dataclass(frozen=True, eq=False)
class Call:
    """One evaluation of an op (order 0), of its VJP (1), or of the VJP of that VJP (2).

    `tensors` holds the op's inputs; from order 1, then a cotangent for each output in `of`; at order 2, then a
    cotangent for each gradient. Order 1 returns a gradient for each input in `wrt`. Order 2 returns those, and then
    one for each of the first cotangents.
    """

    op: str
    tensors: tuple[Tensor, ...]
    arguments: tuple[int | tuple[int, ...] | None, ...]  # positions in `tensors`; a list input has several
    attrs: Mapping[str, Any] = field(default_factory=dict)  # defaults filled in
    needed: tuple[str, ...] = ()  # the attributes that are not at their default
    order: int = 0
    wrt: tuple[int, ...] = ()
    of: tuple[int, ...] = ()
    results: int = 1  # how many tensors should come back
    alone: bool = False  # not to be compiled together with others, as it may well raise
    trace: bool = False

    def signature(self) -> tuple[Any, ...]:
        """Calls with equal signatures differ in values only, so one compiled function serves them all."""
        tensors = tuple((tensor.dtype, tensor.shape, tensor.layout) for tensor in self.tensors)
        program = (self.op, repr(self.attrs), self.arguments, self.order, self.wrt, self.of)
        return (*program, tensors, self.alone, self.trace)


@dataclass(frozen=True, eq=False)
class Reply:
    outcome: str  # one of OUTCOMES; the host adds `crash` and `timeout`
    outputs: tuple[Tensor, ...] = ()
    message: str = ""
    route: str | None = None
    mutated: tuple[int, ...] = ()  # positions in the call's tensors
    kernels: tuple[str, ...] | None = None
    computed_in: str | None = None
    seconds: float = 0.0
    batch_error: str = ""  # what a batch with this call raised, although none of its programs does so alone


def pack_calls(calls: Sequence[Call]) -> tuple[list[dict[str, Any]], list[Tensor]]:
    """The `calls` of a `run` message, and the frame's tensors. Each call takes the next `count` of them."""
    headers = []
    for call in calls:
        header = {key: value for key, value in vars(call).items() if key != "tensors"}
        attrs = {name: _pack_attribute(value) for name, value in call.attrs.items()}
        headers.append({**header, "attrs": attrs, "count": len(call.tensors)})
    return headers, [tensor for call in calls for tensor in call.tensors]


def unpack_calls(headers: Sequence[Mapping[str, Any]], tensors: Sequence[Tensor]) -> list[Call]:
    remaining = iter(tensors)
    calls = []
    for header in headers:
        known = {key: _unpack(value) for key, value in header.items() if key in Call.__dataclass_fields__}
        calls.append(Call(tensors=tuple(next(remaining) for _ in range(header["count"])), **known))
    return calls


def pack_reply(reply: Reply) -> dict[str, Any]:
    return {key: value for key, value in vars(reply).items() if key != "outputs"}


def unpack_reply(header: Mapping[str, Any], tensors: Sequence[Tensor]) -> Reply:
    """Read a `result` message, trusting nothing: any program may have written it."""
    outcome, message, seconds = header.get("outcome"), header.get("message", ""), header.get("seconds", 0.0)
    route, computed_in = header.get("route"), header.get("computed_in")
    mutated, kernels = header.get("mutated", []), header.get("kernels")
    batch_error = header.get("batch_error", "")
    if not (
        outcome in OUTCOMES
        and isinstance(message, str)
        and isinstance(batch_error, str)
        and route in (None, "native", "composed")
        and (computed_in is None or isinstance(computed_in, str))
        and isinstance(seconds, (int, float))
        and 0 <= seconds < 1e9
        and _is_list_of(int, mutated)
        and (kernels is None or _is_list_of(str, kernels))
    ):
        raise ProtocolError(f"not a result: {dict(header)!r:.200}")
    reply = Reply(outcome, tuple(tensors), message, route, tuple(mutated), _unpack(kernels), computed_in, seconds)
    return replace(reply, batch_error=batch_error) if batch_error else reply


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, kind) for item in value)


def _pack_attribute(value: Any) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        return {"$float": repr(value)}  # JSON has no spelling for these
    if isinstance(value, dict):
        return {key: _pack_attribute(item) for key, item in value.items()}
    return [_pack_attribute(item) for item in value] if isinstance(value, (list, tuple)) else value


def _unpack(value: Any) -> Any:
    if isinstance(value, dict):
        return float(value["$float"]) if "$float" in value else {key: _unpack(item) for key, item in value.items()}
    return tuple(_unpack(item) for item in value) if isinstance(value, list) else value
