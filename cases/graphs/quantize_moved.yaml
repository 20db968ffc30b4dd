op: quantize_moved
description: Quantise pairs spread across steps that only move values, and one that undoes another goes.
graph: |
  y = dequantize(q, 0.0625, zero)
  return max_pool2d(transpose(y, axes=[0, 3, 1, 2]), kernel_size=2), quantize(y, 0.0625, zero) + q
cases:
  - name: image
    inputs:
      q: {uniform: [0, 120], shape: [1, 4, 4, 3], dtype: uint8}
      zero: {values: 60, dtype: uint8, constant: true}
probes: [near-misses]
