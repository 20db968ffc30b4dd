op: dropout_residual_norm
description: The end of a transformer's block in training, which compilers fuse.
graph: |
  return layer_norm(dropout(x + bias, p=0.1) + skip, weight)
cases:
  - name: tokens
    checks: [forward, grad]
    inputs:
      x: {normal: [0, 1], shape: [4, 33, 128]}
      bias: {normal: [0, 0.5], shape: [128]}
      skip: {normal: [0, 1], shape: [4, 33, 128]}
      weight: {uniform: [0.5, 2], shape: [128]}
