op: conv_residual_relu
description: A residual sum and an activation become the epilogue of a convolution.
graph: |
  return relu(conv2d(x, w, b, padding=1) + skip)
cases:
  - name: blocked
    inputs:
      x: {uniform: [-2, 2], shape: [1, 16, 5, 5]}
      w: {normal: [0, 0.1], shape: [16, 16, 3, 3], constant: true}
      b: {normal: [0, 0.5], shape: [16], constant: true}
      skip: {uniform: [-2, 2], shape: [1, 16, 5, 5]}
  - name: fed-weights
    checks: [forward, grad]
    inputs:
      x: {uniform: [-2, 2], shape: [2, 3, 5, 4], layout: channels_last}
      w: {normal: [0, 0.2], shape: [5, 3, 3, 3]}
      b: {normal: [0, 0.5], shape: [5]}
      skip: {uniform: [-2, 2], shape: [2, 5, 5, 4]}
probes: [near-misses]
