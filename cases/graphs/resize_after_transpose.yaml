op: resize_after_transpose
description: A transpose can move behind a resize only if the kernel can scale the axes that it then gets.
graph: |
  return resize_linear(transpose(x, axes=[0, 2, 3, 1]), size=[2, 1])
cases:
  - name: both-axes
    inputs:
      x: {uniform: [-2, 2], shape: [1, 2, 3, 4]}
