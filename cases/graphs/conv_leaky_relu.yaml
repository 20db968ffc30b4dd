op: conv_leaky_relu
description: An activation with a parameter, after a grouped and strided convolution.
graph: |
  return leaky_relu(conv2d(x, w, stride=2, groups=2), alpha=0.125)
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 6, 7, 8]}
      w: {normal: [0, 0.3], shape: [4, 3, 3, 2], constant: true}
probes: [near-misses]
