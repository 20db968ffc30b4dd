"""Two Triton kernels. Each program takes a few rows, walks along them in blocks, and computes in float32."""

import torch
import triton
import triton.language as tl

TILE = {"ROWS": 8, "BLOCK": 1024}


@triton.jit
def softmax_rows(x, y, height, width, ROWS: tl.constexpr, BLOCK: tl.constexpr):
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)[:, None]
    top = tl.full((ROWS, 1), -float("inf"), tl.float32)
    mass = tl.zeros((ROWS, 1), tl.float32)
    for start in range(0, width, BLOCK):
        columns = start + tl.arange(0, BLOCK)[None, :]
        inside = (rows < height) & (columns < width)
        block = tl.load(x + rows * width + columns, inside, other=-float("inf")).to(tl.float32)
        higher = tl.maximum(top, tl.max(block, 1)[:, None])
        shift = tl.where(higher == -float("inf"), 0.0, higher)  # a row may start with a block of -inf
        mass = mass * tl.exp(top - shift) + tl.sum(tl.exp(block - shift), 1)[:, None]
        top = higher
    for start in range(0, width, BLOCK):
        columns = start + tl.arange(0, BLOCK)[None, :]
        inside = (rows < height) & (columns < width)
        block = tl.load(x + rows * width + columns, inside).to(tl.float32)
        tl.store(y + rows * width + columns, tl.exp(block - top) / mass, inside)


@triton.jit
def add_rms_norm_rows(x, r, w, y, height, width, eps, ROWS: tl.constexpr, BLOCK: tl.constexpr):
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)[:, None]
    squares = tl.zeros((ROWS, BLOCK), tl.float32)
    for start in range(0, width, BLOCK):
        columns = start + tl.arange(0, BLOCK)[None, :]
        at, inside = rows * width + columns, (rows < height) & (columns < width)
        h = tl.load(x + at, inside, other=0.0).to(tl.float32) + tl.load(r + at, inside, other=0.0).to(tl.float32)
        squares += h * h
    scale = 1 / tl.sqrt(tl.sum(squares, 1)[:, None] / width + eps)
    for start in range(0, width, BLOCK):
        columns = start + tl.arange(0, BLOCK)[None, :]
        at, inside = rows * width + columns, (rows < height) & (columns < width)
        h = tl.load(x + at, inside).to(tl.float32) + tl.load(r + at, inside).to(tl.float32)
        tl.store(y + at, h * scale * tl.load(w + columns, columns < width).to(tl.float32), inside)


def _launch(kernel, tensors, *numbers):
    tensors = [tensor.contiguous() for tensor in tensors]
    y = torch.empty_like(tensors[0], memory_format=torch.contiguous_format)
    if y.numel():
        width = y.shape[-1] if y.ndim else 1
        height = y.numel() // width
        kernel[(triton.cdiv(height, TILE["ROWS"]),)](*tensors, y, height, width, *numbers, **TILE)
    return y


def softmax(x, axis=-1):
    return _launch(softmax_rows, [x.movedim(axis, -1)]).movedim(-1, axis)


def add_rms_norm(x, r, w, eps):
    if r.shape != x.shape or w.shape != x.shape[-1:]:
        raise NotImplementedError("the kernel does not broadcast")
    return _launch(add_rms_norm_rows, [x, r, w], eps)
