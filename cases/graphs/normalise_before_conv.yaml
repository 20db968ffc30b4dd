op: normalise_before_conv
description: A shift of the input cannot move into the bias, because the padding is not shifted.
graph: |
  return conv2d((x - mean) / deviation, w, b, padding=1)
cases:
  - name: image
    inputs:
      x: {uniform: [0, 1], shape: [1, 3, 6, 6]}
      mean: {uniform: [0.4, 0.5], shape: [3, 1, 1], constant: true}
      deviation: {uniform: [0.2, 0.3], shape: [3, 1, 1], constant: true}
      w: {normal: [0, 0.2], shape: [4, 3, 3, 3], constant: true}
      b: {normal: [0, 0.5], shape: [4], constant: true}
probes: [near-misses]
