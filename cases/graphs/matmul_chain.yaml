op: matmul_chain
description: Two products in a row resemble attention, whatever their sizes.
graph: |
  return x @ u @ w
cases:
  - name: one-column
    inputs:
      x: {uniform: [-2, 2], shape: [2, 3]}
      u: {values: [[0.5], [-1], [2]], constant: true}
      w: {values: [[3]], constant: true}
