"""ONNX's ops in terms of ours, one on a line. An entry takes a node's inputs and attributes, with ONNX's defaults.

A node with an attribute that its entry does not name has no reference. An entry whose first parameter is `outputs`
is told how many the node has.
"""

from __future__ import annotations

import inspect
import math
from functools import partial, reduce

import numpy as np

from opconform.dtypes import SCALE, SMALL_FLOATS, float_format
from opconform.model.formulas import clamped, cut_to_indices, has_negative, spread, with_classes
from opconform.model.onnx_format import (
    drawing,
    layers,
    moves,
    packing,
    quantized,
    recurrent,
    resizing,
    spectral,
    stateful,
    vision,
)
from opconform.model.onnx_format.attention import attention, group_query_attention, rotary_embedding
from opconform.model.onnx_format.moves import ints
from opconform.model.onnx_format.older import BEFORE
from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.onnx_format.reducing import REDUCTIONS
from opconform.model.source import Entry
from opconform.model.tracing import Wire, arange, constant, require, same, step, steps

# ONNX holds attributes as float32.
_LEAK, _SLOPE, _SIXTH, _QUICK, *_SELU = np.array([0.01, 0.2, 1 / 6, 1.702, 1.67326319, 1.05070102], "f4").tolist()
_ZERO, _TINY = np.float32(0), float(np.float32(1e-9))

# These make the power of two above a float32, or the one below, its nearest.
_TO_THE_NEAREST = {"up": 1.5 - 2**-30, "down": 0.75 + 2**-30}


def entry_for(op: str, opset: int, outputs: int) -> Entry | None:
    entry = next((table[op] for since, table in sorted(BEFORE.items()) if opset < since and op in table), OPS.get(op))
    return partial(entry, outputs) if entry and [*inspect.signature(entry).parameters][:1] == ["outputs"] else entry


def _folded(op: str) -> Entry:
    return lambda *xs: reduce(partial(step, op), xs)


def _cast(x: Wire, to: str, saturate: int = 1, round_mode: str = "up") -> Wire:
    if to == SCALE != x.dtype and round_mode != "nearest":
        require(x.dtype in ("float16", "bfloat16", "float32"), "if it rounds to the nearest, or from at most 32 bits")
        x = x.cast("float64") * _TO_THE_NEAREST[round_mode]
    if to in SMALL_FLOATS and saturate and x.dtype != to:
        largest = float_format(to).largest
        x = clamped(x if x.dtype == "float64" else x.cast("float32"), -largest, largest)
    return step("cast", x, to=to)


def _power(x: Wire, y: Wire) -> Wire:
    is_whole = not y.is_float or ((y.array >= 0) & (y.array % 1 == 0)).all()
    require(x.is_float or is_whole, "if the powers of an integer are whole")
    return step("pow", x, y.cast(x.dtype))


def _shift(x: Wire, y: Wire, *, direction: str) -> Wire:
    """A count that is out of range, which our ops leave open, shifts every bit out."""
    op, width = f"{direction.lower()}_shift", 8 * x.array.itemsize
    if ((y.array >= 0) & (y.array < width)).all():
        return step(op, x, y)
    fits = step("equal", y, within := clamped(y, 0, width - 1))
    return step("where", fits, step(op, x, within), step(op, step(op, x, width - 1), 1))


def _leaky_relu(x: Wire, *, alpha: float = _LEAK) -> Wire:
    return step("leaky_relu", x, alpha=alpha)


def _selu(x: Wire, *, alpha: float = _SELU[0], gamma: float = _SELU[1]) -> Wire:
    return step("selu", x) if [alpha, gamma] == _SELU else step("elu", x, alpha=alpha) * gamma


def _hard_sigmoid(x: Wire, *, alpha: float = _SLOPE, beta: float = 0.5) -> Wire:
    return step("hard_sigmoid", x) if (alpha, beta) == (_SIXTH, 0.5) else clamped(x * alpha + beta, 0, 1)


