op: sum_of_matmuls
description: Two products accumulate into one result.
graph: |
  return x @ w1 + y @ w2
cases:
  - name: matrices
    inputs:
      x: {uniform: [-2, 2], shape: [5, 7]}
      y: {uniform: [-2, 2], shape: [5, 3]}
      w1: {normal: [0, 0.5], shape: [7, 6]}
      w2: {normal: [0, 0.5], shape: [3, 6], constant: true}
probes: [near-misses]
