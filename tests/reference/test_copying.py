"""Copies and updates, against formulas that name each element."""

import struct

import numpy as np
import pytest

from opconform.suite import draws

WIDE = (2, 4)
MASK = np.array([True, False, True, True])


def built(shape, element):
    return np.array([element(*index) for index in np.ndindex(shape)], object).reshape(shape)


def cached(cache, update, positions):
    return built(WIDE, lambda i, j: update[i, at] if (at := (j - positions[i]) % 4) < 2 else cache[i, j])


# For each op: its formula, its inputs or their shapes, and its attributes.
OPS = {
    "identity": (lambda x: x, [WIDE], {}),
    "cast_like": (lambda x, like: x, [WIDE, (1,)], {}),
    "flatten_2d": (lambda x: built((4, 2), lambda i, j: x[i // 2, i % 2, j]), [(2, 2, 2)], {"axis": -1}),
    "center_crop_pad": (
        lambda x: built((5, 1), lambda i, j: x[i - 1, 1] if i in (1, 2) else 0),
        [WIDE],
        {"shape": (1, 5), "axes": (1, 0)},
    ),
    "compress": (lambda x, mask: built((2, 2), lambda i, j: x[i, 2 * j]), [WIDE, MASK[:3]], {"axis": -1}),
    "reverse_sequence": (
        lambda x, lengths: built(WIDE, lambda i, j: x[i, lengths[i] - 1 - j if j < lengths[i] else j]),
        [WIDE, np.array([3, 0])],
        {},
    ),
    "copy_from": (lambda x, source: built(WIDE, lambda i, j: source[i, 0]), [WIDE, (2, 1)], {}),
    "fill": (lambda x, value: built(WIDE, lambda i, j: value[()]), [WIDE, ()], {}),
    "slice_scatter": (
        lambda x, update: built(WIDE, lambda i, j: update[i, j // 2] if j % 2 else x[i, j]),
        [WIDE, (2, 2)],
        {"axis": -1, "start": -3, "step": 2},
    ),
    "select_scatter": (
        lambda x, update: built(WIDE, lambda i, j: update[i] if j == 3 else x[i, j]),
        [WIDE, (2,)],
        {"axis": 1, "index": -1},
    ),
    "masked_scatter": (
        lambda x, mask, source: built(WIDE, lambda i, j: source[3 * i + max(j - 1, 0)] if mask[j] else x[i, j]),
        [WIDE, MASK, (7,)],
        {},
    ),
    "write_cache": (cached, [WIDE, (2, 2), np.array([7, 1])], {"axis": 1, "circular": True}),
}


@pytest.mark.parametrize("op", OPS)
def test_values_and_both_derivatives(audit, op):
    formula, forms, attrs = OPS[op]
    inputs = [np.asarray(draws.uniform(at, it, -3, 3)) if isinstance(it, tuple) else it for at, it in enumerate(forms)]
    audit(op, "float64", formula, inputs, attrs)


def test_only_the_new_elements_of_grown_memory_are_open(bench):
    trial = bench("resize_storage", "float32", x=[1, 2], attrs={"shape": (3,)})
    assert [trial.outcome(it) for it in ([1, 2, np.nan], [1, 0, 0])] == ["pass", "wrong"]


def test_the_bits_of_a_float_are_those_that_struct_packs(bench):
    x = [1.5, -0.0, 2.0**-140, -np.inf]
    [expected] = bench("bitcast", "float32", x=[*x, np.nan], attrs={"to": "int32"}).expected
    assert expected.value[:4].tolist() == list(struct.unpack("4i", struct.pack("4f", *x)))
    assert expected.open.tolist() == [False] * 4 + [True]


@pytest.mark.parametrize(("radix", "group", "width"), [(2, 1, 1), (32, 1, 5), (3, 5, 8), (3, 39, 62), (200, 2, 16)])
@pytest.mark.parametrize("dtype", ["uint8", "uint32"])
def test_packed_codes_are_the_digits_of_one_long_integer(bench, radix, group, width, dtype):
    codes, attrs = draws.integers(0, (79,), 0, radix - 1).tolist(), {"radix": radix, "group": group}
    number = sum(code * radix ** (at % group) << at // group * width for at, code in enumerate(codes))
    words = bench("pack_codes", "uint8", x=codes, attrs={**attrs, "to": dtype}).expected[0].value.astype(dtype)
    assert int.from_bytes(words.tobytes(), "little") == number
    assert bench("unpack_codes", dtype, x=words, attrs={**attrs, "count": 79}).expected[0].value.tolist() == codes
