op: upsample_add
description: Nearest resizing between convolutions, as in a feature pyramid, stays in the blocked layout.
graph: |
  return resize_nearest(conv2d(x, w1), size=[6, 8], coordinates="asymmetric", rounding="floor") + conv2d(y, w2)
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 16, 3, 4]}
      y: {uniform: [-2, 2], shape: [1, 3, 6, 8]}
      w1: {normal: [0, 0.3], shape: [16, 16, 1, 1], constant: true}
      w2: {normal: [0, 0.3], shape: [16, 3, 1, 1], constant: true}
probes: [near-misses]
