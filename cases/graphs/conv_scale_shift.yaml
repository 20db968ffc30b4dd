op: conv_scale_shift
description: A scale and a shift for each channel fold into the weights and the bias.
graph: |
  return conv2d(x, w, b) * scale + shift
cases:
  - name: image
    dtypes: [float32, float16]
    inputs:
      x: {uniform: [-2, 2], shape: [2, 3, 6, 6]}
      w: {normal: [0, 0.2], shape: [4, 3, 3, 3], constant: true}
      b: {normal: [0, 0.5], shape: [4], constant: true}
      scale: {uniform: [0.5, 2], shape: [4, 1, 1], constant: true}
      shift: {normal: [0, 1], shape: [4, 1, 1], constant: true}
probes: [near-misses]
