op: matmul_reshaped
description: Reshapes around a product fold into its batch axes, and into each other.
graph: |
  y = reshape(x, shape=[-1, 8]) @ w + b
  return reshape(reshape(y, shape=[-1, 3, 6]), shape=[-1, 3, 2, 3])
cases:
  - name: sequence
    inputs: &inputs
      x: {uniform: [-2, 2], shape: [2, 3, 8]}
      w: {normal: [0, 0.5], shape: [8, 6], constant: true}
      b: {normal: [0, 1], shape: [6], constant: true}
  - name: any-batch
    sizes: {n: [2, 1, 5]}
    inputs:
      <<: *inputs
      x: {uniform: [-2, 2], shape: [n, 3, 8]}
probes: [near-misses]
