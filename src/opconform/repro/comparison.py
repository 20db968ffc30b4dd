"""How a repro script judges results, by the rules of `verdict.compare`. It holds copies of the functions that it needs,
so they use nothing but numpy and each other.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.dtypes import Array


def complaint(got: Sequence[Array], answers: Sequence[Mapping[str, Mapping[str, Any]]]) -> str | None:
    for (name, wanted), array in zip(answers[0].items(), got):  # noqa: B905 - a script may meet Python 3.8
        print(name, "expected", " or ".join(repr(answer[name]["value"]) for answer in answers))
        if "decode" in wanted and array.dtype.name in wanted["dtypes"]:
            array = wanted["decode"](array)
        print(name, "got     ", repr(array))
    for answer in answers:
        if len(got) == len(answer) and all(agrees(got[at], **it) for at, it in enumerate(answer.values())):
            return None
    return "FAIL: the result is not what it should be"


def agrees(
    got: Array,
    dtypes: Sequence[str],
    value: Array,
    allowance: Array,
    decode: Any = np.asarray,
    signed: Any = False,
    limits: Any = None,
    largest: float = np.inf,
) -> bool:
    """An infinite allowance admits anything."""
    if got.shape != value.shape or got.dtype.name not in dtypes:
        return False
    got = decode(got)
    got = got.astype(object if value.dtype.kind in "biu" else value.dtype)
    with np.errstate(all="ignore"):
        right = (got == value) | (abs(got - value) <= allowance) | ((got != got) & (value != value))
        if largest < np.inf:
            right |= (got * np.sign(value) == np.inf) & (abs(value) >= largest - allowance)
        if np.any(signed):
            right &= ~(signed & (got == 0) & (np.signbit(got) != np.signbit(value)))
        if limits is not None:
            right &= ~((got < limits[0]) | (got > limits[1]))
    return bool(np.all(right | np.isinf(allowance)))


def off_as_a_whole(got: Array, value: Array, allowance: Array, most_rms: float, most_scale: float) -> str | None:
    """Each element counts in its own allowance, if that is finite."""
    counted = np.isfinite(allowance)
    errors, signal = (got[counted] - value[counted]) / allowance[counted], value[counted] / allowance[counted]
    rms, scale = np.sqrt(np.mean(errors**2)), np.sum(errors * signal) / max(np.sum(signal**2), 1e-300)
    print(f"RMS error {rms:.3g} allowances (limit {most_rms:.3g}), scale off by {scale:.2%} (limit {most_scale:.2%})")
    return "FAIL: as a whole, the result is too far off" if rms > most_rms or abs(scale) > most_scale else None


def changed_inputs(before: Sequence[Array | None], after: Sequence[Array]) -> str | None:
    """None stands for an input that may change."""
    print("expected the inputs to stay", before)
    print("got", after)
    same = all(old is None or old.tobytes() == after[at].tobytes() for at, old in enumerate(before))
    return None if same else "FAIL: the op changed its input"


def unequal_twins(one: Any, other: Any, rtol: float = 0.0, atol: float = 0.0) -> str | None:
    same = one == other or (rtol and np.isclose(one, other, rtol, atol, equal_nan=True))
    return None if same else f"FAIL: equal inputs gave {one} and {other}"


def broken_identity(terms: Mapping[str, Array], identities: Mapping[str, tuple[Array, Array]]) -> str | None:
    for name, (value, allowance) in identities.items():
        close = (abs(terms[name] - value) <= allowance) | (np.isnan(terms[name]) & np.isnan(value))
        if not np.all(close | np.isinf(allowance)):
            print(name, "expected", repr(value))
            print(name, "got     ", repr(terms[name]))
            return f"FAIL: {name} is not what it should be"
    return None


def widened(arrays: Sequence[Array]) -> list[Array]:
    return [array.astype(np.result_type(array, np.float64)) for array in arrays]


def bfloat16_bits(values: Array) -> Array:
    return np.asarray(values.view("uint32") >> 16, "uint16")


def from_bfloat16(array: Array) -> Array:
    return np.asarray(array.view("uint16").astype("uint32") << 16, "uint32").view("float32")


def from_float8_e5m2(array: Array) -> Array:
    return np.asarray(array.view("uint8").astype("uint16") << 8, "uint16").view("float16")


def from_float8_e4m3fn(array: Array) -> Array:
    bits = array.view("uint8").astype("uint16")
    scaled = np.asarray((bits & 128) << 8 | (bits & 127) << 7, "uint16").view("float16")
    return np.where(bits & 127 == 127, np.nan, 256 * scaled)


def small_float(array: Array, width: int, fraction_bits: int, bias: int) -> Array:
    bits = array.view("uint8").astype(int)
    exponent, fraction = divmod(bits % 2 ** (width - 1), 2**fraction_bits)
    size = np.ldexp(fraction / 2**fraction_bits + (exponent > 0), np.maximum(exponent, 1) - bias)
    return np.asarray(np.where(bits >> width - 1 & 1, -size, size))


def from_float8_e4m3fnuz(array: Array) -> Array:
    return np.where(array.view("uint8") == 128, np.nan, small_float(array, 8, 3, 8))


def from_float8_e5m2fnuz(array: Array) -> Array:
    return np.where(array.view("uint8") == 128, np.nan, small_float(array, 8, 2, 16))


def from_float8_e8m0fnu(array: Array) -> Array:
    return np.where(array.view("uint8") == 255, np.nan, 2.0 ** (array.view("uint8") - 127.0))


def from_float4_e2m1fn(array: Array) -> Array:
    return small_float(array, 4, 1, 1)


def from_uint4(array: Array) -> Array:
    return np.asarray(array.view("int8") & 15)


def from_int4(array: Array) -> Array:
    return np.asarray((from_uint4(array) ^ 8) - 8)


def from_uint2(array: Array) -> Array:
    return np.asarray(array.view("int8") & 3)


def from_int2(array: Array) -> Array:
    return np.asarray((from_uint2(array) ^ 2) - 2)
