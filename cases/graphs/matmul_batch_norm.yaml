op: matmul_batch_norm
description: Batch norm folds into the weights of a product.
graph: |
  return batch_norm(x @ w, mean, variance, scale, shift, eps=0.001)
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [5, 9]}
      w: {normal: [0, 0.3], shape: [9, 4], constant: true}
      mean: {normal: [0, 0.5], shape: [4], constant: true}
      variance: {values: [0.75, 0.002, 1.5, 0.01], constant: true}
      scale: {uniform: [0.5, 1.5], shape: [4], constant: true}
      shift: {normal: [0, 0.5], shape: [4], constant: true}
probes: [near-misses]
