op: requantize
description: A quantisation that undoes the step before it goes, but not one with another zero point.
graph: |
  return quantize(dequantize(q, scale, zero), scale, zero), quantize(dequantize(p, scale, zero), scale, other)
cases:
  - name: matrix
    inputs:
      q: {uniform: [0, 255], shape: [3, 37], dtype: uint8}
      p: {uniform: [0, 255], shape: [3, 37], dtype: uint8}
      scale: {values: 0.0625, constant: true}
      zero: {values: 128, dtype: uint8, constant: true}
      other: {values: 100, dtype: uint8, constant: true}
