import numpy as np
import pytest

SQUARE = "x: {uniform: [-2, 2], shape: [4, 4]}"


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint8", "int64", "uint64", "float16", "float32", "complex64"])
def test_a_python_number_does_what_its_tensor_would(load, number_mismatches, dtype):
    def describe(binding, inputs):
        result = binding(*inputs)
        return result.dtype, result.tolist()

    if np.__version__.startswith("1."):
        pytest.skip("NumPy 1 is given no numbers")
    assert number_mismatches(load("numpy"), dtype, describe) == []


@pytest.mark.parametrize(
    ("graph", "inputs"),
    [
        ("x[1:] = x[:-1]\nreturn x", SQUARE),
        ("y = x * 2\nd = diagonal(y)\nd += 1\nreturn d, y", SQUARE),
        ("y = sum(x)\ny /= 3\nreturn y", SQUARE),
        ("y = transpose(w)\ny += x\nreturn y, w + x", SQUARE + ", w: {uniform: [1, 2], shape: [4, 4], constant: true}"),
        ("return x * 2.0", "x: {values: [1, 2], dtype: int32}"),
        ("return x + 18446744073709551615", "x: {values: [0], dtype: uint64}"),
        ("return x * s + sqrt(s), s", SQUARE + ", s: {values: 2, scalar: true}"),
    ],
    ids=["overlap", "read-only view", "rank 0", "constant", "whole float", "past int64", "number of several uses"],
)
def test_updates_and_numbers_keep_their_meaning(load, judged, graph, inputs):
    assert [it.status for it in judged(load("numpy"), graph, inputs, mode="eager")] == ["pass"]
