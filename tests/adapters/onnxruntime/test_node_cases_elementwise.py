"""ONNX's node cases for the elementwise ops, the losses, the reductions and the normalisations."""

import numpy as np

from opconform.reference.op import catalogue

EPSILON = float(np.float32(1e-5))  # ONNX holds float attributes as float32


def plain(op, arity=None):
    return lambda *inputs, **attrs: (op, inputs, attrs) if arity in (None, len(inputs)) else None


def reduction(op, on_bool=None):
    def translate(x, axes=(), *, keepdims=1, noop_with_empty_axes=0):
        axis = tuple(int(axis) for axis in axes) or (() if noop_with_empty_axes else None)
        return on_bool if x.dtype == bool else op, [x], {"axis": axis, "keepdims": bool(keepdims)}

    return translate


def index_of(op):
    return lambda x, *, axis=0, keepdims=1, select_last_index=0: (
        None if select_last_index else (op, [x], {"axis": axis, "keepdims": bool(keepdims)})
    )


def class_loss(op):
    def translate(x, labels, weight=None, *, reduction="mean", **attrs):
        matches = x.ndim == 2 and weight is None and attrs.keys() <= catalogue()[op].attrs.keys()
        return (op, [x, labels], {"reduction": reduction, **attrs}) if matches else None

    return translate


def along_axis(op):
    return lambda *inputs, axis=-1, epsilon=EPSILON: (op, inputs, {"axis": axis, "eps": epsilon})


def batch_norm(x, weight, bias, mean, variance, *, epsilon=EPSILON, training_mode=0):
    if training_mode:
        return "batch_norm_training", [x, weight, bias], {"eps": epsilon}
    return "batch_norm", [x, mean, variance, weight, bias], {"eps": epsilon}


def shrink(x, *, lambd=0.5, bias=0.0):
    op = {0.0: "hard_shrink", lambd: "soft_shrink"}.get(bias)
    return op and (op, [x], {"threshold": lambd})


def cumsum(x, axis, *, exclusive=0, reverse=0):
    return "cumsum", [x], {"axis": int(axis), "exclusive": bool(exclusive), "reverse": bool(reverse)}


SAME_NAME = """Abs Acos Acosh Asin Asinh Atan Atanh Ceil Cos Cosh Erf Exp Expm1 Floor IsNaN Log Log1p Mish Neg
Reciprocal Relu Round Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Tan Tanh Add Equal Greater Less MatMul Softmax
Where Elu Celu"""
TRANSLATIONS = {
    **{op_type: plain(op_type.lower()) for op_type in SAME_NAME.split()},
    **{op_type: plain(f"logical_{op_type.lower()}") for op_type in ("And", "Or", "Xor", "Not")},
    **{f"Bitwise{name}": plain(f"bitwise_{name.lower()}") for name in ("And", "Or", "Xor", "Not")},
    **{f"Reduce{name}": reduction(name.lower()) for name in ("Sum", "Mean", "Prod", "LogSumExp")},
    "ArgMax": index_of("argmax"),
    "ArgMin": index_of("argmin"),
    "BatchNormalization": batch_norm,
    "BitShift": lambda x, y, *, direction: (f"{direction.lower()}_shift", [x, y], {}),
    "Clip": lambda x, low=None, high=None: None if low is None or high is None else ("clip", [x, low, high], {}),
    "CumProd": lambda x, axis, **attrs: None if any(attrs.values()) else ("cumprod", [x], {"axis": int(axis)}),
    "CumSum": cumsum,
    "Div": lambda x, y: ("trunc_divide" if x.dtype.kind in "iu" else "divide", [x, y], {}),
    "Gelu": lambda x, *, approximate="none": ({"none": "gelu", "tanh": "gelu_tanh"}[approximate], [x], {}),
    "GreaterOrEqual": plain("greater_equal"),
    "GroupNormalization": lambda *inputs, num_groups, epsilon=EPSILON: (
        "group_norm",
        inputs,
        {"groups": num_groups, "eps": epsilon},
    ),
    "HardSwish": plain("hard_swish"),
    "InstanceNormalization": lambda *inputs, epsilon=EPSILON: ("instance_norm", inputs, {"eps": epsilon}),
    "IsInf": lambda x, **attrs: ("isinf", [x], {}) if all(attrs.values()) else None,
    "LRN": plain("local_response_norm"),
    "LayerNormalization": along_axis("layer_norm"),
    "LeakyRelu": plain("leaky_relu"),
    "LessOrEqual": plain("less_equal"),
    "LogCumSumExp": lambda x, *, axis=-1, **attrs: (
        None if any(attrs.values()) else ("logcumsumexp", [x], {"axis": axis})
    ),
    "LogSoftmax": plain("log_softmax"),
    "LpNormalization": lambda x, *, axis=-1, p=2: ("l2_normalize", [x], {"axis": axis}) if p == 2 else None,
    "Max": plain("maximum", arity=2),
    "Min": plain("minimum", arity=2),
    "Mod": lambda x, y, *, fmod=0: ("fmod" if fmod else "remainder", [x, y], {}),
    "Mul": plain("multiply"),
    "NegativeLogLikelihoodLoss": class_loss("nll_loss"),
    "Pow": lambda x, y: ("pow", [x, y], {}) if x.dtype == y.dtype else None,
    "RMSNormalization": along_axis("rms_norm"),
    "ReduceL1": reduction("l1_norm"),
    "ReduceL2": reduction("l2_norm"),
    "ReduceMax": reduction("max", on_bool="any"),
    "ReduceMin": reduction("min", on_bool="all"),
    "Selu": lambda x, **attrs: None if attrs else ("selu", [x], {}),
    "Shrink": shrink,
    "SoftmaxCrossEntropyLoss": class_loss("sparse_softmax_cross_entropy"),
    "Sub": plain("subtract"),
    "Swish": lambda x, *, alpha=1.0: ("silu", [x], {}) if alpha == 1 else None,
}


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check(TRANSLATIONS)
    assert len(agreed) >= 500
    assert len({check.op for check in agreed}) >= 95
