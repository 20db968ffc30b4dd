op: nan_to_num_of_sum
description: The tests for NaN and infinity must leave an intermediate result as it is, since it is read again.
graph: |
  return nan_to_num(x + y, posinf=100, neginf=-100)
cases:
  - name: special
    inputs:
      x: [1, .nan, .inf, -2.5]
      y: [0.5, 1, 1, 4]
