"""JAX has no gradient kernels. The founding one is composed, as in JAX's own rule for the sigmoid's derivative."""

from __future__ import annotations

from opconform.worker import Binding, composed

OPS: dict[str, Binding] = {
    "sigmoid_grad": composed(lambda y, dy: dy * (y * (1 - y))),
}
