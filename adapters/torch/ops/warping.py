"""Affine grids. Deformable convolution belongs to torchvision."""

from __future__ import annotations

from torch.nn import functional

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "affine_grid": lambda theta, size, align_corners: functional.affine_grid(
        theta, [theta.shape[0], 1, *size], align_corners
    ),
}
