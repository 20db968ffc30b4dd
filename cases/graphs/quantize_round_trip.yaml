op: quantize_round_trip
description: A quantise pair leaves the multiples of its scale as they are, even if the zero point is fed.
graph: |
  return dequantize(quantize(x, 0.09375, zero), 0.09375, zero)
cases:
  - name: fed-zero-point
    inputs:
      x: [0, 0.09375, -0.09375, 3]
      zero: {values: 128, dtype: uint8}
