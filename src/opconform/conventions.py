"""Every topic on which ops allow several behaviours, with the choices, as results and the configuration spell them."""

_PLACES_OF_NAN = ("comes last", "comes first", "stays in place")
_FATES_OF_A_BOUND = ("propagates", "is ignored", "gives the other bound")

TOPICS: dict[str, tuple[str, ...]] = {
    "NaN in max": ("propagates", "is skipped"),
    "NaN in a clamp": ("propagates", "becomes the lower bound", "becomes the upper bound"),
    "NaN as the min of clip": _FATES_OF_A_BOUND,
    "NaN as the max of clip": _FATES_OF_A_BOUND,
    "NaN in a shrink": ("propagates", "becomes 0"),
    "sign of NaN": ("is NaN", "is 0"),
    "tied index": ("the first wins", "the last wins"),
    "gradient at a tie": ("is shared", "goes to the first", "goes to the last"),
    "gradient of a Hermitian matrix": ("is Hermitian", "goes to the lower triangle", "has an anti-Hermitian part"),
    "tangent of a padding row": ("is zero", "is read"),
    "subnormal inputs": ("are kept", "are flushed"),
    "integer overflow": ("wraps", "saturates"),
    "dtype of an integer sum": ("is kept", "int64", "uint64"),
    "NaN in an ascending sort": _PLACES_OF_NAN,
    "NaN in a descending sort": _PLACES_OF_NAN,
    "NaN in a search": ("comes last", "comes first"),
    "-0 in a sort": ("equals +0", "is less"),
    "NaNs in unique": ("are distinct", "are one value"),
    "order of unique values": ("ascending", "as they first occur", "ascending, after NaN"),
    "mean of an empty segment": ("is 0", "is NaN"),
    "maximum of an empty segment": ("is -inf", "is the lowest number", "is 0"),
    "maximum in roi_align": ("of weighted pixels", "of samples"),
    "what a query gets that sees no key": ("zeros", "NaN", "the mean value"),
    "a cast to fewer than 32 bits": ("rounds once", "rounds to float32 first"),
    "a cast to an integer of 2 or 4 bits": ("truncates", "rounds, with ties to even"),
    "float8 overflow": ("gives infinity, or NaN if there is none", "saturates"),
    "a 16-bit quotient in quantize": ("is kept in float32", "is rounded to 16 bits"),
}
