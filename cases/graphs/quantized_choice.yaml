op: quantized_choice
description: A choice between quantised values and a number runs in integers.
graph: |
  return quantize(where(mask, dequantize(q, 0.0625, zero), -2), 0.0625, zero)
cases:
  - name: matrix
    inputs:
      q: {uniform: [0, 255], shape: [3, 7], dtype: uint8}
      mask: {tile: [true, false, true, true], shape: [3, 7]}
      zero: {values: 128, dtype: uint8, constant: true}
probes: [near-misses]
