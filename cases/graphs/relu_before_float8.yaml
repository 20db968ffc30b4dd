op: relu_before_float8
description: A zero point of 0 is not the lowest value of float8, so the relu before the quantisation must stay.
graph: |
  return quantize(relu(x), 0.5, zero)
cases:
  - name: both-signs
    inputs:
      x: [-3, -0.5, 1, 2]
      zero: {values: 0, dtype: float8_e4m3fn, constant: true}
