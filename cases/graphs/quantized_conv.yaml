op: quantized_conv
description: A convolution between quantise pairs runs in integers. The bias is a multiple of the scales' product.
graph: |
  y = conv2d(dequantize(quantize(x, 0.03125, zero), 0.03125, zero), dequantize(w, 0.015625, none), b, padding=1)
  return dequantize(quantize(y, 0.11, zero), 0.11, zero)
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 4, 5, 5]}
      zero: {values: 120, dtype: uint8, constant: true}
      w: {uniform: [-60, 60], shape: [6, 4, 3, 3], dtype: int8, constant: true}
      none: {values: 0, dtype: int8, constant: true}
      b: {values: [0.5, -1.25, 0, 2, 0.125, -0.75], constant: true}
probes: [near-misses]
