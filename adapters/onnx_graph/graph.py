"""Symbolic values that record ONNX nodes, and the model that a function of them makes."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Callable, Mapping, Sequence

import numpy as np
from onnx import helper

from opconform.worker import Function, Tensor
from opconform.worker.tensor import numpy_type

from . import older, schemas
from .sizes import Size


@dataclass
class Graph:
    opset: int
    given: frozenset[str]  # the dtypes that the case chose
    nodes: list[Any] = field(default_factory=list)
    constants: dict[str, Any] = field(default_factory=dict)
    known: dict[int, Value] = field(default_factory=dict)  # the initializers of the case's tensors, by their identity
    varies: bool = False  # whether some size is not fixed
    enclosed: set[int] = field(default_factory=set)  # the positions of the nodes that stand in a subgraph
    subgraphs: int = 0
    header: Any = None  # of the model whose own nodes these are: its ModelProto, but for the graph

    def constant(self, value: Any, dtype: str) -> Value:
        with np.errstate(over="ignore"):
            return self.initializer(np.asarray(value).astype(numpy_type(dtype)), dtype)

    def own_nodes(self, start: int = 0) -> list[Any]:
        return [it for at, it in enumerate(self.nodes[start:], start) if at not in self.enclosed]

    def initializer(self, array: Any, dtype: str) -> Value:
        name = f"c{len(self.constants)}"
        self.constants[name] = schemas.tensor_proto(array, name)
        return Value(self, name, dtype, array.shape)


_BUILDING: ContextVar[Graph] = ContextVar("graph")


def building() -> Graph:
    return _BUILDING.get()


def as_value(value: Value | Tensor) -> Value:
    """A tensor becomes an initializer of the graph being built, bit for bit, and one only however often it is used."""
    if isinstance(value, Value):
        return value
    graph = building()
    if id(value) not in graph.known:
        graph.known[id(value)] = graph.initializer(value.numpy(), value.dtype)
    return graph.known[id(value)]


def constant(value: Any, dtype: str) -> Value:
    """For an op that has no input: a constant in the graph being built, of the dtype that the case chose."""
    graph = building()
    graph.given |= {dtype}
    return graph.constant(value, dtype)


def _operator(op_type: str, *, reflected: bool = False) -> Callable[[Value, Value | float], Value]:
    return lambda x, y: node(op_type, y, x) if reflected else node(op_type, x, y)


@dataclass(frozen=True, eq=False)
class Value:
    """A tensor in a graph. Arithmetic on it adds nodes; a Python number takes the dtype of the value beside it."""

    graph: Graph = field(repr=False)
    name: str
    dtype: str
    known_shape: schemas.Shape

    __add__, __radd__ = _operator("Add"), _operator("Add", reflected=True)
    __sub__, __rsub__ = _operator("Sub"), _operator("Sub", reflected=True)
    __mul__, __rmul__ = _operator("Mul"), _operator("Mul", reflected=True)
    __truediv__, __rtruediv__ = _operator("Div"), _operator("Div", reflected=True)
    __lt__, __le__ = _operator("Less"), _operator("LessOrEqual")
    __gt__, __ge__ = _operator("Greater"), _operator("GreaterOrEqual")
    __and__, __or__, __xor__ = _operator("And"), _operator("Or"), _operator("Xor")

    def __neg__(self) -> Value:
        return node("Neg", self)

    def __invert__(self) -> Value:
        return node("Not", self)

    def __bool__(self) -> bool:
        raise TypeError("a symbolic value has no truth until the model runs; use a Where node")

    @property
    def shape(self) -> tuple[Any, ...]:
        """Whole numbers, and a `Size` for each that is not fixed."""
        if self.known_shape is None:  # where all sizes are fixed, because some did not fit
            problem = NotImplementedError if self.graph.varies else ValueError
            raise problem(f"the shape of {self.name} is not known before the model runs")
        sizes = enumerate(self.known_shape)
        return tuple(size if isinstance(size, int) else Size(size, partial(self._size, at)) for at, size in sizes)

    def _size(self, axis: int) -> Value:
        return node("Gather", node("Shape", self), self.constant(axis, "int64"), axis=0)

    @property
    def is_float(self) -> bool:
        return "float" in self.dtype

    def constant(self, value: Any, dtype: str | None = None) -> Value:
        """A constant in the same graph, by default of the same dtype."""
        return self.graph.constant(value, dtype or self.dtype)

    def cast(self, dtype: str) -> Value:
        return self if dtype == self.dtype else node("Cast", self, to=schemas.ELEMENT_TYPES[dtype])

    def has_shape(self, shape: Sequence[int | Size]) -> bool:
        """Whether that is certain."""
        return _declared(shape) == self.known_shape and None not in _declared(shape)

    def reshape(self, shape: Sequence[int | Size]) -> Value:
        # Without allowzero, a size of 0 means "as in the input".
        may_be_empty = any(isinstance(size, Size) or size == 0 for size in shape)
        return self._to_shape("Reshape", shape, allowzero=1 if may_be_empty else None)

    def expand(self, shape: Sequence[int | Size]) -> Value:
        return self._to_shape("Expand", shape)

    def _to_shape(self, op_type: str, shape: Sequence[Any], **attributes: Any) -> Value:
        if self.has_shape(shape):
            return self
        result = node(op_type, self, tuple(shape), **attributes)
        # ONNX infers no sizes from a vector that the model computes.
        return replace(result, known_shape=_declared(shape)) if _has_size(shape) else result


def _declared(shape: Sequence[int | Size]) -> tuple[int | str | None, ...]:
    return tuple(size.name if isinstance(size, Size) else size for size in shape)


def _has_size(sizes: Sequence[Any]) -> bool:
    return any(isinstance(size, Size) for size in sizes)


def _as_input(given: Any, beside: Value) -> Value:
    if isinstance(given, Size):
        return given.value().cast(beside.dtype)
    if not isinstance(given, tuple):
        return beside.constant(given)
    if not _has_size(given):
        return beside.constant(given, "int64")
    parts = [node("Unsqueeze", it.value(), (0,)) if isinstance(it, Size) else _as_input((it,), beside) for it in given]
    return node("Concat", *parts, axis=0)


def node(op_type: str, *inputs: Value | float | tuple[int, ...] | None, **attributes: Any) -> Value:
    """Add an ONNX node. A number becomes a constant of the last value's dtype, a tuple a vector of int64.

    An input or an attribute that is None is left out.
    """
    [output] = node_outputs(op_type, 1, *inputs, **attributes)
    return output


def node_outputs(
    op_type: str, count: int, *inputs: Value | float | tuple[int, ...] | None, **attributes: Any
) -> list[Value]:
    """Like `node`, for one with several outputs."""
    tensors = [value for value in inputs if isinstance(value, Value)]
    graph = tensors[-1].graph if tensors else building()
    given, attributes = older.spelt_for(graph.opset, op_type, inputs, attributes)
    values = [value if value is None or isinstance(value, Value) else _as_input(value, tensors[-1]) for value in given]
    _refuse_what_onnx_lacks(op_type, graph, values, attributes)

    name = f"{op_type}_{len(graph.nodes)}"
    names = [f"{name}_{position}" for position in range(count)]
    proto = helper.make_node(op_type, ["" if v is None else v.name for v in values], names, name, **attributes)
    types = {value.name: (value.dtype, value.known_shape) for value in values if value is not None}
    constants = {name: graph.constants[name] for name in types if name in graph.constants}
    inferred = schemas.infer(proto, graph.opset, types, constants)
    graph.nodes.append(proto)
    graph.varies |= any(None in (shape or ()) for _, shape in inferred)
    return [Value(graph, name, dtype, shape) for name, (dtype, shape) in zip(names, inferred)]


def _refuse_what_onnx_lacks(
    op_type: str, graph: Graph, values: Sequence[Value | None], attributes: Mapping[str, Any]
) -> None:
    for position, value in enumerate(values):
        if value is not None and not schemas.takes(op_type, graph.opset, position, value.dtype):
            # A dtype that the case chose may be one that ONNX lacks. One that the binding made is a mistake.
            problem = NotImplementedError if value.dtype in graph.given else TypeError
            raise problem(f"{op_type} takes no {value.dtype} in ONNX opset {graph.opset}")
    for attribute in attributes.values():
        for member in attribute if isinstance(attribute, (list, tuple)) else [attribute]:
            if isinstance(member, Size):
                member.refuse()
    if values and values[0] is not None and values[0].dtype == "float64":
        # The rounding would show in the result, through no fault of the runtime.
        for name, number in attributes.items():
            if isinstance(number, float) and float(np.float32(number)) != number:
                raise NotImplementedError(f"ONNX holds {op_type}'s {name} as float32, which cannot hold {number}")


def input_name(position: int) -> str:
    return f"input_{position}"


def build_model(
    function: Function, examples: Sequence[Tensor], opset: int, shapes: Sequence[schemas.Shape] = ()
) -> bytes:
    """The serialised model of a flat function of values, for inputs with the dtypes and shapes of `examples`.

    It has an input for each example, `input_0` and so on, and none of their values. `shapes` replaces theirs; a name
    in one is a symbolic size.
    """
    graph = Graph(opset, frozenset(example.dtype for example in examples), varies=bool(shapes))
    declared = zip(examples, shapes or [example.shape for example in examples])
    inputs = [Value(graph, input_name(at), example.dtype, shape) for at, (example, shape) in enumerate(declared)]
    token = _BUILDING.set(graph)
    try:
        results = [as_value(result) for result in function(*inputs)]
    finally:
        _BUILDING.reset(token)
    outputs: list[Value] = []
    for value in results:
        # Each output needs a name of its own.
        is_taken = value.name in graph.constants or value.name in [other.name for other in (*inputs, *outputs)]
        outputs.append(node("Identity", value) if is_taken else value)
    body = helper.make_graph(
        graph.own_nodes(), "opconform", declare(inputs), declare(outputs), graph.constants.values()
    )
    versions = {"": opset, **{it.domain: 1 for it in graph.nodes if it.domain}}
    imports = [helper.make_opsetid(*it) for it in versions.items()]
    model = helper.make_model(body, opset_imports=imports, ir_version=schemas.ir_version(opset))
    if graph.header is not None:
        model.ClearField("opset_import")
        model.MergeFrom(graph.header)
    return bytes(model.SerializeToString())


def declare(values: Sequence[Value]) -> list[Any]:
    """What a model's own node gives may have no known dtype."""
    return [
        helper.make_value_info(v.name, schemas.tensor_type(v.dtype, v.known_shape))
        if v.dtype
        else helper.make_empty_tensor_value_info(v.name)
        for v in values
    ]
