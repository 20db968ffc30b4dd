op: folded_constants
description: Steps on constants alone are worked out once, and equal constants are shared.
graph: |
  return x * exp(a - mean(a, axis=0, keepdims=True)) + transpose(a) * 0.75 + 0.75
cases:
  - name: square
    inputs:
      x: {uniform: [-2, 2], shape: [4, 4]}
      a: {uniform: [-1, 1], shape: [4, 4], constant: true}
probes: [near-misses]
