op: separable_conv
description: A pointwise convolution and the depthwise one after it may run as one kernel.
graph: |
  return depthwise_conv2d(relu6(conv2d(x, expand, b)), w, padding=1)
cases:
  - name: image
    inputs:
      x: {uniform: [-4, 4], shape: [1, 8, 6, 6]}
      expand: {normal: [0, 0.5], shape: [16, 8, 1, 1], constant: true}
      b: {normal: [1, 1], shape: [16], constant: true}
      w: {normal: [0, 0.3], shape: [16, 1, 3, 3], constant: true}
probes: [near-misses]
