op: matmul_transposed
description: A transpose of either operand becomes a flag of the product.
graph: |
  return transpose(x, axes=[0, 2, 1]) @ transpose(y, axes=[0, 2, 1])
cases:
  - name: cubes
    checks: [forward, grad]
    inputs:
      x: {uniform: [-2, 2], shape: [4, 4, 4]}
      y: {uniform: [-2, 2], shape: [4, 4, 4]}
probes: [near-misses]
