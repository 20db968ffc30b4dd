"""The shape ops against formulas that say where each element of the result comes from."""

import numpy as np
import pytest

from opconform.dtypes import FLOATS, float_format, narrow
from opconform.errors import InputError
from opconform.suite import draws


def built(shape, element):
    result = np.empty(shape, object)
    for index in np.ndindex(*shape):
        result[index] = element(*index)
    return result


def mirrored(at, size):
    return -at if at < 0 else 2 * (size - 1) - at if at >= size else at


def padded(source):
    return lambda x: built((2, 7), lambda i, j: x[i, source(j - 2, 4)])


CUBE, WIDE, DEEP, FLAT = (2, 3, 2), (2, 4), (1, 8, 1, 2), (1, 2, 2, 4)
PADDING = {"widths": ((0, 0), (2, 1))}
# For each op: its formula, its inputs' shapes and its attributes, once or more.
OPS = {
    "reshape": [(lambda x: built((4, 2), lambda i, j: x[divmod(2 * i + j, 4)]), [WIDE], {"shape": (-1, 2)})],
    "transpose": [(lambda x: built((2, 2, 3), lambda i, j, k: x[j, k, i]), [CUBE], {"axes": (-1, 0, 1)})],
    "squeeze": [(lambda x: built((1, 3), lambda i, j: x[i, 0, j]), [(1, 1, 3)], {"axis": -2})],
    "expand_dims": [(lambda x: built((2, 1, 4), lambda i, j, k: x[i, k]), [WIDE], {"axis": -2})],
    "broadcast_to": [(lambda x: built((2, 3, 2), lambda i, j, k: x[j, 0]), [(3, 1)], {"shape": CUBE})],
    "concat": [
        (lambda a, b: built((2, 5), lambda i, j: a[i, j] if j < 1 else b[i, j - 1]), [(2, 1), WIDE], {"axis": -1})
    ],
    "stack": [(lambda *xs: built((2, 2, 4), lambda i, j, k: xs[j][i, k]), [WIDE, WIDE], {"axis": -2})],
    "split": [
        (
            lambda x: (built((2, 1), lambda i, j: x[i, j]), built((2, 3), lambda i, j: x[i, j + 1])),
            [WIDE],
            {"parts": (1, 3), "axis": 1},
        )
    ],
    "slice": [
        (
            lambda x: built((1, 2), lambda i, j: x[1 + i, 3 - 2 * j]),
            [WIDE],
            {"starts": (9, -1), "stops": (-9, 9), "steps": (-2, 1), "axes": (-1, 0)},
        )
    ],
    "update_slice": [
        (
            lambda x, update: built(WIDE, lambda i, j: update[(3 - j) // 2] if j % 2 else x[i, j]),
            [WIDE, (2,)],
            {"starts": (-1,), "stops": (-9,), "steps": (-2,), "axes": (1,)},
        )
    ],
    "flip": [(lambda x: built(CUBE, lambda i, j, k: x[1 - i, 2 - j, k]), [CUBE], {"axis": (0, -2)})],
    "roll": [
        (lambda x: built(WIDE, lambda i, j: x[i, (j - 5) % 4]), [WIDE], {"shift": 5, "axis": -1}),
        (lambda x: built(WIDE, lambda i, j: x[divmod((4 * i + j + 3) % 8, 4)]), [WIDE], {"shift": -3}),
    ],
    "tile": [(lambda x: built((2, 6), lambda i, j: x[j % 2]), [(2,)], {"repetitions": (2, 3)})],
    "pad": [
        (padded(mirrored), [WIDE], {**PADDING, "mode": "reflect"}),
        (padded(lambda at, size: min(max(at, 0), size - 1)), [WIDE], {**PADDING, "mode": "edge"}),
        (padded(lambda at, size: at % size), [WIDE], {**PADDING, "mode": "wrap"}),
        (
            lambda x: built((3, 3), lambda i, j: x[i - 1, j + 1] if i else 0.5),
            [WIDE],
            {"widths": ((1, 0), (-1, 0)), "value": 0.5},
        ),
    ],
    "tril": [(lambda x: built(WIDE, lambda i, j: x[i, j] if j <= i + 1 else 0), [WIDE], {"k": 1})],
    "triu": [(lambda x: built(CUBE, lambda b, i, j: x[b, i, j] if j >= i - 1 else 0), [CUBE], {"k": -1})],
    "diagonal": [(lambda x: built((2, 2), lambda b, i: x[b, i + 1, i]), [CUBE], {"offset": 1, "axes": (2, 1)})],
    "depth_to_space": [
        (lambda x: built(FLAT, lambda n, c, h, w: x[n, (2 * h + w % 2) * 2 + c, 0, w // 2]), [DEEP], {"block": 2}),
        (
            lambda x: built(FLAT, lambda n, c, h, w: x[n, 4 * c + 2 * h + w % 2, 0, w // 2]),
            [DEEP],
            {"block": 2, "order": "crd"},
        ),
    ],
    "space_to_depth": [
        (lambda x: built(DEEP, lambda n, c, h, w: x[n, c % 2, c // 4, 2 * w + c // 2 % 2]), [FLAT], {"block": 2}),
        (
            lambda x: built(DEEP, lambda n, c, h, w: x[n, c // 4, c // 2 % 2, 2 * w + c % 2]),
            [FLAT],
            {"block": 2, "order": "crd"},
        ),
    ],
}


@pytest.mark.parametrize(("op", "row"), [(op, row) for op, rows in OPS.items() for row in rows])
def test_values_and_both_derivatives(audit, op, row):
    formula, shapes, attrs = row
    inputs = [draws.uniform(at, shape, -3, 3) for at, shape in enumerate(shapes)]
    audit(op, "float64", formula, [tuple(inputs)] if op in ("concat", "stack") else inputs, attrs)


@pytest.mark.parametrize("dtype", FLOATS)
def test_every_output_of_a_copy_keeps_subnormals_and_negative_zero(bench, dtype):
    tiny = float_format(dtype).smallest_subnormal
    trial = bench("split", dtype, x=[1, 2, tiny, -0.0], attrs={"parts": 2})
    assert trial.outcome([1, 2], [tiny, -0.0]) == "pass"
    assert trial.outcome([1, 2], [0, -0.0]) == "wrong"
    assert trial.outcome([1, 2], [tiny, 0.0]) == "special"


def test_a_mask_by_multiplication_may_give_negative_zero_but_not_nan(bench):
    trial = bench("tril", x=[[1, np.nan, -2]])
    assert trial.outcome([[1, 0, -0.0]]) == "pass"
    assert trial.outcome([[1, np.nan, 0]]) == "special"


def test_arange_is_exact_in_64_bits(bench):
    trial = bench("arange", "uint64", attrs={"start": 2**64 - 5, "stop": 2**64, "step": 2, "dtype": "uint64"})
    assert trial.expected[0].value.tolist() == [2**64 - 5, 2**64 - 3, 2**64 - 1]


def test_arange_may_multiply_but_not_keep_adding(bench):
    trial = bench("arange", attrs={"stop": 399.95, "step": 0.1})
    steps = narrow(np.full(4000, 0.1), "float32")
    assert trial.outcome(np.arange(4000, dtype=np.float32) * steps) == "pass"
    assert trial.outcome(np.cumsum(steps) - steps) == "wrong"


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_length_that_rounding_decides_is_open(bench, dtype):
    trial = bench("arange", dtype, attrs={"start": 1, "stop": 1.3, "step": 0.1, "dtype": dtype})
    assert trial.outcome([1, 1.1, 1.2]) == trial.outcome([1, 1.1, 1.2, 1.3]) != "shape"


@pytest.mark.parametrize(
    ("op", "attrs", "message"),
    [
        ("squeeze", {"axis": 0}, "does not have size 1"),
        ("split", {"parts": 3}, "cannot be split"),
        ("split", {"parts": 0}, "cannot be split"),
        ("slice", {"starts": (0,), "stops": (1, 1)}, "each axis needs"),
        ("roll", {"shift": (1, 2)}, "do not pair up"),
        ("pad", {"widths": ((-99, 0),), "mode": "edge"}, "neither crop"),
        ("pad", {"widths": ((-3, 0),)}, "crop more"),
        ("pad", {"widths": ((1, 1),), "value": 300}, "int8 cannot hold"),
        ("tril", {}, "holds no matrices"),
        ("tile", {"repetitions": (2**40,)}, "beyond the limit"),
        ("broadcast_to", {"shape": (2**40, 2)}, "beyond the limit"),
        ("pad", {"widths": ((0, 2**40),)}, "beyond the limit"),
    ],
)
def test_what_has_no_meaning_is_refused(bench, op, attrs, message):
    with pytest.raises(InputError, match=message):
        bench(op, "int8", x=[1, 2], attrs=attrs)
