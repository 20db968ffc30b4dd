op: conv_batch_norm_relu
description: Batch norm folds into the weights, and relu into the kernel. Some variances are as small as eps.
graph: |
  return relu(batch_norm(conv2d(x, w, b, padding=1), mean, variance, scale, shift, eps=0.001))
cases:
  - name: image
    checks: [forward, grad]
    inputs: &inputs
      x: {uniform: [-2, 2], shape: [2, 8, 6, 5]}
      w: {normal: [0, 0.1], shape: [16, 8, 3, 3], constant: true}
      b: {normal: [0, 0.5], shape: [16], constant: true}
      mean: {normal: [0, 0.5], shape: [16], constant: true}
      variance: {tile: [0.75, 0.002, 1.5, 0.01, 0.3], shape: [16], constant: true}
      scale: {uniform: [-1.5, 1.5], shape: [16], constant: true}
      shift: {normal: [0, 0.5], shape: [16], constant: true}
  - name: channels-last
    sizes: {n: [2, 1, 5]}
    inputs:
      <<: *inputs
      x: {uniform: [-2, 2], shape: [n, 8, 6, 5], layout: channels_last}
probes: [near-misses]
