"""PyTorch's reverse and forward modes, by the route that each mode's users take.

Programs run with gradients disabled, and a VJP enables them for its function. So only a VJP nested in another builds a
graph, and a first derivative runs the fused backward kernels that training does (silu and mish have two forms).
"""

from __future__ import annotations

from typing import Any, Sequence

import torch
from torch.autograd import forward_ad

from opconform.worker import Function


def vjp(function: Function, primals: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
    if torch.compiler.is_compiling():
        # Autograd outside a compiled function has no second order; this way both orders are in the graph.
        gradients: Sequence[Any] = torch.func.vjp(function, *primals)[1](tuple(cotangents))
        return gradients
    return by_autograd(function, primals, cotangents)


def by_autograd(function: Function, primals: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
    nested = torch.is_grad_enabled()
    leaves = [primal if primal.requires_grad else primal.detach().requires_grad_() for primal in primals]
    with torch.enable_grad():
        pairs = [pair for pair in zip(function(*leaves), cotangents) if pair[0].requires_grad]
    if not pairs:
        return [torch.zeros_like(primal) for primal in primals]
    outputs, seeds = zip(*pairs)
    gradients: Sequence[Any] = torch.autograd.grad(outputs, leaves, seeds, create_graph=nested, materialize_grads=True)
    return gradients


def jvp(function: Function, primals: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
    if torch.compiler.is_compiling():
        pushed: Sequence[Any] = torch.func.jvp(function, tuple(primals), tuple(tangents))[1]
        return pushed

    with forward_ad.dual_level():
        duals = [forward_ad.unpack_dual(output) for output in function(*map(forward_ad.make_dual, primals, tangents))]
    return [torch.zeros_like(primal) if tangent is None else tangent for primal, tangent in duals]
