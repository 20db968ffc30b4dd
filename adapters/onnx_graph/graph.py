"""Symbolic values that record ONNX nodes, and the model that a function of them makes."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Callable, Mapping, Sequence

import numpy as np
from onnx import helper, numpy_helper

from opconform.worker import Function, Tensor

from . import schemas


@dataclass
class Graph:
    opset: int
    given: frozenset[str]  # the dtypes that the case chose
    nodes: list[Any] = field(default_factory=list)
    constants: dict[str, Any] = field(default_factory=dict)

    def constant(self, value: Any, dtype: str) -> Value:
        with np.errstate(over="ignore"):
            array = np.asarray(value).astype(helper.tensor_dtype_to_np_dtype(schemas.ELEMENT_TYPES[dtype]))
        name = f"c{len(self.constants)}"
        self.constants[name] = numpy_helper.from_array(array, name)
        return Value(self, name, dtype, array.shape)


_BUILDING: ContextVar[Graph] = ContextVar("graph")


def constant(value: Any, dtype: str) -> Value:
    """For an op that has no input: a constant in the graph being built, of the dtype that the case chose."""
    graph = _BUILDING.get()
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
    def shape(self) -> tuple[int, ...]:
        if self.known_shape is None or None in self.known_shape:
            raise ValueError(f"the shape of {self.name} is not known before the model runs")
        return tuple(size for size in self.known_shape if size is not None)

    @property
    def is_float(self) -> bool:
        return "float" in self.dtype

    def constant(self, value: Any, dtype: str | None = None) -> Value:
        """A constant in the same graph, by default of the same dtype."""
        return self.graph.constant(value, dtype or self.dtype)

    def cast(self, dtype: str) -> Value:
        return self if dtype == self.dtype else node("Cast", self, to=schemas.ELEMENT_TYPES[dtype])

    def reshape(self, shape: Sequence[int]) -> Value:
        if tuple(shape) == self.known_shape:
            return self
        # Without allowzero, a size of 0 means "as in the input".
        return node("Reshape", self, tuple(shape), allowzero=1 if 0 in shape else None)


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
    last = [value for value in inputs if isinstance(value, Value)][-1]
    graph = last.graph
    values = [
        value
        if value is None or isinstance(value, Value)
        else last.constant(value, "int64" if isinstance(value, tuple) else None)
        for value in inputs
    ]
    _refuse_what_onnx_lacks(op_type, graph, values, attributes)

    name = f"{op_type}_{len(graph.nodes)}"
    names = [f"{name}_{position}" for position in range(count)]
    proto = helper.make_node(op_type, ["" if v is None else v.name for v in values], names, name, **attributes)
    types = {value.name: (value.dtype, value.known_shape) for value in values if value is not None}
    constants = {name: graph.constants[name] for name in types if name in graph.constants}
    inferred = schemas.infer(proto, graph.opset, types, constants)
    graph.nodes.append(proto)
    return [Value(graph, name, dtype, shape) for name, (dtype, shape) in zip(names, inferred)]


def _refuse_what_onnx_lacks(
    op_type: str, graph: Graph, values: Sequence[Value | None], attributes: Mapping[str, Any]
) -> None:
    for position, value in enumerate(values):
        if value is not None and not schemas.takes(op_type, graph.opset, position, value.dtype):
            # A dtype that the case chose may be one that ONNX lacks. One that the binding made is a mistake.
            problem = NotImplementedError if value.dtype in graph.given else TypeError
            raise problem(f"{op_type} takes no {value.dtype} in ONNX opset {graph.opset}")
    if values[0] is not None and values[0].dtype == "float64":
        # The rounding would show in the result, through no fault of the runtime.
        for name, number in attributes.items():
            if isinstance(number, float) and float(np.float32(number)) != number:
                raise NotImplementedError(f"ONNX holds {op_type}'s {name} as float32, which cannot hold {number}")


def input_name(position: int) -> str:
    return f"input_{position}"


def build_model(function: Function, examples: Sequence[Tensor], opset: int) -> bytes:
    """The serialised model of a flat function of values, for inputs with the dtypes and shapes of `examples`.

    It has an input for each example, `input_0` and so on, and none of their values.
    """
    graph = Graph(opset, frozenset(example.dtype for example in examples))
    inputs = [Value(graph, input_name(at), example.dtype, example.shape) for at, example in enumerate(examples)]
    token = _BUILDING.set(graph)
    try:
        results = list(function(*inputs))
    finally:
        _BUILDING.reset(token)
    outputs: list[Value] = []
    for value in results:
        # Each output needs a name of its own.
        outputs.append(node("Identity", value) if value in inputs or value in outputs else value)
    body = helper.make_graph(graph.nodes, "opconform", _declare(inputs), _declare(outputs), graph.constants.values())
    model = helper.make_model(
        body, opset_imports=[helper.make_opsetid("", opset)], ir_version=schemas.ir_version(opset)
    )
    return bytes(model.SerializeToString())


def _declare(values: Sequence[Value]) -> list[Any]:
    return [helper.make_value_info(v.name, schemas.tensor_type(v.dtype, v.known_shape)) for v in values]
