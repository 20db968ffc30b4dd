op: negated_choice
description: A negated condition swaps the branches, but a negated comparison is not its opposite where there is NaN.
graph: |
  return where(logical_not(x < y), a, b)
cases:
  - name: with-nan
    inputs:
      x: {tile: [1, .nan, -2, 0.5, 3], shape: [3, 7]}
      y: {tile: [0.5, 2, .nan, 0.5], shape: [3, 7]}
      a: {uniform: [1, 2], shape: [3, 7]}
      b: {uniform: [-2, -1], shape: [3, 7]}
