op: matmul_cast_transposed
description: A transpose is moved across a cast, in order to join the product.
graph: |
  return cast(transpose(x, axes=[0, 2, 1]), to="float32") @ w
cases:
  - name: half-input
    inputs:
      x: {uniform: [-2, 2], shape: [3, 5, 5], dtype: float16}
      w: {normal: [0, 0.5], shape: [5, 4], constant: true}
probes: [near-misses]
