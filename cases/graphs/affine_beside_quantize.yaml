op: affine_beside_quantize
description: A shift and a scale look like a dequantisation in a model that quantises something else.
graph: |
  return (x + shift) * 6, quantize(y, 0.0625, zero)
cases:
  - name: higher-rank-shift
    inputs:
      x: [1, -2, 0.5]
      shift: {values: [[1]], constant: true}
      y: [0.5, 2]
      zero: {values: 2, dtype: uint8, constant: true}