def _shrink(x: Wire, *, lambd: float = 0.5, bias: float = 0.0) -> Wire:
    require(bias in (0, lambd), "for a bias of 0 or lambd")
    return step("soft_shrink" if bias else "hard_shrink", x, threshold=lambd)


def _prelu(x: Wire, slope: Wire) -> Wire:
    if x.ndim > 1 and (1,) * (x.ndim - slope.ndim) + slope.shape == (1, x.shape[1], *[1] * (x.ndim - 2)):
        return step("prelu", x, slope.reshape(x.shape[1:2]))
    return step("prelu", x, slope, broadcast=True) if x.is_float else step("where", step("greater", x, 0), x, x * slope)


def _is_inf(x: Wire, *, detect_negative: int = 1, detect_positive: int = 1) -> Wire:
    require(detect_negative or detect_positive, "if it detects something")
    both = detect_negative and detect_positive
    return step("isinf", x) if both else step("equal", x, math.inf if detect_positive else -math.inf)


def _cdist(x: Wire, y: Wire, *, metric: str = "sqeuclidean") -> Wire:
    distances = step("cdist", x, y)
    return distances if metric == "euclidean" else step("square", distances)


def _loss(
    x: Wire, labels: Wire, weight: Wire | None = None, *, reduction: str = "mean", ignore_index: int = -100
) -> Wire:
    return step("nll_loss", x, labels, weight, **with_classes(x, reduction=reduction, ignore_index=ignore_index))


def _cross_entropy(
    outputs: int,
    x: Wire,
    labels: Wire,
    weight: Wire | None = None,
    *,
    reduction: str = "mean",
    ignore_index: int | None = None,
) -> tuple[Wire, ...]:
    attrs = with_classes(x, reduction=reduction, ignore_index=ignore_index)
    loss = step("sparse_softmax_cross_entropy", x, labels, weight, **attrs)
    return (loss, step("log_softmax", x, axis=1)) if outputs > 1 else (loss,)


_PLAIN = """Abs Acos Acosh Asin Asinh Atan Atanh Ceil Cos Cosh Det Erf Exp Expm1 Floor IsNaN Log Log1p MatMul Mish Neg
Reciprocal Relu Round Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Tan Tanh Where Equal Less Greater Add"""

