"""An input's allowance opens a result where it reaches across a jump, and nowhere else."""

import numpy as np
import pytest

from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import Bounded, evaluate
from opconform.reference.op import Undefined, catalogue


def near(*values, error=0.01):
    """Its allowance is 0.04."""
    return Bounded("float32", np.array(values, float), np.full(len(values), error))


def exactly(*values):
    return near(*values, error=0.0)


def known(dtype, *values):
    """None is open."""
    error = np.array([np.nan if it is None else 0.0 for it in values])
    return Bounded(dtype, np.array([it or 0 for it in values], float if dtype == "float32" else dtype), error)


def step(name, *inputs, cotangents=(), **attrs):
    op, dtype = catalogue()[name], inputs[name == "where"].dtype
    named = {declared.name: x for declared, x in zip(op.inputs, inputs, strict=False)}
    return evaluate(op, named, attrs, cotangents, Setting(dtype, precision_of(dtype), len(cotangents), is_step=True))


def opened(result):
    return "".join("o" if unknown else "." for unknown in np.isnan(result.error).flat)


@pytest.mark.parametrize(
    ("name", "inputs", "attrs", "due"),
    [
        ("floor", [near(0.95, 0.97, 1, 1.03, 1.05)], {}, ".ooo."),
        ("floor", [exactly(0.999, 1)], {}, ".."),
        ("trunc", [near(0, 1)], {}, ".o"),
        ("round", [near(1, 1.47, 1.55)], {}, ".o."),
        ("sign", [near(-0.05, 0.03)], {}, ".o"),
        ("isnan", [known("float32", None, np.nan, 1)], {}, "o.."),
        ("cast", [near(0, 0.97, 1.05)], {"to": "int32"}, ".o."),
        ("cast", [near(0.03, 0.05)], {"to": "bool"}, "o."),
        ("less", [near(1, 1, np.inf), near(1.07, 1.09, np.inf)], {}, "o.."),
        ("equal", [exactly(1, 1), exactly(1, 2)], {}, ".."),
        ("logical_and", [known("bool", None, None), known("bool", True, False)], {}, "o."),
        ("logical_or", [known("bool", None, None), known("bool", True, False)], {}, ".o"),
        ("any", [known("bool", None, True)], {}, "."),
        ("all", [known("bool", None, True)], {}, "o"),
        ("bitwise_xor", [known("int32", None, 1), known("int32", 3, 3)], {}, "o."),
        ("where", [known("bool", True, False), known("float32", None, None), exactly(1, 1)], {}, "o."),
        ("hard_shrink", [near(0.45, -0.47, 0.55)], {}, ".o."),
        ("copysign", [exactly(1, 1), near(0.03, -0.05)], {}, "o."),
        ("remainder", [near(1.95, 2.03), exactly(2, 2)], {}, ".o"),
        ("floor_divide", [near(1.95, 2.03), exactly(2, 2)], {}, ".o"),
        ("sqrt", [near(-0.05, -0.03, 0.03, 0.05)], {}, ".oo."),
        ("acos", [near(0.95, 0.97, 1.03, 1.05)], {}, ".oo."),
        ("tan", [near(1.5, 1.56)], {}, ".o"),
        ("pow", [near(0, 0.01, 0, 0), exactly(2, 3, 0.5, -1)], {}, "..oo"),
        ("softmax", [near(0, 1, -3e38, error=0.5)], {}, "..."),
        ("logsumexp", [near(0, 1, -3e38, error=0.5)], {}, "."),
        ("argmax", [near(1, 1.01, 2)], {}, "."),
        ("argmax", [near(1, 1.93, 2)], {}, "o"),
        ("sort", [near(3, 1, 1.01)], {}, "..."),
        ("argsort", [near(3, 1, 1.07)], {}, "oo."),
        ("top_k", [near(3, 1, 1.07, 2)], {"k": 3}, "..o"),
        ("searchsorted", [exactly(1, 2), near(1.03, 1.05)], {}, "o."),
        ("one_hot", [known("int64", None, 1)], {"depth": 2}, "oo.."),
        ("gather", [exactly(1, 2), known("int64", None, 1)], {}, "o."),
    ],
)
def test_what_is_open(name, inputs, attrs, due):
    assert opened(step(name, *inputs, **attrs)[-1]) == due


def test_the_gradient_of_a_maximum_is_open_for_its_rivals_alone():
    cotangent = np.ones((), np.float32)
    assert opened(step("max", near(1, 1.93, 2), cotangents=[cotangent])[0]) == ".oo"
    assert opened(step("max", near(1, 1.01, 2), cotangents=[cotangent])[0]) == "..."


def test_the_gradient_of_a_square_is_judged_at_zero():
    assert opened(step("pow", near(0, -0.01), exactly(2, 2), cotangents=[np.ones(2, np.float32)])[0]) == ".."


@pytest.mark.parametrize(("name", "clear", "doubtful"), [("nonzero", 0.05, 0.03), ("unique", 1.09, 1.07)])
def test_a_shape_that_is_in_doubt_is_undefined(name, clear, doubtful):
    assert step(name, near(1, clear))[0].value.shape == (2,)
    with pytest.raises(Undefined):
        step(name, near(1, doubtful))
