op: stride_moved_up
description: The stride of a pointwise convolution moves up through elementwise steps, but its padding cannot.
graph: |
  return conv2d(x * scale, w, stride=2, padding=1), conv1d(gain * y, k, stride=3, padding=1)
cases:
  - name: pointwise
    inputs:
      x: {uniform: [-2, 2], shape: [2, 3, 5, 6]}
      scale: {uniform: [0.5, 2], shape: [6], constant: true}
      w: {normal: [0, 0.5], shape: [4, 3, 1, 1], constant: true}
      y: {uniform: [-2, 2], shape: [2, 3, 3]}
      gain: {uniform: [0.5, 2], shape: [3], constant: true}
      k: {normal: [0, 0.5], shape: [3, 3, 1], constant: true}
probes: [near-misses]
