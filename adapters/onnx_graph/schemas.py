"""What the ONNX standard says about a node: whether it exists, which dtypes it takes, and what it returns.

What the standard lacks raises NotImplementedError, and so is `unsupported`. Any other exception is a binding's mistake.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Mapping, Optional, Sequence, Tuple, Union

from onnx import TensorProto, defs, helper, numpy_helper, shape_inference

from opconform.worker import Tensor, dtype_table

# A name for a symbolic size. None for another size, or a rank, that is not known before the run.
Shape = Optional[Tuple[Union[int, str, None], ...]]

ELEMENT_TYPES = {name: row.onnx for name, row in dtype_table.DTYPES.items()}
DTYPES = {element_type: dtype for dtype, element_type in ELEMENT_TYPES.items()}
# An older release of onnx cannot tell these from misspelt names.
_ADDED_IN = {
    **dict.fromkeys(("CausalConvWithState", "LinearAttention"), 27),
    **dict.fromkeys(("Attention", "RMSNormalization", "RotaryEmbedding"), 23),
    **dict.fromkeys(("Swish", "TensorScatter"), 24),
    **dict.fromkeys(("BitCast", "CumProd"), 26),
    **dict.fromkeys(("Expm1", "Log1p", "LogCumSumExp"), 29),
    **dict.fromkeys(("DequantizePacked", "Pack", "Unpack"), 29),
}
# Some of their schemas infer nothing.
_INFERRED_AS = {"GreaterOrEqual": "Greater", "LessOrEqual": "Less"}


@lru_cache(maxsize=None)
def schema_of(op_type: str, opset: int) -> Any:
    if _ADDED_IN.get(op_type, 0) > defs.onnx_opset_version():
        raise NotImplementedError(f"ONNX opset {opset} has no {op_type}; opset {_ADDED_IN[op_type]} has")
    newest = defs.get_schema(op_type)  # raises for a name that no opset has
    if not defs.has(op_type, opset) or defs.get_schema(op_type, opset).deprecated:
        raise NotImplementedError(f"ONNX opset {opset} has no {op_type}; opset {newest.since_version} has")
    return defs.get_schema(op_type, opset)


@lru_cache(maxsize=None)
def attribute_names(op_type: str, opset: int) -> frozenset[str]:
    return frozenset(schema_of(op_type, opset).attributes)


@lru_cache(maxsize=None)
def takes(op_type: str, opset: int, position: int, dtype: str) -> bool:
    formals = schema_of(op_type, opset).inputs
    if ELEMENT_TYPES[dtype] not in TensorProto.DataType.values():
        return False
    spelling = TensorProto.DataType.Name(ELEMENT_TYPES[dtype]).lower()
    return f"tensor({spelling})" in formals[min(position, len(formals) - 1)].types


@lru_cache(maxsize=4096)
def tensor_type(dtype: str, shape: Shape) -> Any:
    return helper.make_tensor_type_proto(ELEMENT_TYPES[dtype], shape)


def tensor_proto(array: Any, name: str) -> Any:
    """Before 1.19, onnx does not know the types of ml_dtypes. Those that need no packing go as their bits."""
    tensor = Tensor.of(array)
    proto = numpy_helper.from_array(array if dtype_table.DTYPES[tensor.dtype].bits % 8 else tensor.data, name)
    proto.data_type = ELEMENT_TYPES[tensor.dtype]
    return proto


def infer(
    node: Any, opset: int, inputs: Mapping[str, tuple[str, Shape]], constants: Mapping[str, Any]
) -> Sequence[tuple[str, Shape]]:
    """The dtype and shape of each output. Raises for a malformed node, or for dtypes that do not go together."""
    schema = schema_of(node.op_type, opset)
    if not schema.has_type_and_shape_inference_function and node.op_type in _INFERRED_AS:
        return infer(helper.make_node(_INFERRED_AS[node.op_type], node.input, node.output), opset, inputs, constants)
    try:
        types = {name: tensor_type(dtype, shape) for name, (dtype, shape) in inputs.items()}
        outputs = shape_inference.infer_node_outputs(schema, node, types, constants)
    except shape_inference.InferenceError:
        # The shapes do not fit. Refusing them is the runtime's job, and one that is being checked.
        types = {name: tensor_type(dtype, None) for name, (dtype, _) in inputs.items()}
        outputs = shape_inference.infer_node_outputs(schema, node, types)
    if not schema.has_type_and_shape_inference_function:  # as for GroupNormalization, which keeps both
        return [inputs[node.input[0]]]
    return [_described(outputs[name].tensor_type) for name in node.output]


def ir_version(opset: int) -> int:
    """The oldest file format that holds this opset, so that the oldest runtimes can read the model."""
    return int(helper.find_min_ir_version_for([helper.make_opsetid("", opset)]))


def _described(tensor: Any) -> tuple[str, Shape]:
    sizes = tuple(size.dim_value if size.HasField("dim_value") else size.dim_param or None for size in tensor.shape.dim)
    return DTYPES[tensor.elem_type], sizes if tensor.HasField("shape") else None
