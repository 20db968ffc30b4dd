op: conv_transpose_batch_norm
description: The output channels of a transposed convolution lie on the second axis of its weights.
graph: |
  return batch_norm(conv_transpose2d(x, w, stride=2), mean, variance, scale, shift, eps=0.001)
cases:
  - name: square-weights
    inputs:
      x: {uniform: [-2, 2], shape: [1, 4, 3, 4]}
      w: {normal: [0, 0.3], shape: [4, 4, 3, 3], constant: true}
      mean: {normal: [0, 0.5], shape: [4], constant: true}
      variance: {values: [0.75, 0.002, 1.5, 0.01], constant: true}
      scale: {uniform: [0.5, 1.5], shape: [4], constant: true}
      shift: {normal: [0, 0.5], shape: [4], constant: true}
probes: [near-misses]
