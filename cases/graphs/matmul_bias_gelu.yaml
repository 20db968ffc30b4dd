op: matmul_bias_gelu
description: The bias joins gelu, or the product.
graph: |
  return gelu(x @ w + b)
cases:
  - name: sequence
    checks: [forward, grad]
    inputs:
      x: {uniform: [-2, 2], shape: [2, 5, 12]}
      w: {normal: [0, 0.3], shape: [12, 19], constant: true}
      b: {normal: [0, 0.5], shape: [19], constant: true}
probes: [near-misses]
