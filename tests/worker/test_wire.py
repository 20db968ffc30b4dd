"""Frames travel bit for bit, and no bytes can make the host's reader raise anything but its own errors."""

import contextlib
import io
import math
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.runner.supervision.hello import read_hello
from opconform.worker import Tensor, wire
from opconform.worker.messages import Call, Reply, pack_calls, pack_reply, unpack_calls, unpack_reply
from opconform.worker.tensor import STORAGE

HELLO = {"type": "hello", "protocol": 1, "name": "a", "targets": [{"mode": "eager", "device": "cpu"}], "ops": {}}
RESULT = pack_reply(Reply("ok", kernels=("k",)))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "ok", "float32", "a/b"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["mode", "device", "batch"]), inner),
    max_leaves=5,
)


def decode(frame):
    return wire.decode(io.BytesIO(frame).read)


@pytest.mark.parametrize("dtype", STORAGE)
def test_every_bit_pattern_survives(dtype):
    noise = np.frombuffer(random.Random(0).randbytes(24 * STORAGE[dtype].itemsize), STORAGE[dtype])
    arrays = [noise.reshape(2, 3, 4), noise.reshape(4, 6).T, noise[:1].reshape(()), noise[:0].reshape(0, 5)]
    sent = [Tensor(dtype, array, "strided") for array in arrays]
    header, received = decode(wire.encode({"type": "x"}, sent))
    assert header == {"type": "x"}
    assert all(one.same_bits(other) and other.layout == "strided" for one, other in zip(sent, received, strict=True))


def test_calls_keep_their_attributes():
    attrs = {"axis": (0, 1), "limit": -math.inf, "zero": -0.0, "none": None, "big": 2**63 - 1}
    call = Call("op", (Tensor.of([1.0]), Tensor.of([2])), (0, None, (1,)), attrs, ("axis",), order=1, wrt=(0,), of=(0,))
    headers, tensors = pack_calls([call, call])
    message, tensors = decode(wire.encode({"calls": [{**header, "future": 1} for header in headers]}, tensors))
    assert [each.signature() for each in unpack_calls(message["calls"], tensors)] == [call.signature()] * 2


def test_damaged_frames_are_refused():
    frame = wire.encode(RESULT, [Tensor.of(np.ones((2, 3), np.float32)), Tensor.of(True)])
    generator, refused = random.Random(0), 0
    for _ in range(5000):
        damaged = bytearray(frame)
        for _ in range(generator.randint(1, 3)):
            at = generator.randrange(len(damaged))
            damaged[at : at + generator.randint(0, 3)] = generator.choices(
                b'-09e.,:"[]{}\xff\0', k=generator.randint(0, 3)
            )
        try:
            unpack_reply(*decode(bytes(damaged)))
        except (wire.ProtocolError, EOFError):
            refused += 1
    assert refused > 4000
    for length in range(len(frame)):
        with pytest.raises(EOFError):
            decode(frame[:length])


@pytest.mark.parametrize(
    "header",
    [
        b"[" * 100_000,
        b'{"tensors": [{"dtype": "float64", "shape": [1000000, 1000000]}]}',
        b'{"tensors": [{"dtype": "float64", "shape": [0, 99999999999999999999]}]}',
        b'{"tensors": [{"dtype": "object", "shape": [1]}]}',
        b'{"tensors": [{"dtype": "int8", "shape": [-1]}]}',
        b'{"tensors": [7]}',
        b"[]",
    ],
    ids=range(7),
)
def test_absurd_headers_are_refused_before_anything_is_allocated(header):
    with pytest.raises(wire.ProtocolError):
        decode(wire.MAGIC + len(header).to_bytes(4, "little") + header)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from([*HELLO, *RESULT, "declared", "examined", "version"]), JSON)
def test_any_value_in_any_field_is_read_or_refused(key, value):
    with contextlib.suppress(wire.ProtocolError):
        hello = read_hello({**HELLO, key: value})
        assert all(isinstance(text, str) for text in (hello.name, hello.version, *hello.ops.values()))
    with contextlib.suppress(wire.ProtocolError):
        reply = unpack_reply({**RESULT, "mutated": [], "kernels": None, key: value}, [])
        assert math.isfinite(reply.seconds)
        assert isinstance(reply.message, str)
