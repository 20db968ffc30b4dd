op: pad_conv
description: Zeros around the input merge with the convolution's own padding; other values must not.
graph: |
  return conv2d(pad(x, widths=[[0, 0], [0, 0], [1, 2], [0, 1]]), w, padding=1)
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 3, 5, 5]}
      w: {normal: [0, 0.3], shape: [4, 3, 3, 3], constant: true}
probes: [near-misses]
