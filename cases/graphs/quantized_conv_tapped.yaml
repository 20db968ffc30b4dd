op: quantized_conv_tapped
description: A convolution that is returned before it is quantised keeps all the digits of its bias.
graph: |
  y = conv2d(dequantize(q, 0.0625), dequantize(w, 0.03125), b)
  return y, quantize(y, 0.5, zero)
cases:
  - name: pointwise
    inputs:
      q: {values: [[[[1, 16], [40, 7]]]], dtype: uint8}
      w: {values: [[[[32]]]], dtype: int8, constant: true}
      b: {values: [0.1], constant: true}
      zero: {values: 2, dtype: uint8, constant: true}
