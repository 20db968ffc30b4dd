op: constant_factors
description: Two constant factors may be multiplied first, and then broadcast against each other.
graph: |
  return x * row * column
cases:
  - name: outer
    inputs:
      x: [1, -2, 0.5]
      row: {values: [2, 3, -4], constant: true}
      column: {values: [[5], [7], [-1]], constant: true}