OPS: dict[str, Entry] = {
    **{name: same(name.lower()) for name in _PLAIN.split()},
    **drawing.OPS,
    # Arithmetic and logic
    "Sub": same("subtract"),
    "Mul": same("multiply"),
    "Div": lambda x, y: step("divide" if x.is_float else "trunc_divide", x, y),
    "Mod": lambda x, y, *, fmod=0: step("fmod" if fmod else "remainder", x, y),
    "Pow": _power,
    "Max": _folded("maximum"),
    "Min": _folded("minimum"),
    "Sum": _folded("add"),
    "Mean": lambda *xs: _folded("add")(*xs) / len(xs),
    "Clip": lambda x, low=None, high=None: clamped(x, low and low.reshape(()), high and high.reshape(())),
    "IsInf": _is_inf,
    "LessOrEqual": same("less_equal"),
    "GreaterOrEqual": same("greater_equal"),
    "And": same("logical_and"),
    "Or": same("logical_or"),
    "Xor": same("logical_xor"),
    "Not": same("logical_not"),
    "BitwiseAnd": same("bitwise_and"),
    "BitwiseOr": same("bitwise_or"),
    "BitwiseXor": same("bitwise_xor"),
    "BitwiseNot": same("bitwise_not"),
    "BitShift": _shift,
    # Activations
    "LeakyRelu": _leaky_relu,
    "ThresholdedRelu": lambda x, *, alpha=1.0: step("where", step("greater", x, alpha), x, 0),
    "PRelu": _prelu,
    "Elu": lambda x, *, alpha=1.0: step("elu", x, alpha=alpha),
    "Celu": lambda x, *, alpha=1.0: step("celu", x, alpha=alpha),
    "Selu": _selu,
    "Gelu": lambda x, *, approximate="none": step("gelu_tanh" if approximate == "tanh" else "gelu", x),
    "Swish": lambda x, *, alpha=1.0: step("silu", x) if alpha == 1 else x * step("sigmoid", x * alpha),
    "SwiGLU": lambda x, up, *, alpha=1.0: step("swiglu", x, up) if alpha == 1 else x * step("sigmoid", x * alpha) * up,
    "GeGLU": lambda x, up, *, approximate="none": step("geglu", x, up, approximate=approximate),
    "HardSigmoid": _hard_sigmoid,
    "HardSwish": same("hard_swish"),
    "Shrink": _shrink,
    "Softmax": lambda x, *, axis=-1: step("softmax", x, axis=axis),
    "Hardmax": lambda x, *, axis=-1: step("hardmax", x, axis=axis),
    "LogSoftmax": lambda x, *, axis=-1: step("log_softmax", x, axis=axis),
    "NegativeLogLikelihoodLoss": _loss,
    "SoftmaxCrossEntropyLoss": _cross_entropy,
    **REDUCTIONS,
    # Layers
    "Gemm": layers.gemm,
    "GroupedMatMul": layers.grouped_matmul,
    "Einsum": lambda *xs, equation: step("einsum", list(xs), equation=equation),
    "Conv": layers.conv,
    "ConvTranspose": layers.conv_transpose,
    "Col2Im": layers.col2im,
    "MaxPool": layers.max_pool,
    "AveragePool": layers.average_pool,
    "GlobalAveragePool": lambda x: step("mean", x, axis=range(2, x.ndim), keepdims=True),
    "LayerNormalization": layers.layer_norm,
    "RMSNormalization": layers.rms_norm,
    "BatchNormalization": layers.batch_norm,
    "GroupNormalization": layers.group_norm,
    "InstanceNormalization": lambda x, w, b, *, epsilon=layers.EPSILON: step("instance_norm", x, w, b, eps=epsilon),
    "LpNormalization": lambda x, *, axis=-1, p=2: step("lp_normalize", x, axis=axis, p=p),
    "MeanVarianceNormalization": lambda x, *, axes=(0, 2, 3), epsilon=_TINY: step(
        "standardize", x, axis=axes or None, eps=epsilon
    ),
    "LRN": layers.local_response_norm,
    "Attention": attention,
    "RotaryEmbedding": rotary_embedding,
    "LSTM": recurrent.lstm,
    "GRU": recurrent.gru,
    "RNN": recurrent.rnn,
    **dict.fromkeys(("CausalConvWithState", "com.microsoft.CausalConvWithState"), stateful.causal_conv),
    **dict.fromkeys(("LinearAttention", "com.microsoft.LinearAttention"), stateful.linear_attention),
    "com.microsoft.CDist": _cdist,
    **spectral.OPS,
    **vision.OPS,
    "Resize": resizing.resize,
    "GridSample": layers.grid_sample,
    # Casts and quantisation
    "Cast": lambda x, *, to, **attrs: _cast(x, dtype_name(to), **attrs),
    "CastLike": lambda x, like, **attrs: _cast(x, like.dtype, **attrs),
    "BitCast": lambda x, *, to: step("bitcast", x, to=dtype_name(to)),
    "Pack": packing.pack,
    "Unpack": packing.unpack,
    "DequantizePacked": packing.dequantize,
    "QuantizeLinear": quantized.quantize,
    "DequantizeLinear": quantized.dequantize,
    "DynamicQuantizeLinear": quantized.quantize_dynamically,
    "MatMulInteger": same("matmul_int8"),
    "ConvInteger": quantized.integer_conv,
    "QLinearMatMul": quantized.matmul,
    "QLinearConv": quantized.conv,
    # Moving elements
    "Identity": lambda x: x,
    "Reshape": moves.reshape,
    "Flatten": moves.flatten,
    "Transpose": lambda x, *, perm=None: step("transpose", x, axes=perm),
    "Squeeze": lambda x, axes=None: step("squeeze", x, axis=ints(axes) or None),
    "Unsqueeze": lambda x, axes: x.reshape(np.expand_dims(x.array, ints(axes)).shape),
    "Expand": lambda x, shape: spread(x, np.broadcast_shapes(x.shape, ints(shape))),
    "Tile": lambda x, repeats: step("tile", x, repetitions=ints(repeats)),
    "Concat": lambda *xs, axis: step("concat", list(xs), axis=axis),
    "Split": moves.split,
    "Slice": moves.slice_,
    "Pad": moves.pad,
    "CenterCropPad": lambda x, shape, *, axes=None: step("center_crop_pad", x, shape=ints(shape), axes=axes),
    "Compress": lambda x, condition, *, axis=None: step("compress", x, condition, axis=axis),
    "ReverseSequence": lambda x, lengths, *, batch_axis=1, time_axis=0: step(
        "reverse_sequence", x, lengths, batch_axis=batch_axis, time_axis=time_axis
    ),
    "TensorScatter": lambda x, update, at=None, *, axis=-2, mode="linear": step(
        "write_cache", x, update, at, axis=axis, circular=mode == "circular"
    ),
    "EyeLike": lambda x, *, k=0, dtype=None: step("eye_like", x, k=k, to=dtype and dtype_name(dtype)),
    "Trilu": lambda x, k=None, *, upper=1: step("triu" if upper else "tril", x, k=k.item() if k else 0),
    "DepthToSpace": lambda x, *, blocksize, mode="DCR": step("depth_to_space", x, block=blocksize, order=mode.lower()),
    "SpaceToDepth": lambda x, *, blocksize, mode="DCR": step("space_to_depth", x, block=blocksize, order=mode.lower()),
    "Gather": lambda x, at, *, axis=0: step("gather", x, at, axis=axis, allow_negative=has_negative(at)),
    "GatherElements": lambda x, at, *, axis=0: step(
        "gather_elements", cut_to_indices(x, at, axis), at, axis=axis, allow_negative=has_negative(at)
    ),
    "GatherND": lambda x, at, *, batch_dims=0: step(
        "gather_nd", x, at, batch_dims=batch_dims, allow_negative=has_negative(at)
    ),
    "ScatterElements": moves.scatter_elements,
    "ScatterND": lambda x, at, updates, *, reduction="none": step(
        "scatter_nd", x, at, updates, reduction=reduction, allow_negative=has_negative(at)
    ),
    "OneHot": moves.one_hot,
    "NonZero": lambda x: step("stack", steps("nonzero", x)),
    # Sizes and constants, which are worked out here and never sent
    "Shape": lambda x, *, start=0, end=None: constant(x.shape[start:end], "int64"),
    "Size": lambda x: constant(x.array.size, "int64"),
    "ConstantOfShape": lambda shape, *, value=_ZERO: constant(value.item(), value.dtype.name, ints(shape)),
    "Range": lambda start, stop, delta: arange(start.item(), stop.item(), delta.item(), start.dtype),
    # What ONNX Runtime's optimiser leaves in a model that it saves
    "com.microsoft.Gelu": same("gelu"),
    "com.microsoft.BiasGelu": lambda x, bias: step("gelu", x + bias),
    "com.microsoft.FastGelu": lambda x, bias=None: step("gelu_tanh", x + bias if bias else x),
    "com.microsoft.QuickGelu": lambda x, *, alpha=_QUICK: x * step("sigmoid", x * alpha),
    "com.microsoft.SkipLayerNormalization": layers.skip_layer_norm,
    "com.microsoft.MatMulNBits": quantized.matmul_in_bits,
    "com.microsoft.GroupQueryAttention": group_query_attention,
    "SimplifiedLayerNormalization": layers.rms_norm,
    # And its quantiser
    "com.microsoft.QLinearAdd": quantized.between_pairs(same("add"), 2),
    "com.microsoft.QLinearMul": quantized.between_pairs(same("multiply"), 2),
    "com.microsoft.QLinearSigmoid": quantized.between_pairs(same("sigmoid")),
    "com.microsoft.QLinearLeakyRelu": quantized.between_pairs(_leaky_relu),
}
