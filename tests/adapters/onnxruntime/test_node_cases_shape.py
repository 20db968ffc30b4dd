"""The shape ops against ONNX's node cases."""

import numpy as np


def whole(numbers):
    return None if numbers is None else tuple(int(number) for number in numbers)


def reshape(x, shape, *, allowzero=0):
    sizes = [size if size or allowzero else x.shape[at] for at, size in enumerate(shape)]
    return "reshape", [x], {"shape": whole(sizes)}


def split(x, lengths=None, *, axis=0, num_outputs=None):
    if lengths is None and (num_outputs is None or x.shape[axis] % num_outputs):
        return None  # the node's outputs give the count, or the last piece is shorter
    return "split", [x], {"parts": whole(lengths) or num_outputs, "axis": axis}


def slice_(x, starts, stops, axes=None, steps=None):
    return "slice", [x], {"starts": whole(starts), "stops": whole(stops), "axes": whole(axes), "steps": whole(steps)}


def pad(x, pads, value=None, axes=None, *, mode="constant"):
    if mode != "constant" and pads.min() < 0:
        return None  # only a constant pad crops here
    widths = [(0, 0)] * x.ndim
    for axis, pair in zip(range(x.ndim) if axes is None else axes, pads.reshape(2, -1).T, strict=True):
        widths[axis] = whole(pair)
    return "pad", [x], {"widths": tuple(widths), "mode": mode, "value": 0 if value is None else value.item()}


def blocks(op):
    return lambda x, *, blocksize, mode="DCR": (op, [x], {"block": blocksize, "order": mode.lower()})


def arange(start, stop, step, *, stash_type=None):
    return "arange", [], {"start": start.item(), "stop": stop.item(), "step": step.item(), "dtype": start.dtype.name}


TRANSLATIONS = {
    "Concat": lambda *xs, axis: ("concat", [xs], {"axis": axis}),
    "DepthToSpace": blocks("depth_to_space"),
    "Expand": lambda x, shape: ("broadcast_to", [x], {"shape": np.broadcast_shapes(x.shape, whole(shape))}),
    "Pad": pad,
    "Range": arange,
    "RangeOp": None,  # the module that holds Range's cases
    "Reshape": reshape,
    "Slice": slice_,
    "SpaceToDepth": blocks("space_to_depth"),
    "Split": split,
    "Squeeze": lambda x, axes=None: ("squeeze", [x], {"axis": whole(axes)}),
    "Tile": lambda x, repeats: ("tile", [x], {"repetitions": whole(repeats)}),
    "Transpose": lambda x, *, perm=None: ("transpose", [x], {"axes": whole(perm)}),
    "Trilu": lambda x, k=0, *, upper=1: ("triu" if upper else "tril", [x], {"k": int(k)}),
    "Unsqueeze": lambda x, axes: ("expand_dims", [x], {"axis": int(axes[0])}) if len(axes) == 1 else None,
}


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check(TRANSLATIONS)
    assert len(agreed) >= 80
    assert len({check.op for check in agreed}) == 15
