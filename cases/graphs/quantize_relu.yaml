op: quantize_relu
description: Relu before a quantisation can go only if the zero point is the lowest value.
graph: |
  return dequantize(quantize(relu(x), 0.03125, lowest), 0.03125, lowest), quantize(relu(y), 0.03125, middle)
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 5], shape: [3, 37]}
      y: {uniform: [-2, 5], shape: [3, 37]}
      lowest: {values: 0, dtype: uint8, constant: true}
      middle: {values: 100, dtype: uint8, constant: true}
probes: [near-misses]
