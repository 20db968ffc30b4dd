"""ONNX's node cases, for the ops of ours that the importer does not turn them into."""

import numpy as np
import pytest

from opconform.suite import draws


def arange(start, stop, step, *, stash_type=None):
    return "arange", [], {"start": start.item(), "stop": stop.item(), "step": step.item(), "dtype": start.dtype.name}


TRANSLATIONS = {
    "ConvInteger": lambda *inputs, pads=(0,) * 4: (
        "conv2d_int8",
        inputs,
        {"padding": (tuple(pads[::2]), tuple(pads[1::2]))},
    ),
    "GlobalAveragePool": lambda x: ("adaptive_avg_pool2d", [x], {"output_size": 1}),
    "LpNormalization": lambda x, *, axis=-1, p=2: ("l2_normalize", [x], {"axis": axis}) if p == 2 else None,
    "QLinearConv": lambda *inputs: ("qlinear_conv2d", inputs, {}),
    "QLinearMatMul": lambda *inputs: ("qlinear_matmul", inputs, {}) if inputs[1].dtype == np.float32 else None,
    "Range": arange,
    "RangeOp": None,  # the module that holds Range's cases
    "Unsqueeze": lambda x, axes: ("expand_dims", [x], {"axis": int(axes[0])}) if len(axes) == 1 else None,
}


def test_onnx_expects_what_our_references_do(cross_check):
    assert len({check.op for check in cross_check(TRANSLATIONS)}) == 7


def in_our_order(gates, weight, recurrence, bias=None):
    """`gates` says where ONNX has each of ours."""
    parameters = [weight[0], recurrence[0], *([] if bias is None else np.split(bias[0], 2))]
    return [np.concatenate([np.split(parameter, len(gates))[gate] for gate in gates]) for parameter in parameters]


def test_the_helper_behind_the_lstm_cases_agrees(bench):
    """The cases themselves state no c after one step, and give every gate the same weights."""
    helper = pytest.importorskip("onnx.backend.test.case.node.lstm").LSTMHelper
    shapes = [(1, 2, 5), (1, 2, 3), (1, 2, 3), (1, 12, 5), (1, 12, 3), (1, 24)]
    x, h, c, *parameters = (draws.uniform(seed, shape, -1, 1) for seed, shape in enumerate(shapes))
    _, new_h, new_c = helper(X=x, initial_h=h, initial_c=c, **dict(zip("WRB", parameters, strict=True))).step()
    named = zip(("x_weight", "h_weight", "x_bias", "h_bias"), in_our_order((0, 2, 3, 1), *parameters), strict=True)
    trial = bench("lstm_cell", "float64", x=x[0], h=h[0], c=c[0], **dict(named))
    assert (trial.outcome(new_h[0], new_c[0]), trial.outcome(new_c[0], new_h[0])) == ("pass", "wrong")
