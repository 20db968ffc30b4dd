op: quantized_matmul
description: A product between signed quantise pairs runs in integers, with a scale for each column.
graph: |
  y = dequantize(quantize(x, 0.03125, zero), 0.03125, zero) @ dequantize(w, scales, zeros, axis=1)
  return dequantize(quantize(y, 0.11, zero), 0.11, zero)
cases:
  - name: square
    inputs:
      x: {uniform: [-2, 2], shape: [6, 6]}
      zero: {values: -5, dtype: int8, constant: true}
      w: {uniform: [-60, 60], shape: [6, 6], dtype: int8, constant: true}
      scales: {uniform: [0.01, 0.03], shape: [6], constant: true}
      zeros: {tile: [0], shape: [6], dtype: int8, constant: true}
probes: [near-misses]
