"""ATen's operators in terms of ours, one on a line. An entry takes a node's arguments as its schema has them.

A name stands for all its overloads that have no line of their own, and for its in-place form. Dtypes come as names.
"""

from __future__ import annotations

import math
import operator
from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX
from opconform.model.formulas import (
    END,
    clamped,
    cut,
    cut_to_indices,
    flattened,
    pieces,
    scaled,
    select,
    spread,
    with_classes,
)
from opconform.model.source import Entry
from opconform.model.torch_format import kernels, layers, moves
from opconform.model.torch_format.promotion import as_dtype, promoted, promoting
from opconform.model.tracing import Wire, arange, constant, require, same, step, steps
from opconform.reference.ops.activation import SELU_ALPHA, SELU_SCALE

_REDUCTIONS = ("none", "mean", "sum")


def entry_for(op: str) -> Entry | None:
    if " " in op:  # it has an argument of a kind that we do not read
        return None
    namespace, _, rest = op.partition(".")
    name, _, overload = rest.partition(".")
    if namespace != "aten":
        return OTHERS.get(op) or OTHERS.get(f"{namespace}.{name}")
    name = name.replace("__i", "__") if name.endswith("__") else name.removesuffix("_").removesuffix("_copy")
    return OPS.get(f"{name}.{overload}") or OPS.get(name)


def _divide(x: Any, y: Any, *, rounding_mode: str | None = None) -> Wire:
    return step(f"{rounding_mode}_divide" if rounding_mode else "divide", *promoted(x, y, to_float=not rounding_mode))


def _add(x: Any, y: Any, alpha: float = 1) -> Wire:
    return promoting("add", on_booleans="logical_or")(x, scaled(y, alpha))


def _subtract(x: Any, y: Any, alpha: float = 1) -> Wire:
    return step("subtract", *promoted(x, scaled(y, alpha)))


def _logical(op: str) -> Entry:
    return lambda *xs: step(op, *(as_dtype(x, "bool") for x in xs))


def _axes(dim: Any) -> Any:
    """torch reads an empty list as all axes."""
    return None if dim == [] else dim


def _reduction(op: str) -> Entry:
    def entry(x: Wire, dim: Any = None, keepdim: bool = False, *, dtype: str | None = None) -> Wire:
        x = x.cast(dtype or ("int64" if op in ("sum", "prod") and not x.is_float else x.dtype))
        return step(op, x.cast("bool") if op in ("all", "any") else x, axis=_axes(dim), keepdims=keepdim)

    return entry


def _scan(op: str) -> Entry:
    return lambda x, dim, *, dtype=None: step(op, x.cast(dtype or (x.dtype if x.is_float else "int64")), axis=dim)


def _spread_of(op: str) -> Entry:
    def entry(x: Wire, dim: Any = None, *, correction: int | None = None, keepdim: bool = False) -> Wire:
        return step(op, x, axis=_axes(dim), keepdims=keepdim, correction=1 if correction is None else correction)

    return entry


def _with_index(op: str) -> Entry:
    return lambda x, dim, keepdim=False: [step(it, x, axis=dim, keepdims=keepdim) for it in (op, f"arg{op}")]


