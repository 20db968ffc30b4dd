op: integer_sum_shifted
description: A number that is added to a reduction of integers joins its kernel, and must reach every row.
graph: |
  return sum(x, axis=-1) + 100
cases:
  - name: one-column
    dtypes: [int32]
    inputs:
      x: [[[1, 2, 3]], [[4, 5, 6]]]
