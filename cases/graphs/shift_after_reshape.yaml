op: shift_after_reshape
description: A constant of one element can move in front of a reshape, but the axes that it adds cannot.
graph: |
  return reshape(x, shape=[6]) - c
cases:
  - name: higher-rank
    inputs:
      x: [[0, 1, 2], [3, 4, 5]]
      c: {values: [[2]], constant: true}
