"""ONNX's ops that draw random numbers. A seed says nothing of the draws, which each runtime makes its own way."""

from __future__ import annotations

from collections.abc import Sequence

from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.source import Entry
from opconform.model.tracing import Wire, constant, step, steps

_FLOAT, _INT32 = 1, 6


def _like(x: Wire, dtype: int) -> Wire:
    return constant(0, dtype_name(dtype), x.shape) if dtype else x


def _uniform_like(x: Wire, *, dtype: int = 0, low: float = 0.0, high: float = 1.0, seed: float = 0.0) -> Wire:
    return step("uniform_like", _like(x, dtype), low=low, high=high)


def _normal_like(x: Wire, *, dtype: int = 0, mean: float = 0.0, scale: float = 1.0, seed: float = 0.0) -> Wire:
    return step("normal_like", _like(x, dtype), mean=mean, std=scale)


def _shaped(like: Entry) -> Entry:
    def entry(*, shape: Sequence[int], dtype: int = _FLOAT, **attrs: float) -> Wire:
        drawn: Wire = like(constant(0, dtype_name(dtype), shape), **attrs)
        return drawn

    return entry


def _bernoulli(p: Wire, *, dtype: int = 0, seed: float = 0.0) -> Wire:
    return step("bernoulli", p).cast(dtype_name(dtype) if dtype else p.dtype)


def _multinomial(logits: Wire, *, dtype: int = _INT32, sample_size: int = 1, seed: float = 0.0) -> Wire:
    return step("multinomial", logits, samples=sample_size).cast(dtype_name(dtype))


def _dropout(
    outputs: int, x: Wire, ratio: Wire | None = None, training_mode: Wire | None = None, *, seed: int = 0
) -> list[Wire]:
    training = bool(training_mode and training_mode.item())
    if outputs == 1 and not training:
        return [x]
    p = float(ratio.item()) if ratio and training else 0.5  # inference ignores it, whatever it is
    return steps("dropout", x, p=p, training=training, with_mask=outputs > 1)


OPS: dict[str, Entry] = {
    "RandomUniform": _shaped(_uniform_like),
    "RandomUniformLike": _uniform_like,
    "RandomNormal": _shaped(_normal_like),
    "RandomNormalLike": _normal_like,
    "Bernoulli": _bernoulli,
    "Multinomial": _multinomial,
    "Dropout": _dropout,
}
