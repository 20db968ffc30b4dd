op: squeeze_excite
description: A spatial mean becomes a global pool, and gates the channels.
graph: |
  s = relu(conv2d(mean(x, axis=[2, 3], keepdims=True), w1))
  return x * hard_sigmoid(conv2d(s, w2, b))
cases:
  - name: image
    inputs:
      x: {uniform: [-1, 3], shape: [2, 16, 3, 4]}
      w1: {normal: [0.05, 0.3], shape: [4, 16, 1, 1], constant: true}
      w2: {normal: [0, 0.5], shape: [16, 4, 1, 1], constant: true}
      b: {normal: [0, 1], shape: [16], constant: true}
probes: [near-misses]
