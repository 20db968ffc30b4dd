op: quantize_twice
description: Two quantise pairs in a row round twice, and clip to the narrower range.
graph: |
  y = dequantize(quantize(x, 0.03125, zero), 0.03125, zero)
  return dequantize(quantize(y, 0.09375, other), 0.09375, other)
cases:
  - name: matrix
    inputs:
      x: {uniform: [-5, 5], shape: [3, 37]}
      zero: {values: 128, dtype: uint8, constant: true}
      other: {values: 100, dtype: uint8, constant: true}
probes: [near-misses]