def _norm(x: Wire, order: float = 2, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Wire:
    return step(f"l{order:g}_norm", x.cast(dtype or x.dtype), axis=_axes(dim), keepdims=keepdim)


def _softmax(op: str) -> Entry:
    """The third argument is a dtype, or whether to give float32."""
    return lambda x, dim, to=None: step(op, x.cast("float32" if to is True else to or x.dtype), axis=dim)


def _is_plain_softplus(x: Wire, beta: float, threshold: float) -> bool:
    return beta == 1 and threshold >= (40 if x.dtype == "float64" else 20)


def _softplus(x: Wire, beta: float = 1, threshold: float = 20) -> Wire:
    attrs = {} if _is_plain_softplus(x, beta, threshold) else {"beta": float(beta), "threshold": float(threshold)}
    return step("softplus", x, **attrs)


def _softplus_backward(dy: Wire, x: Wire, beta: float, threshold: float) -> Wire:
    require(_is_plain_softplus(x, beta, threshold), "for a beta of 1 and a high threshold")
    return step("softplus_grad", x, dy)


def _prelu(x: Wire, slope: Wire) -> Wire:
    if x.ndim > 1 and slope.shape == x.shape[1:2]:
        return step("prelu", x, slope)
    return step("prelu", x, slope if x.ndim else slope.reshape(()), broadcast=True)


def _threshold_backward(dy: Wire, x: Wire, threshold: float) -> Wire:
    require(threshold == 0, "for a threshold of 0")
    return step("relu_grad", x, dy)


def _elu_backward(dy: Wire, alpha: float, scale: float, input_scale: float, is_result: bool, y: Wire) -> Wire:
    op = {(1, 1): "elu_grad", (SELU_ALPHA, SELU_SCALE): "selu_grad"}.get((alpha, scale), "")
    require(op and is_result and input_scale == 1, "for the result of a plain elu or selu")
    return step(op, y, dy)


def _conjugated(x: Wire) -> Wire:
    return step("conj", x) if x.dtype in COMPLEX else x


def _loss(op: str) -> Entry:
    return lambda x, y, reduction=1: step(op, x, y, reduction=_REDUCTIONS[reduction])


def _nll_loss(x: Wire, labels: Wire, weight: Any = None, reduction: int = 1, ignored: int = -100) -> Wire:
    return step(
        "nll_loss", x, labels, weight, **with_classes(x, reduction=_REDUCTIONS[reduction], ignore_index=ignored)
    )


def _cross_entropy(x: Wire, labels: Wire, weight: Any = None, reduction: int = 1, ignored: int = -100) -> Any:
    if labels.is_float:
        return step("softmax_cross_entropy", x, labels, weight, **with_classes(x, reduction=_REDUCTIONS[reduction]))
    return _nll_loss(step("log_softmax", x, axis=min(x.ndim - 1, 1)), labels, weight, reduction, ignored)


def _sort(x: Wire, dim: int = -1, descending: bool = False, *, stable: bool | None = False) -> list[Wire]:
    return [step("sort", x, axis=dim, descending=descending), _argsort(x, dim, descending, stable=stable)]


def _argsort(x: Wire, dim: int = -1, descending: bool = False, *, stable: bool | None = False) -> Wire:
    return step("argsort", x, axis=dim, descending=descending, stable=bool(stable))


def _unique(x: Wire, ordered: bool = True, inverse: bool = False, counts: bool = False) -> list[Wire | None]:
    values, places, numbers = steps("unique", x, counts=True)
    return [values, places if inverse else None, numbers if counts else None]


def _fourier(op: str) -> Entry:
    return lambda x, n=None, dim=-1, norm=None: step(op, x, n=n, axis=dim, norm=norm or "backward")


def _dropout(x: Wire, p: float, train: bool) -> Wire:
    require(not (train and p), "in inference")
    return x


def _filled(shape: Any, value: Any, dtype: str | None, default: str = "float32") -> Wire:
    return constant(value, dtype or default, shape)


def _arange(*numbers: Any, dtype: str | None = None, **where: Any) -> Wire:
    start, stop, delta = (0, *numbers, 1) if len(numbers) == 1 else (*numbers, 1)[:3]
    return arange(start, stop, delta, dtype or promoted(*numbers)[0].dtype)


_OF_FLOATS = """sqrt rsqrt reciprocal exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh
asinh acosh atanh sinc erf erfc erfinv lgamma digamma logit sigmoid atan2 hypot copysign logaddexp xlogy"""
_PLAIN = """abs neg sign square floor ceil round trunc isnan isinf isfinite relu relu6 selu silu mish log_sigmoid
matmul linear outer maximum minimum floor_divide remainder fmod pow lerp angle real imag"""

OPS: dict[str, Entry] = {
    **{name: promoting(name, to_float=True) for name in _OF_FLOATS.split()},
    **{name: promoting(name) for name in _PLAIN.split()},
    # Arithmetic and logic
    "add": _add,
    "sub": _subtract,
    "subtract": _subtract,
    "rsub": lambda x, y, alpha=1: _subtract(y, x, alpha),
    "mul": promoting("multiply", on_booleans="logical_and"),
    "multiply": promoting("multiply", on_booleans="logical_and"),
    "div": _divide,
    "divide": _divide,
    "true_divide": _divide,
    "_conj": same("conj"),
    "max.other": promoting("maximum"),
    "min.other": promoting("minimum"),
    "clamp": lambda x, low=None, high=None: clamped(*promoted(x, low, high)),
    "clamp_min": promoting("maximum"),
    "clamp_max": promoting("minimum"),
    "where": lambda condition, x, y: step("where", condition, *promoted(x, y)),
    "masked_fill": lambda x, mask, value: step("where", mask, as_dtype(value, x.dtype), x),
    "nan_to_num": lambda x, nan=None, high=None, low=None: step(
        "nan_to_num", x, nan=nan or 0.0, posinf=high, neginf=low
    ),
    "eq": promoting("equal"),
    "ne": promoting("not_equal"),
    "lt": promoting("less"),
    "le": promoting("less_equal"),
    "gt": promoting("greater"),
    "ge": promoting("greater_equal"),
    **{f"logical_{name}": _logical(f"logical_{name}") for name in ("and", "or", "xor", "not")},
    **{
        spelling.format(name): promoting(f"bitwise_{name}", on_booleans=f"logical_{name}")
        for name in ("and", "or", "xor", "not")
        for spelling in ("bitwise_{}", "__{}__")
    },
    "bitwise_left_shift": promoting("left_shift"),
    "bitwise_right_shift": promoting("right_shift"),
    # Activations and losses
    "gelu": lambda x, *, approximate="none": step("gelu_tanh" if approximate == "tanh" else "gelu", x),
    "leaky_relu": lambda x, slope=0.01: step("leaky_relu", x, alpha=slope),
    "elu": lambda x, alpha=1.0: step("elu", x, alpha=alpha),
    "celu": lambda x, alpha=1.0: step("celu", x, alpha=alpha),
    "hardsigmoid": same("hard_sigmoid"),
    "hardswish": same("hard_swish"),
    "hardtanh": lambda x, low=-1.0, high=1.0: step("hard_tanh", x, min=low, max=high),
    "hardshrink": lambda x, threshold=0.5: step("hard_shrink", x, threshold=threshold),
    "softshrink": lambda x, threshold=0.5: step("soft_shrink", x, threshold=threshold),
    "threshold": lambda x, threshold, value: step("where", step("less_equal", x, threshold), value, x),
    "softplus": _softplus,
    "prelu": _prelu,
    "glu": lambda x, dim=-1: step("glu", x, axis=dim),
    **dict.fromkeys(("softmax", "_softmax"), _softmax("softmax")),
    **dict.fromkeys(("log_softmax", "_log_softmax"), _softmax("log_softmax")),
    "mse_loss": _loss("mse_loss"),
    "l1_loss": _loss("l1_loss"),
    "kl_div": _loss("kl_div"),
    "huber_loss": lambda x, y, reduction=1, delta=1.0: step(
        "huber_loss", x, y, delta=delta, reduction=_REDUCTIONS[reduction]
    ),
    "nll_loss_nd": _nll_loss,
    "cross_entropy_loss": _cross_entropy,
    "binary_cross_entropy": lambda x, y, weight=None, reduction=1: step(
        "binary_cross_entropy", x, y, weight, reduction=_REDUCTIONS[reduction]
    ),
    "binary_cross_entropy_with_logits": lambda x, y, weight=None, positive=None, reduction=1: step(
        "binary_cross_entropy_with_logits", x, y, weight, positive, reduction=_REDUCTIONS[reduction]
    ),
    "cosine_similarity": lambda x, y, dim=1, eps=1e-8: step("cosine_similarity", x, y, axis=dim, eps=eps),
    # Derivatives
    "threshold_backward": _threshold_backward,
    "elu_backward": _elu_backward,
    "gelu_backward": lambda dy, x: step("gelu_grad", x, dy),
    "softplus_backward": _softplus_backward,
    "sigmoid_backward": lambda dy, y: step("sigmoid_grad", _conjugated(y), dy),
    "tanh_backward": lambda dy, y: step("tanh_grad", _conjugated(y), dy),
    "_softmax_backward_data": lambda dy, y, dim, dtype: step("softmax_grad", y, dy, axis=dim).cast(dtype),
    "_log_softmax_backward_data": lambda dy, y, dim, dtype: step("log_softmax_grad", y, dy, axis=dim).cast(dtype),
    # Reductions, scans and sorting
    **{name: _reduction(name) for name in ("sum", "mean", "prod", "max", "min", "all", "any", "logsumexp")},
    "amax": _reduction("max"),
    "amin": _reduction("min"),
    "argmax": _reduction("argmax"),
    "argmin": _reduction("argmin"),
    "max.dim": _with_index("max"),
    "min.dim": _with_index("min"),
    "var.correction": _spread_of("var"),
    "std.correction": _spread_of("std"),
    "std_mean.correction": lambda x, dim=None, *, correction=None, keepdim=False: [
        _spread_of("std")(x, dim, correction=correction, keepdim=keepdim),
        _reduction("mean")(x, dim, keepdim),
    ],
    "var.dim": lambda x, dim, unbiased=True, keep=False: _spread_of("var")(x, dim, correction=+unbiased, keepdim=keep),
    "std.dim": lambda x, dim, unbiased=True, keep=False: _spread_of("std")(x, dim, correction=+unbiased, keepdim=keep),
    "linalg_vector_norm": _norm,
    "cumsum": _scan("cumsum"),
    "cumprod": _scan("cumprod"),
    "logcumsumexp": _scan("logcumsumexp"),
    "topk": lambda x, k, dim=-1, largest=True: steps("top_k", x, k=k, axis=dim, largest=largest),
    "sort": _sort,
    "argsort": _argsort,
    "searchsorted.Tensor": lambda x, y, *, right=False, side=None: step(
        "searchsorted", x, y, side="right" if right else side or "left"
    ),
    "_unique2": _unique,
    # Linear algebra and transforms
    "trace": lambda x: step("trace", x if x.is_float else x.cast("int64")),
    "linalg_det": same("det"),
    "linalg_inv": same("inv"),
    "linalg_solve": lambda x, y: step("solve", x, y),
    "linalg_solve_triangular": lambda x, y, *, upper, unitriangular=False: step(
        "triangular_solve", x, y, upper=upper, unit_diagonal=unitriangular
    ),
    "linalg_cholesky": lambda x, *, upper=False: step("cholesky", x, upper=upper),
    "linalg_qr": lambda x, mode="reduced": steps("qr", x, mode=mode),
    "linalg_eigh": lambda x: steps("eigh", x),
    "linalg_svd": lambda x, full=True: steps("svd", x, full_matrices=full),
    **{f"fft_{name}": _fourier(name) for name in ("fft", "ifft", "rfft", "irfft")},
    # Layers
    "mm": same("matmul"),
    "bmm": same("matmul"),
    "addmm": lambda bias, x, y, *, beta=1, alpha=1: step("addmm", x, y, bias, alpha=alpha, beta=beta),
    "baddbmm": lambda bias, x, y, *, beta=1, alpha=1: scaled(x @ y, alpha) + scaled(bias, beta),
    "einsum": lambda equation, xs, *, path=None: step("einsum", xs, equation=equation),
    "_int_mm": same("matmul_int8"),
    **dict.fromkeys(("conv1d", "conv2d", "conv3d"), layers.conv),
    **dict.fromkeys(("conv_transpose1d", "conv_transpose2d", "conv_transpose3d"), layers.conv_transpose),
    "convolution": layers.convolution,
    **{f"max_pool{rank}d{more}": layers.max_pool(rank) for rank in (1, 2, 3) for more in ("", "_with_indices")},
    **{f"avg_pool{rank}d": layers.avg_pool(rank) for rank in (1, 2, 3)},
    **{f"{under}adaptive_avg_pool{rank}d": layers.adaptive_avg_pool(rank) for rank in (1, 2, 3) for under in ("", "_")},
    "layer_norm": layers.layer_norm,
    "native_layer_norm": layers.layer_norm,
    "rms_norm": layers.rms_norm,
    "batch_norm": layers.batch_norm,
    "_native_batch_norm_legit_no_training": lambda x, w, bias, mean, variance, momentum, eps: layers.batch_norm(
        x, w, bias, mean, variance, False, momentum, eps
    ),
    "group_norm": layers.group_norm,
    "native_group_norm": lambda x, w, bias, n, c, area, groups, eps: layers.group_norm(x, groups, w, bias, eps),
    "instance_norm": layers.instance_norm,
    "scaled_dot_product_attention": layers.attention,
    "embedding": lambda w, at, padding=-1, by_frequency=False, sparse=False: step("embedding", w, at),
    "lstm_cell": lambda x, state, *parameters: steps("lstm_cell", x, *state, *parameters),
    "gru_cell": same("gru_cell"),
    **kernels.OPS,
    **{f"upsample_nearest{rank}d.vec": layers.nearest("asymmetric", "floor") for rank in (1, 2, 3)},
    **{f"_upsample_nearest_exact{rank}d.vec": layers.nearest("half_pixel", "half_up") for rank in (1, 2, 3)},
    **{f"upsample_{name}.vec": layers.filtered("linear") for name in ("linear1d", "bilinear2d", "trilinear3d")},
    "upsample_bicubic2d.vec": layers.filtered("cubic"),
    "_upsample_bilinear2d_aa.vec": layers.filtered("linear", antialias=True),
    "_upsample_bicubic2d_aa.vec": layers.filtered("cubic", antialias=True, coefficient=-0.5, exclude_outside=True),
    "grid_sampler": layers.grid_sample,
    "im2col": lambda x, kernel, dilation, padding, stride: step(
        "im2col", x, kernel_size=kernel, stride=stride, padding=padding, dilation=dilation, batched=x.ndim == 4
    ),
    "col2im": lambda x, size, kernel, dilation, padding, stride: step(
        "col2im",
        x,
        output_size=size,
        kernel_size=kernel,
        stride=stride,
        padding=padding,
        dilation=dilation,
        batched=x.ndim == 3,
    ),
    # Moving elements
    **dict.fromkeys(("alias", "clone", "contiguous", "detach", "lift_fresh"), lambda x, *, memory_format=None: x),
    **dict.fromkeys(("dropout", "feature_dropout"), _dropout),
    **dict.fromkeys(("to", "_to", "type_as"), moves.to),
    **dict.fromkeys(("reshape", "view.default", "_unsafe_view"), lambda x, shape: step("reshape", x, shape=shape)),
    **dict.fromkeys(("view_as", "reshape_as"), lambda x, other: x.reshape(other.shape)),
    "flatten.using_ints": lambda x, first=0, last=-1: flattened(x, first, last),
    "unflatten.int": lambda x, dim, sizes: x.reshape((*x.shape[:dim], *sizes, *x.shape[dim % x.ndim + 1 :])),
    "squeeze": moves.squeeze,
    "unsqueeze": lambda x, dim: step("expand_dims", x, axis=dim),
    "permute": lambda x, dims: step("transpose", x, axes=dims),
    "transpose": moves.transpose,
    "mT": lambda x: moves.transpose(x, -2, -1),
    **dict.fromkeys(("t", "numpy_T"), same("transpose")),
    "movedim.int": moves.movedim,
    **dict.fromkeys(("expand", "broadcast_to"), moves.expand),
    "expand_as": lambda x, other: spread(x, other.shape),
    "copy": lambda x, source, non_blocking=False: spread(source.cast(x.dtype), x.shape),
    "fill": moves.fill,
    "masked_scatter": same("masked_scatter"),
    "view.dtype": lambda x, dtype: step("bitcast", x, to=dtype),
    **dict.fromkeys(("repeat", "tile"), lambda x, counts: step("tile", x, repetitions=counts)),
    **dict.fromkeys(("cat", "concat"), moves.cat),
    "stack": lambda xs, dim=0: step("stack", promoted(*xs), axis=dim),
    "split.Tensor": lambda x, size, dim=0: steps("split", x, parts=pieces(x.shape[dim], size), axis=dim),
    **dict.fromkeys(
        ("split.sizes", "split_with_sizes"), lambda x, sizes, dim=0: steps("split", x, parts=sizes, axis=dim)
    ),
    "chunk": lambda x, n, dim=0: steps("split", x, parts=pieces(x.shape[dim], -(-x.shape[dim] // n)), axis=dim),
    "unbind": lambda x, dim=0: [select(x, dim, at) for at in range(x.shape[dim])],
    "slice": lambda x, dim=0, start=None, end=None, stride=1: cut(
        x, dim, start or 0, END if end is None else end, stride
    ),
    "narrow.default": lambda x, dim, start, length: cut(x, dim, start, start + length or END * (start < 0)),
    "select": select,
    "slice_scatter": moves.slice_scatter,
    "select_scatter": moves.select_scatter,
    "tensor_split.sections": moves.tensor_split,
    "broadcast_tensors": lambda xs: [spread(x, np.broadcast_shapes(*(it.shape for it in xs))) for x in xs],
    "flip": lambda x, dims: step("flip", x, axis=dims),
    "roll": lambda x, shifts, dims=(): step("roll", x, shift=shifts, axis=dims or None),
    "pad": moves.pad,
    "constant_pad_nd": lambda x, widths, value=0: moves.pad(x, widths, "constant", value),
    "tril": lambda x, k=0: step("tril", x, k=k),
    "triu": lambda x, k=0: step("triu", x, k=k),
    "diagonal": lambda x, offset=0, first=0, second=1: step("diagonal", x, offset=offset, axes=(first, second)),
    "pixel_shuffle": lambda x, block: step("depth_to_space", x, block=block, order="crd"),
    "pixel_unshuffle": lambda x, block: step("space_to_depth", x, block=block, order="crd"),
    "index.Tensor": moves.index,
    "index_put": moves.index_put,
    "index_add": moves.index_add,
    "take_along_dim": moves.take_along_dim,
    "nonzero": lambda x: step("stack", steps("nonzero", x), axis=1),
    "nonzero_numpy": lambda x: steps("nonzero", x),
    "index_select": lambda x, dim, at: step("gather", x, at.reshape((at.array.size,)), axis=dim),
    "gather": lambda x, dim, at, *, sparse_grad=False: step(
        "gather_elements", cut_to_indices(x, at, dim), at, axis=dim
    ),
    "scatter.src": lambda x, dim, at, updates: step("scatter_elements", x, at, updates, axis=dim),
    "scatter_add": lambda x, dim, at, updates: step("scatter_add", x, at, updates, axis=dim),
    "scatter_reduce.two": moves.scatter_reduce,
    "index.default": moves.index_copy,  # `entry_for` takes the `_copy` off
    "one_hot": lambda at, depth: step("one_hot", at, depth=depth, dtype="int64"),
    # Sizes and constants, which are worked out here and never sent. `where` says on which device they are.
    "sym_size": lambda x, dim: x.shape[dim],
    "sym_numel": lambda x: x.array.size,
    **dict.fromkeys(("item", "_local_scalar_dense"), lambda x: x.item()),
    "arange": _arange,
    "scalar_tensor": lambda value, *, dtype=None, **where: _filled((), value, dtype),
    "full": lambda shape, value, *, dtype=None, **where: _filled(shape, value, dtype, promoted(value)[0].dtype),
    "zeros": lambda shape, *, dtype=None, **where: _filled(shape, 0, dtype),
    "ones": lambda shape, *, dtype=None, **where: _filled(shape, 1, dtype),
    "eye": lambda n, m=None, *, dtype=None, **where: constant(np.eye(n, m), dtype or "float32"),
    "full_like": lambda x, value, *, dtype=None, **where: _filled(x.shape, value, dtype, x.dtype),
    "zeros_like": lambda x, *, dtype=None, **where: _filled(x.shape, 0, dtype, x.dtype),
    "ones_like": lambda x, *, dtype=None, **where: _filled(x.shape, 1, dtype, x.dtype),
    "new_full": lambda x, shape, value, *, dtype=None, **where: _filled(shape, value, dtype, x.dtype),
    "new_zeros": lambda x, shape, *, dtype=None, **where: _filled(shape, 0, dtype, x.dtype),
    "new_ones": lambda x, shape, *, dtype=None, **where: _filled(shape, 1, dtype, x.dtype),
}

OTHERS: dict[str, Entry] = {
    **{
        f"_operator.{name}": getattr(operator, name)
        for name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "neg", "eq", "ne", "lt", "le", "gt", "ge")
    },
    "torch.sym_max": lambda x, y: max(x, y),
    "torch.sym_min": lambda x, y: min(x, y),
    "torch.sym_float": lambda x: float(x),
    "math.trunc": math.trunc,
    "prims.convert_element_type": lambda x, dtype: x.cast(dtype),
    "quantized_decomposed.quantize_per_tensor": layers.quantize,
    "quantized_decomposed.dequantize_per_tensor": layers.dequantize,
    "quantized_decomposed.quantize_per_channel": lambda x, scale, zero, axis, *rest: layers.quantize(
        x, scale, zero, *rest, axis=axis
    ),
    "quantized_decomposed.dequantize_per_channel": lambda x, scale, zero, axis, *rest, **to: layers.dequantize(
        x, scale, zero, *rest, axis=axis, **to
    ),
}
