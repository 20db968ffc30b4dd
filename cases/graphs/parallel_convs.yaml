op: parallel_convs
description: Convolutions of one input may be merged into a wider one.
graph: |
  return concat([relu(conv2d(x, w1, padding=1)), conv2d(x, w2, padding=1) + b], axis=1)
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 4, 5, 5]}
      w1: {normal: [0, 0.2], shape: [16, 4, 3, 3], constant: true}
      w2: {normal: [0, 0.2], shape: [16, 4, 3, 3], constant: true}
      b: {normal: [0, 1], shape: [16, 1, 1], constant: true}
probes: [near-misses]
