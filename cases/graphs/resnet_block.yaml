op: resnet_block
description: A bottleneck block that halves the image, with a projection on its shortcut, and the classifier after it.
graph: |
  y = relu(batch_norm(conv2d(x, w1), mean, variance, scale1, shift1))
  y = relu(batch_norm(conv2d(y, w2, stride=2, padding=1), mean, variance, scale2, shift2))
  y = batch_norm(conv2d(y, w3), wide_mean, wide_variance, scale3, shift3)
  y = relu(y + batch_norm(conv2d(x, shortcut, stride=2), wide_mean, wide_variance, scale4, shift4))
  return y, linear(mean(y, axis=[2, 3]), classes)
cases:
  - name: image
    inputs: &inputs
      x: {normal: [0, 1], shape: [2, 16, 7, 7]}
      w1: {normal: [0, 0.3], shape: [8, 16, 1, 1], constant: true}
      w2: {normal: [0, 0.15], shape: [8, 8, 3, 3], constant: true}
      w3: {normal: [0, 0.4], shape: [32, 8, 1, 1], constant: true}
      shortcut: {normal: [0, 0.25], shape: [32, 16, 1, 1], constant: true}
      mean: {normal: [0, 0.2], shape: [8], constant: true}
      variance: {uniform: [0.5, 1.5], shape: [8], constant: true}
      wide_mean: {normal: [0, 0.2], shape: [32], constant: true}
      wide_variance: {uniform: [0.5, 1.5], shape: [32], constant: true}
      scale1: {uniform: [0.5, 1.5], shape: [8], constant: true}
      scale2: {uniform: [0.5, 1.5], shape: [8], constant: true}
      scale3: {uniform: [0.5, 1.5], shape: [32], constant: true}
      scale4: {uniform: [0.5, 1.5], shape: [32], constant: true}
      shift1: {normal: [0, 0.2], shape: [8], constant: true}
      shift2: {normal: [0, 0.2], shape: [8], constant: true}
      shift3: {normal: [0, 0.2], shape: [32], constant: true}
      shift4: {normal: [0, 0.2], shape: [32], constant: true}
      classes: {normal: [0, 0.2], shape: [10, 32], constant: true}
  - name: any-batch
    sizes: {n: [2, 1, 3]}
    inputs:
      <<: *inputs
      x: {normal: [0, 1], shape: [n, 16, 7, 7], layout: channels_last}
