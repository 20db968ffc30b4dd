op: matmul_half_weights
description: Weights are stored in 16 bits and widened, which a runtime does once or inside the kernel.
graph: |
  return x @ cast(w, to="float32") + b
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [5, 16]}
      w: {normal: [0, 0.3], shape: [16, 17], dtype: float16, constant: true}
      b: {normal: [0, 1], shape: [17], constant: true}
probes: [near-misses]
