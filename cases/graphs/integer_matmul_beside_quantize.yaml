op: integer_matmul_beside_quantize
description: The cast of an integer product stays in a model that quantises something else.
graph: |
  return cast(matmul_int8(q, w, zero), to="float32") + b, quantize(y, 0.0625, zero)
cases:
  - name: fractional-bias
    inputs:
      q: {uniform: [0, 255], shape: [2, 3], dtype: uint8}
      w: {uniform: [-60, 60], shape: [3, 3], dtype: int8, constant: true}
      zero: {values: 120, dtype: uint8, constant: true}
      b: {values: [0.5, -0.25, 1.75], constant: true}
      y: [0.5, 2]
