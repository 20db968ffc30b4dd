"""A call and its reply, and their form on the wire."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import Any, Collection, Mapping, Optional, Sequence, Tuple, Union

from opconform.worker.derivatives import JVP, Level, levels
from opconform.worker.dtype_table import LOW_BIT
from opconform.worker.graph import Graph, Param, Step
from opconform.worker.tensor import Tensor
from opconform.worker.wire import ProtocolError

OUTCOMES = ("ok", "unmapped", "unsupported", "error", "fallback")
# To a worker that has announced it.
_SENT_IF_USED = ("graph", "constants", "shapes", "without", "batched", "dialect", "additions", "forward_mode")

Shape = Tuple[Union[int, str], ...]  # a name stands for a size that is symbolic
Addition = Tuple[str, str, Optional[int]]  # an op, an attribute or input that it has gained, and that input's position


@dataclass(frozen=True, eq=False)
class Call:
    """One evaluation of an op or a graph (order 0), of its VJP (1), or of the VJP of that VJP (2).

    `tensors` holds the op's inputs; from order 1, then a cotangent for each output in `of`; at order 2, then a
    cotangent for each gradient. Order 1 returns a gradient for each input in `wrt`. Order 2 returns those, and then
    one for each of the first cotangents.

    With `forward_mode`, order 1 is the JVP: a tangent for each input in `wrt` follows the inputs, and one for each
    output in `of` comes back.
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
    graph: Graph | None = None  # which `op` then only names. The inputs in `tensors` are its fed params
    constants: tuple[Tensor, ...] = ()  # its other params
    shapes: tuple[Shape, ...] = ()  # of all the `tensors`, where some size is symbolic
    without: tuple[str, ...] = ()  # optimiser passes to leave out
    batched: bool = False  # a graph that may be compiled together with others, as speed counts for more
    dialect: str = ""  # the graph's steps are no ops of ours, but a model's own nodes in this format
    additions: tuple[Addition, ...] = ()  # those that it uses. At their defaults they are not sent at all
    forward_mode: bool = False

    @property
    def arity(self) -> int:
        """How many of the tensors are inputs. The rest are cotangents, or tangents."""
        nested = levels(self.order, 0, self.wrt, self.of, self.forward_mode)
        return len(self.tensors) - sum(len(level.cotangents) for level in nested)

    def levels(self) -> list[Level]:
        return levels(self.order, self.arity, self.wrt, self.of, self.forward_mode)

    def as_graph(self) -> Graph:
        if self.graph is not None:
            return self.graph
        params = tuple(Param(f"input_{position}") for position in range(self.arity))
        return Graph(params, (Step(self.op, self.arguments, self.attrs, self.needed),))

    def needs(self) -> list[str]:
        """The abilities without which a worker would not test what this call is for."""
        used = {
            "graphs": self.graph is not None,
            "constants": any(param.role == "constant" for param in self.graph.params) if self.graph else False,
            "control_flow": self.graph is not None and self.graph.has_control_flow,
            "additions": bool(self.additions),
            JVP: self.forward_mode,
            "sizes": bool(self.shapes),
            "channels_last": any(tensor.layout == "channels_last" for tensor in (*self.tensors, *self.constants)),
        }
        dtypes = {tensor.dtype for tensor in (*self.tensors, *self.constants)}
        dtypes |= {str(step.attrs.get("to")) for step in self.as_graph().every_step() if step.op == "cast"}
        return [ability for ability, needed in used.items() if needed] + [it for it in LOW_BIT if it in dtypes]

    def with_numbers_fed(self) -> Call:
        """For an adapter that has no constants. Numbers are a graph's last params, so no input changes its place."""
        if self.graph is None or not self.constants:
            return self
        arity, count = self.arity, len(self.constants)
        return replace(
            self,
            tensors=(*self.tensors[:arity], *self.constants, *self.tensors[arity:]),
            arguments=tuple(range(arity + count)),
            graph=replace(self.graph, params=tuple(it if it.is_fed else Param(it.name) for it in self.graph.params)),
            constants=(),
            shapes=self.shapes and (*self.shapes[:arity], *[()] * count, *self.shapes[arity:]),
        )

    def signature(self) -> tuple[Any, ...]:
        """Calls with equal signatures differ in fed values and symbolic sizes only, so one function serves them all."""
        shapes = self.shapes or [tensor.shape for tensor in self.tensors]
        tensors = tuple((tensor.dtype, shape, tensor.layout) for tensor, shape in zip(self.tensors, shapes))
        constants = tuple((it.dtype, it.shape, it.layout, it.data.tobytes()) for it in self.constants)
        program = (self.op, repr(self.attrs), self.arguments, self.order, self.wrt, self.of, repr(self.graph))
        return (*program, tensors, constants, self.without, self.dialect, self.alone, self.trace, self.forward_mode)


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


def lacking_reply(backend: str, abilities: Collection[str], call: Call) -> Reply | None:
    """The answer to a call that needs an ability which the backend's adapter has not announced."""
    lacking = [ability for ability in call.needs() if ability not in abilities]
    return Reply("unmapped", message=unannounced(backend, lacking[0])) if lacking else None


def unannounced(backend: str, ability: str) -> str:
    return f"{backend} has not announced the ability '{ability}'"


def pack_calls(calls: Sequence[Call]) -> tuple[list[dict[str, Any]], list[Tensor]]:
    """The `calls` of a `run` message, and the frame's tensors. Each call takes the next `count`, then `constants`."""
    headers = []
    for call in calls:
        header = {key: value for key, value in vars(call).items() if value or key not in _SENT_IF_USED}
        header["count"] = len(header.pop("tensors"))
        if call.constants:
            header["constants"] = len(call.constants)
        headers.append(_pack(header))
    return headers, [tensor for call in calls for tensor in (*call.tensors, *call.constants)]


def unpack_calls(headers: Sequence[Mapping[str, Any]], tensors: Sequence[Tensor]) -> list[Call]:
    remaining = iter(tensors)
    calls = []
    for header in headers:
        known = {key: _unpack(value) for key, value in header.items() if key in Call.__dataclass_fields__}
        known["tensors"] = tuple(next(remaining) for _ in range(header["count"]))
        known["constants"] = tuple(next(remaining) for _ in range(header.get("constants", 0)))
        if graph := known.get("graph"):
            known["graph"] = _graph_of(graph)
        calls.append(Call(**known))
    return calls


def _graph_of(fields: Mapping[str, Any]) -> Graph:
    steps = (Step(**{**it, "bodies": tuple(map(_graph_of, it.get("bodies", ())))}) for it in fields["steps"])
    return Graph(tuple(Param(**it) for it in fields["params"]), tuple(steps), fields["outputs"])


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


def _pack(value: Any) -> Any:
    if isinstance(value, (int, str)):
        return value
    if isinstance(value, float) and not math.isfinite(value):
        return {"$float": repr(value)}  # JSON has no spelling for these
    if isinstance(value, (Graph, Param, Step)):  # an older worker refuses a step with a field that it does not know
        return _pack({key: item for key, item in vars(value).items() if item or key != "bodies"})
    if isinstance(value, dict):
        return {key: _pack(item) for key, item in value.items()}
    return [_pack(item) for item in value] if isinstance(value, (list, tuple)) else value


def _unpack(value: Any) -> Any:
    if isinstance(value, dict):
        return float(value["$float"]) if "$float" in value else {key: _unpack(item) for key, item in value.items()}
    return tuple(_unpack(item) for item in value) if isinstance(value, list) else value
