op: matmul_sequence_first
description: The batch axis moves to the front before a cast and a product.
graph: |
  return cast(transpose(x, axes=[1, 0, 2]), to="float32") @ w + b
cases:
  - name: half-input
    inputs:
      x: {uniform: [-2, 2], shape: [5, 3, 8], dtype: float16}
      w: {normal: [0, 0.5], shape: [8, 4], constant: true}
      b: {normal: [0, 1], shape: [4], constant: true}
probes: [near-misses]
