op: conv_prelu_pool
description: A blocked layout must be kept or undone between a convolution, a slope for each channel and a pool.
graph: |
  return max_pool2d(prelu(conv2d(x, w, padding=1), slope), kernel_size=2)
cases:
  - name: odd-channels
    inputs:
      x: {uniform: [-2, 2], shape: [1, 3, 6, 6], layout: channels_last}
      w: {normal: [0, 0.2], shape: [20, 3, 3, 3], constant: true}
      slope: {uniform: [-0.5, 1.5], shape: [20], constant: true}
probes: [near-misses]
