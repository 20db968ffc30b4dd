op: integer_matmul_scaled
description: An integer product, its cast, its scale and a bias become one kernel.
graph: |
  return cast(matmul_int8(q, w, zero), to="float32") * (input_scale * scales) + b
cases:
  - name: square
    inputs: &inputs
      q: {uniform: [0, 255], shape: [6, 6], dtype: uint8}
      w: {uniform: [-60, 60], shape: [6, 6], dtype: int8, constant: true}
      zero: {values: 120, dtype: uint8, constant: true}
      input_scale: {values: 0.02}
      scales: {uniform: [0.01, 0.03], shape: [6], constant: true}
      b: {normal: [0, 1], shape: [6], constant: true}
  - name: higher-rank-bias
    description: The bias adds an axis to the product.
    inputs:
      <<: *inputs
      b: {normal: [0, 1], shape: [1, 1, 6], constant: true}
probes: [near-misses]
