"""The indexing and sorting ops against ONNX's node cases."""

import numpy as np

NEGATIVE = {"allow_negative": True}


def scatter_elements(x, indices, updates, *, axis=0, reduction="none"):
    op = {"none": "scatter_elements", "add": "scatter_add"}.get(reduction)
    matches = op and np.delete(x.shape, axis).tolist() == np.delete(indices.shape, axis).tolist()
    return matches and (op, [x, indices, updates], {"axis": axis, **NEGATIVE})


def scatter_nd(x, indices, updates, *, reduction="none"):
    return reduction in ("none", "add") and ("scatter_nd", [x, indices, updates], {"reduction": reduction, **NEGATIVE})


def one_hot(indices, depth, values, *, axis=-1):
    if (indices < -depth).any():
        return None
    attrs = {"depth": int(depth), "axis": axis, "dtype": "bool", "allow_beyond": True, **NEGATIVE}
    return "one_hot", [indices.astype(np.int64)], attrs, lambda y: [y == values[1]]


def top_k(x, k, *, axis=-1, largest=1, sorted=1):
    return sorted and ("top_k", [x], {"k": int(k[0]), "axis": axis, "largest": bool(largest), "stable": True})


def unique(x, *, axis=None, sorted=1):
    def ours(values, first=None, inverse=None, counts=None):
        if inverse is None:  # the case states only the values
            matches = x.reshape(-1, 1) == values
            inverse, counts = matches.argmax(1), matches.sum(0)
        return [values, inverse.reshape(x.shape), counts]

    return axis is None and ("unique", [x], {"counts": True}, ours)


TRANSLATIONS = {
    "Gather": lambda *inputs, axis=0: ("gather", inputs, {"axis": axis, **NEGATIVE}),
    "GatherElements": lambda *inputs, axis=0: ("gather_elements", inputs, {"axis": axis, **NEGATIVE}),
    "GatherND": lambda *inputs, batch_dims=0: ("gather_nd", inputs, {"batch_dims": batch_dims, **NEGATIVE}),
    "NonZero": lambda x: ("nonzero", [x], {}, list),
    "OneHot": one_hot,
    "ScatterElements": scatter_elements,
    "ScatterND": scatter_nd,
    "TopK": top_k,
    "Unique": unique,
}


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check(TRANSLATIONS)
    assert len(agreed) >= 35
    assert len({check.op for check in agreed}) == 10
