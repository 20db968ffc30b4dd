"""Our references against a second reading of each op: the node cases that come with the onnx package.

ONNX's expected outputs are judged as a backend's would be, so no runtime takes part.
"""

import importlib
import pkgutil
from pathlib import Path

import numpy as np
import pytest

from opconform.errors import Location
from opconform.reference.op import catalogue
from opconform.results.records import Grade, Status
from opconform.suite.check import Check, CheckKind, Sample
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply
from opconform.worker.tensor import Tensor

onnx = pytest.importorskip("onnx")

# A translation takes a node's inputs and attributes, with ONNX's defaults. It returns our op, its inputs and its
# attributes, or None where we have no such op.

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
Reciprocal Relu Round Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Tan Tanh Add Equal Greater Less MatMul Pow Softmax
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


def node_cases():
    """A module makes its cases when it is imported. Only ours are: some of the others take many seconds."""
    package = importlib.import_module("onnx.backend.test.case.node")
    wanted = {op_type.lower() for op_type in TRANSLATIONS}
    for module in pkgutil.iter_modules(package.__path__):
        if module.name.replace("_", "") in wanted:
            with np.errstate(all="ignore"):
                importlib.import_module(f"{package.__name__}.{module.name}")
    return [case for case in package._NodeTestCases if "_expanded" not in case.name]


def as_check(case):
    """The check that asks what an ONNX case asks, or None."""
    [node], [(arrays, _)] = case.model.graph.node, case.data_sets
    given = iter(arrays)
    attrs = {attribute.name: onnx.helper.get_attribute_value(attribute) for attribute in node.attribute}
    attrs = {name: value.decode() if isinstance(value, bytes) else value for name, value in attrs.items()}
    translate = TRANSLATIONS.get(node.op_type)
    match = translate and translate(*(np.asarray(next(given)) if name else None for name in node.input), **attrs)
    if not match:
        return None
    op = catalogue()[match[0]]
    pairs = list(zip(op.inputs, match[1], strict=False))
    dtype = next(array.dtype.name for formal, array in pairs if formal.dtype("own") == "own")
    if dtype not in op.dtypes or any(array.dtype.name != formal.dtype(dtype) for formal, array in pairs):
        return None  # such as strings, or an integer power of a float
    sample = Sample({formal.name: array for formal, array in pairs}, match[2])
    return Check(op.name, case.name, dtype, CheckKind.FORWARD, lambda: [sample], Location(Path(__file__)))


def judge(check, output):
    return Trial(check).judge([Reply("ok", (Tensor.of(output),))], profile=Grade.CONFORMANT, target="onnx/graph/cpu")


@pytest.fixture(scope="module")
def matched():
    """Pairs of a check and the first output that ONNX expects."""
    pairs = [(as_check(case), np.asarray(case.data_sets[0][1][0])) for case in node_cases()]
    return [(check, output) for check, output in pairs if check]


def test_onnx_expects_what_our_references_do(matched):
    verdicts = {check: judge(check, output) for check, output in matched}
    assert {check.id: verdict for check, verdict in verdicts.items() if verdict.status.failed} == {}
    # The rest survive: ONNX fixes a few results that we leave open, such as a shift past the width.
    agreed = [check for check, verdict in verdicts.items() if verdict.status is Status.PASS]
    assert len(agreed) >= 500
    assert len({check.op for check in agreed}) >= 95


def test_another_output_would_disagree(matched):
    caught = set()
    for check, output in matched:
        other = np.asarray(~output if output.dtype.kind in "biu" else output + output + 1, output.dtype)
        if check.op not in caught and judge(check, other).status is Status.FAIL:
            caught.add(check.op)
    assert caught == {check.op for check, _ in matched}
