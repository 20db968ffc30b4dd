"""The real unary ops and activations as formulas on python-flint's power series.

They share nothing with `opconform.reference`, so that each can check the other. Cancellation does no harm here:
`exact.py` raises the precision until the error ball is small.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from flint import arb, arb_series

Series: TypeAlias = Any  # an `arb_series` in t, standing for x + t
Where = Callable[..., bool]  # of a float, and of the op's attributes by keyword

SELU_ALPHA = "1.6732632423543772848170429916717"
SELU_SCALE = "1.0507009873554804934193349852946"


@dataclass(frozen=True)
class Formula:
    series: Callable[..., Series]  # takes the op's attributes by keyword
    domain: Where = lambda x, **attrs: True
    kink: Where = lambda x, **attrs: False  # where there is a value but no derivative


def _at(*points: float) -> Where:
    return lambda x, **attrs: x in points


def _between(low: float, high: float = math.inf) -> Where:
    return lambda x: low < x < high


def _no_pole(x: float) -> bool:
    return x > 0 or not x.is_integer()


def _stepped(step: Callable[[float], float]) -> Callable[[Series], Series]:
    return lambda x: 0 * x + step(float(x[0]))


def _abs(x: Series) -> Series:
    return -x if x[0] < 0 else x


def _odd(positive_half: Callable[[Series], Series]) -> Callable[[Series], Series]:
    return lambda x: -positive_half(-x) if x[0] < 0 else positive_half(x)


def _clip(x: Series, low: float, high: float = math.inf) -> Series:
    return 0 * x + low if x[0] <= low else 0 * x + high if x[0] >= high else x


def _elu(x: Series, alpha: Any = 1.0) -> Series:
    return x if x[0] > 0 else alpha * (x.exp() - 1)


def _sigmoid(x: Series) -> Series:
    return 1 / (1 + (-x).exp()) if x[0] > 0 else x.exp() / (1 + x.exp())


def _softplus(x: Series) -> Series:
    return x + (1 + (-x).exp()).log() if x[0] > 0 else (1 + x.exp()).log()


def _sharp_softplus(x: Series, beta: float = 1.0, threshold: float | None = None) -> Series:
    return x if threshold is not None and beta * x[0] > threshold else _softplus(beta * x) / beta


def _tanh(x: Series) -> Series:
    return 2 * _sigmoid(2 * x) - 1


def _lgamma(x: Series) -> Series:
    """Of the absolute value, by reflection on the negative side."""
    return x.lgamma() if x[0] > 0 else (arb.pi() / _abs(x.sin_pi())).log() - (1 - x).lgamma()


def _erfinv(x: Series) -> Series:
    y = x[0].erfinv()
    slope = arb.const_sqrt_pi() / 2 * (y * y).exp()
    return arb_series([y, slope, y * slope * slope], prec=3)


def _gelu_tanh(x: Series) -> Series:
    return x * _sigmoid(2 * (2 / arb.pi()).sqrt() * (x + arb("0.044715") * x * x * x))


def _at_threshold(x: float, threshold: float = 0.5) -> bool:
    return abs(x) == threshold


FORMULAS: dict[str, Formula] = {
    "abs": Formula(_abs, kink=_at(0)),
    "neg": Formula(lambda x: -x),
    "sign": Formula(_stepped(lambda x: (x > 0) - (x < 0)), kink=_at(0)),
    "square": Formula(lambda x: x * x),
    "sqrt": Formula(lambda x: x.sqrt(), _between(0)),
    "rsqrt": Formula(lambda x: x.rsqrt(), _between(0)),
    "cbrt": Formula(_odd(lambda x: (x.log() / 3).exp()), lambda x: x != 0),
    "reciprocal": Formula(lambda x: 1 / x, lambda x: x != 0),
    "exp": Formula(lambda x: x.exp()),
    "exp2": Formula(lambda x: (x * arb.const_log2()).exp()),
    "expm1": Formula(lambda x: x.exp() - 1),
    "log": Formula(lambda x: x.log(), _between(0)),
    "log2": Formula(lambda x: x.log() / arb.const_log2(), _between(0)),
    "log10": Formula(lambda x: x.log() / arb.const_log10(), _between(0)),
    "log1p": Formula(lambda x: (1 + x).log(), _between(-1)),
    "sin": Formula(lambda x: x.sin()),
    "cos": Formula(lambda x: x.cos()),
    "tan": Formula(lambda x: x.tan()),
    "asin": Formula(lambda x: x.asin(), _between(-1, 1)),
    "acos": Formula(lambda x: x.acos(), _between(-1, 1)),
    "atan": Formula(lambda x: x.atan()),
    "sinh": Formula(lambda x: (x.exp() - (-x).exp()) / 2),
    "cosh": Formula(lambda x: (x.exp() + (-x).exp()) / 2),
    "tanh": Formula(_tanh),
    "asinh": Formula(_odd(lambda x: (x + (x * x + 1).sqrt()).log())),
    "acosh": Formula(lambda x: (x + (x * x - 1).sqrt()).log(), _between(1)),
    "atanh": Formula(lambda x: ((1 + x) / (1 - x)).log() / 2, _between(-1, 1)),
    "sinc": Formula(lambda x: x.sin_pi() / (arb.pi() * x)),
    "erf": Formula(lambda x: x.erf()),
    "erfc": Formula(lambda x: x.erfc()),
    "erfinv": Formula(_erfinv, _between(-1, 1)),
    "lgamma": Formula(_lgamma, _no_pole),
    "digamma": Formula(lambda x: _lgamma(x).derivative(), _no_pole),
    "logit": Formula(lambda x: (x / (1 - x)).log(), _between(0, 1)),
    "floor": Formula(_stepped(math.floor), kink=float.is_integer),
    "ceil": Formula(_stepped(math.ceil), kink=float.is_integer),
    "round": Formula(_stepped(round), kink=lambda x: abs(x) % 1 == 0.5),
    "trunc": Formula(_stepped(math.trunc), kink=lambda x: x != 0 and x.is_integer()),
    "relu": Formula(lambda x: _clip(x, 0), kink=_at(0)),
    "relu6": Formula(lambda x: _clip(x, 0, 6), kink=_at(0, 6)),
    "leaky_relu": Formula(lambda x, alpha=0.01: x if x[0] > 0 else alpha * x, kink=_at(0)),
    "elu": Formula(_elu, kink=_at(0)),
    "celu": Formula(lambda x, alpha=1.0: x if x[0] > 0 else alpha * ((x / alpha).exp() - 1), kink=_at(0)),
    "selu": Formula(lambda x: arb(SELU_SCALE) * _elu(x, arb(SELU_ALPHA)), kink=_at(0)),
    "gelu": Formula(lambda x: x * (-x / arb(2).sqrt()).erfc() / 2),
    "gelu_tanh": Formula(_gelu_tanh),
    "silu": Formula(lambda x: x * _sigmoid(x)),
    "mish": Formula(lambda x: x * _tanh(_softplus(x))),
    "sigmoid": Formula(_sigmoid),
    "log_sigmoid": Formula(lambda x: -_softplus(-x)),
    "softplus": Formula(_sharp_softplus, kink=lambda x, beta=1.0, threshold=None: beta * x == threshold),
    "softsign": Formula(lambda x: x / (1 + _abs(x)), kink=_at(0)),
    "hard_sigmoid": Formula(lambda x: (_clip(x, -3, 3) + 3) / 6, kink=_at(-3, 3)),
    "hard_swish": Formula(lambda x: x * (_clip(x, -3, 3) + 3) / 6, kink=_at(-3, 3)),
    "hard_tanh": Formula(
        lambda x, min=-1.0, max=1.0: _clip(x, min, max), kink=lambda x, min=-1.0, max=1.0: x in (min, max)
    ),
    "hard_shrink": Formula(lambda x, threshold=0.5: x if abs(x[0]) > threshold else 0 * x, kink=_at_threshold),
    "soft_shrink": Formula(lambda x, threshold=0.5: x - _clip(x, -threshold, threshold), kink=_at_threshold),
}
