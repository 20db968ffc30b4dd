import contextlib
import random

import numpy as np
import pytest

from opconform.corpus.tensor_proto import decode, encode
from opconform.worker.dtype_table import PACKED
from opconform.worker.tensor import STORAGE, Tensor


@pytest.mark.parametrize("dtype", STORAGE)
@pytest.mark.parametrize("shape", [(), (0, 3), (2, 300)])
def test_a_tensor_survives_bit_for_bit(dtype, shape):
    tensor = Tensor(
        dtype, (np.arange(np.prod(shape)) % 2 ** PACKED.get(dtype, 16)).astype(STORAGE[dtype]).reshape(shape)
    )
    again, doc = decode(encode(tensor, name="x", doc="note"))
    assert again.same_bits(tensor)
    assert doc == "note"


def test_small_elements_share_bytes_with_the_first_lowest():
    assert encode(Tensor("uint4", np.uint8([1, 2, 3]))).endswith(bytes([0x21, 0x03]))
    assert encode(Tensor("uint2", np.uint8([1, 2, 3, 0, 2]))).endswith(bytes([0b00111001, 0b10]))


def test_damage_raises_nothing_but_value_error():
    chance, whole, read = random.Random(0), encode(Tensor.of(np.ones((2, 3), np.int16)), name="x"), 0
    for _ in range(2000):
        at = chance.randrange(len(whole))
        with contextlib.suppress(ValueError):
            decode(whole[:at] + chance.randbytes(chance.randrange(3)) + whole[at + chance.randrange(3) :])
            read += 1
    assert 0 < read < 2000
