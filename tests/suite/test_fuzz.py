"""Whatever a file holds, it loads into checks that can be built, or is refused with a line."""

import contextlib
import copy
import io
import random

import numpy as np
import pytest
import yaml

from opconform.documents import read_yaml
from opconform.errors import InputError
from opconform.suite.load import corpus_hash, load_file
from opconform.suite.npy import read_npy

SAMPLE = """\
format: 1
op: add
cases:
  - &first
    name: table
    tier: smoke
    dtypes: [float32, complex64]
    inputs:
      x: [[1, -0.0], [.nan, 1e-3]]
      y: {uniform: [-5, 5], shape: [2], seed: 0, layout: strided}
    expected: {outputs: [{tile: [1, 2], shape: [2, 2]}]}
    checks: [forward, grad, gradcheck]
    step: 1e-3
    cotangent: {normal: [0, 1], shape: [2, 2]}
    expected_grad: {y: [1, 2]}
    tolerance: {atol: 1e-6, float32: {ulp: 2}}
    kernels: {"torch/*": ["add*"]}
  - {<<: *first, name: other}
---
op: sum
cases: [{name: a, dtypes: int8, attrs: {axis: [0], keepdims: true}, inputs: {x: {linspace: [0, 9], shape: 4}}}]
---
op: mine
cases: [{name: a, dtypes: uint64, attrs: {k: 1}, inputs: {xs: [{values: [1]}, 2]}, expected: [3]}]
"""
SPLINTERS = [*"[]{}:,-&*!|>'\"#%\n\t 0.", "---\n", "<<: ", "*first", "\\ud800", "\0", "é", "1e999", "? "]
STRANGERS = [
    *(None, True, 0, -1, 1.5, 2**64, 10**200, float("nan"), float("inf"), 1e308),
    *("", "x", "1+2j", "bool", "bf16", "a\0b", [], [[]], [None], [1, [2]], [1e308, -1e308], {}, {1: 2}),
    *({"file": "a\0"}, {"file": "."}, {"outputs": 1}, {"values": [1], "dtype": "bool"}, {"tile": 1, "shape": [0]}),
]


def outcome(path):
    try:
        checks = load_file(path)
    except InputError as error:
        refusal = error
    else:
        assert all(check.build() for check in checks)
        assert corpus_hash([path])
        return "loaded"
    assert refusal.where.line, refusal
    return "refused"


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


@pytest.mark.parametrize("seed", range(2))
def test_damaged_text(write, seed):
    chance, outcomes = random.Random(seed), set()
    for _ in range(150):
        at = chance.randrange(len(SAMPLE))
        outcomes.add(outcome(write(SAMPLE[:at] + chance.choice(SPLINTERS) + SAMPLE[at + chance.randrange(4) :])))
    assert outcomes == {"loaded", "refused"}


@pytest.mark.parametrize("seed", range(2))
def test_values_of_the_wrong_sort(write, seed):
    chance, outcomes = random.Random(seed), set()
    originals = [document.data for document in read_yaml(write(SAMPLE))]
    for _ in range(250):
        data = copy.deepcopy(chance.choice(originals))
        container, key = chance.choice(list(places(data)))
        container[key] = chance.choice(STRANGERS)
        outcomes.add(outcome(write(yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper)))))
    assert outcomes == {"loaded", "refused"}


def test_a_damaged_npy_header(write):
    chance, buffer, read = random.Random(0), io.BytesIO(), 0
    np.save(buffer, np.ones((2, 3), np.float32))
    for _ in range(500):
        damaged = bytearray(buffer.getvalue())
        damaged[chance.randrange(75)] = chance.choice(b"\0\xff'(),-019:OUV[{ ")
        with contextlib.suppress(InputError):
            read += read_npy(write(bytes(damaged), "x.npy"), 100).size <= 100
    assert 0 < read < 500
