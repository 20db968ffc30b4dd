op: shared_conv
description: A convolution with two readers cannot take either as its epilogue.
graph: |
  y = conv2d(x, w, b, padding=1)
  return relu(y) - y * scale
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 3, 5, 5]}
      w: {normal: [0, 0.2], shape: [16, 3, 3, 3], constant: true}
      b: {normal: [0, 0.5], shape: [16], constant: true}
      scale: {uniform: [1.5, 2], shape: [16, 1, 1], constant: true}
probes: [near-misses]
