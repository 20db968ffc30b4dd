"""The causes that a failure's numbers can point to. `verdict.signs` reads them, and `gate.likely` weighs them."""

from __future__ import annotations

from enum import Enum

FITS = "?"  # in place of a detail: the failure does not show this cause, but may have it


class Sign(str, Enum):
    """Of those that fit all the failures of an op, the first is named."""

    IGNORED = "ignored"
    SWAPPED = "swapped"
    COTANGENT = "cotangent"
    OVERWRITTEN = "overwritten"
    EMPTY = "empty"
    ZERO_SIGN = "zero-sign"
    NAN_DROPPED = "nan-dropped"
    NAN_AT_ZERO = "nan-at-zero"
    NAN_AT_INFINITY = "nan-at-infinity"
    NAN_SPREADS = "nan-spreads"
    FLUSHED = "flushed"
    TAIL = "tail"
    ONE_INDEX = "one-index"
    PAST_INDEX = "past-index"
    FACTOR = "factor"
    NARROWER = "narrower"
    FEWER_BITS = "fewer-bits"
    BANDS = "bands"
    WITH_NAN = "with-nan"
    ZEROED = "zeroed"
    LONG = "long"
    BROADCAST = "broadcast"
    STRIDES = "strides"
    CONSTANTS = "constants"
    SYMBOLIC = "symbolic"
    LARGE = "large"
    TINY = "tiny"
    RAGGED = "ragged"
    ACCURACY = "accuracy"
    FUSED = "fused"
    ARITHMETIC = "arithmetic"


WORDS = {
    Sign.IGNORED: "`{}` is ignored: the results are right for its default",
    Sign.SWAPPED: "{} are swapped: the results are right for the other order",
    Sign.COTANGENT: "the first cotangent is used for every element",
    Sign.OVERWRITTEN: "an input serves as scratch space",
    Sign.EMPTY: "it fails only on empty tensors",
    Sign.ZERO_SIGN: "the sign of a zero is lost",
    Sign.NAN_DROPPED: "NaN is dropped",
    Sign.NAN_AT_ZERO: "an input of 0 gives NaN",
    Sign.NAN_AT_INFINITY: "an infinite input gives NaN",
    Sign.NAN_SPREADS: "a NaN spreads to other elements",
    Sign.FLUSHED: "subnormal numbers are flushed to zero",
    Sign.TAIL: "it is wrong only in the tail of a row, after whole vectors",
    Sign.ONE_INDEX: "it is wrong only at index {} of a row",
    Sign.PAST_INDEX: "it is wrong only from index {} on",
    Sign.FACTOR: "it is off by a constant factor of {}",
    Sign.NARROWER: "it is computed in {}",
    Sign.FEWER_BITS: "results keep only {} bits",
    Sign.BANDS: "it fails only in narrow ranges of input, as near {}",
    Sign.WITH_NAN: "it fails only where an input has a NaN",
    Sign.ZEROED: "{} is left at zero",
    Sign.LONG: "it fails only on tensors of {} elements or more, as when an index or a block runs out",
    Sign.BROADCAST: "it fails only when an input is broadcast",
    Sign.STRIDES: "it fails only on inputs that are not contiguous",
    Sign.CONSTANTS: "it fails only with constants, as when they are folded",
    Sign.SYMBOLIC: "it fails only with symbolic sizes",
    Sign.LARGE: "it fails only for large inputs, from {} on",
    Sign.TINY: "it fails only for tiny inputs, up to {}",
    Sign.RAGGED: "it fails only on rows that have a tail after whole vectors",
    Sign.ACCURACY: "a step or a constant is in {}",
    Sign.FUSED: "it fails only when fused: its steps are right alone",
    Sign.ARITHMETIC: "the backend has the arithmetic {}, and does not declare it",
}
