op: reciprocal_of_higher_rank
description: A product with a reciprocal becomes a quotient, which must keep the axes of the 1.
graph: |
  return one / y * x
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [2, 3]}
      y: {uniform: [0.25, 4], shape: [2, 3]}
      one: {values: [[[1]]], constant: true}
