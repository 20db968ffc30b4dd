op: matmul_channel_scale
description: A scale for each column folds into the weights.
graph: |
  return (x @ w) * scale + b
cases:
  - name: square
    inputs:
      x: {uniform: [-2, 2], shape: [6, 6]}
      w: {normal: [0, 0.5], shape: [6, 6], constant: true}
      scale: {uniform: [0.5, 2], shape: [6], constant: true}
      b: {normal: [0, 1], shape: [6], constant: true}
probes: [near-misses]
