op: conv_between_transposes
description: Transposes around a convolution, as converters from channels-last frameworks leave them.
graph: |
  y = relu(conv2d(transpose(x, axes=[0, 3, 1, 2]), w, padding=1))
  return transpose(y, axes=[0, 2, 3, 1]) + b
cases:
  - name: cube
    inputs:
      x: {uniform: [-2, 2], shape: [1, 4, 4, 4]}
      w: {normal: [0, 0.2], shape: [4, 4, 3, 3], constant: true}
      b: {normal: [0, 1], shape: [4], constant: true}
probes: [near-misses]
