op: scale_before_padded_conv
description: A scale for each pixel cannot fold into the weights, even if it has their shape, because the window moves.
graph: |
  return conv2d(x * scale, w, padding=1)
cases:
  - name: kernel-sized
    inputs:
      x: {uniform: [-2, 2], shape: [1, 3, 3, 3]}
      scale: {uniform: [0.5, 2], shape: [3, 3, 3], constant: true}
      w: {normal: [0, 0.5], shape: [2, 3, 3, 3], constant: true}
