op: linear_residual_tanh
description: A sum after a dense layer with no bias takes the place of that bias.
graph: |
  return tanh(linear(x, w) + skip)
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [6, 9]}
      w: {normal: [0, 0.2], shape: [6, 9], constant: true}
      skip: {uniform: [-1, 1], shape: [6, 6]}
probes: [near-misses]
