op: slices_of_one_tensor
description: Slices that cover an axis become a split.
graph: |
  y = x @ w
  return y[:, 0:2] * y[:, 2:4] - y[:, 4:6]
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [6, 5]}
      w: {normal: [0, 0.5], shape: [5, 6], constant: true}
probes: [near-misses]
