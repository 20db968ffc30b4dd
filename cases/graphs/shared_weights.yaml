op: shared_weights
description: Weights that two convolutions read cannot be scaled for one of them.
graph: |
  return conv1d(x, w) * scale - conv1d(y, w)
cases:
  - name: signals
    inputs:
      x: {uniform: [-2, 2], shape: [2, 3, 9]}
      y: {uniform: [-2, 2], shape: [2, 3, 9]}
      w: {normal: [0, 0.3], shape: [4, 3, 3], constant: true}
      scale: {uniform: [0.5, 2], shape: [4, 1], constant: true}
probes: [near-misses]
