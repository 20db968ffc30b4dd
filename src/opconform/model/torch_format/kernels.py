"""The entries for ATen's signal, embedding and distance kernels, and for others that take more than a line."""

from __future__ import annotations

from typing import Any

from opconform.model.formulas import select
from opconform.model.source import Entry
from opconform.model.torch_format.layers import scale_and_shift
from opconform.model.tracing import Wire, constant, require, same, step, steps


def _window(op: str) -> Entry:
    def entry(size: int, periodic: bool = True, *coefficients: float, dtype: str | None = None, **where: Any) -> Wire:
        named = dict(zip(("alpha", "beta"), coefficients, strict=False))
        return step(op, size=size, periodic=periodic, dtype=dtype or "float32", **named)

    return entry


def _stft(
    x: Wire,
    points: int,
    hop: int | None = None,
    width: int | None = None,
    window: Wire | None = None,
    normalized: bool = False,
    onesided: bool | None = None,
    return_complex: bool | None = None,
    align_to_window: bool | None = None,
) -> Wire:
    require(x.ndim == 2 and width in (None, points) and not normalized, "for a batch, whole windows and no scale")
    pairs = step("stft", x, window, frame_length=points, hop=hop or points // 4, onesided=onesided is not False)
    pairs = step("transpose", pairs, axes=(0, 2, 1, 3))
    if not return_complex:
        return pairs
    dtype = "complex64" if x.dtype == "float32" else "complex128"
    return select(pairs, 3, 0).cast(dtype) + select(pairs, 3, 1).cast(dtype) * constant(1j, dtype)


def _embedding_bag(
    w: Wire,
    at: Wire,
    offsets: Wire,
    by_frequency: bool = False,
    mode: int = 0,
    sparse: bool = False,
    scales: Wire | None = None,
    has_last_offset: bool = False,
    padding: int | None = None,
) -> Wire:
    require(not has_last_offset, "without include_last_offset")
    way = {"mode": ("sum", "mean", "max")[mode], "padding_index": None if padding is None or padding < 0 else padding}
    return step("embedding_bag", w, at, offsets, scales, **way)


def _max_unpool(x: Wire, at: Wire, size: Any, stride: Any = None, padding: Any = None) -> Wire:
    """Where the size is given, the windows no longer matter."""
    require(x.ndim == len(size) + 2, "for a batch")
    return step("max_unpool", x, at, kernel_size=1, size=size)


def _adaptive_max_pool(x: Wire, size: Any) -> Wire:
    require(set(size) == {1} and x.ndim == len(size) + 2, "for whole planes of a batch")
    return step("global_max_pool", x)


def _batch_norm(
    x: Wire, w: Any, bias: Any, mean: Wire, variance: Wire, training: bool, momentum: float, eps: float
) -> list[Wire | None]:
    way = {"eps": eps, "momentum": momentum, "training": training}
    y, *running = steps("batch_norm_with_state", x, mean, variance, *scale_and_shift(x, w, bias), **way)
    return [y, None, None, *running]


def _group_norm_backward(dy: Wire, x: Wire, mean: Wire, inverse_std: Wire, w: Any, *sizes_and_mask: Any) -> list[Wire]:
    return steps("group_norm_grad", x, dy, mean, inverse_std, scale_and_shift(x, w, None)[0])


OPS: dict[str, Entry] = {
    **{f"{name}_window": _window(f"{name}_window") for name in ("hann", "hamming", "blackman")},
    "stft": _stft,
    "view_as_real": lambda x: step("stack", [step("real", x), step("imag", x)], axis=-1),
    "affine_grid_generator": lambda theta, size, corners: step(
        "affine_grid", theta, size=size[2:], align_corners=corners
    ),
    **dict.fromkeys(("max_unpool2d", "max_unpool3d"), _max_unpool),
    **{f"adaptive_max_pool{rank}d": _adaptive_max_pool for rank in (1, 2, 3)},
    **{f"rnn_{name}_cell": same("rnn_cell", activation=name) for name in ("tanh", "relu")},
    **dict.fromkeys(("embedding_bag", "_embedding_bag", "_embedding_bag_forward_only"), _embedding_bag),
    **dict.fromkeys(("cdist", "_cdist_forward"), lambda x, y, p=2.0, compute_mode=None: step("cdist", x, y, p=p)),
    **dict.fromkeys(("pdist", "_pdist_forward"), lambda x, p=2.0: step("pdist", x, p=p)),
    "_native_batch_norm_legit_functional": _batch_norm,
    "native_group_norm_backward": _group_norm_backward,
}
