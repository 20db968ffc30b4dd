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
  - name: batch-times-vector
    description: The weights have no columns, and must stay a vector when one scale folds into them.
    inputs:
      x: {uniform: [-2, 2], shape: [2, 3, 4]}
      w: {normal: [0, 0.5], shape: [4], constant: true}
      scale: {values: 1.75, constant: true}
      b: {normal: [0, 1], shape: [3], constant: true}
probes: [near-misses]
