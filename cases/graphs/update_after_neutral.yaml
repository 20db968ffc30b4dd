op: update_after_neutral
description: Adding 0 gives a new tensor. If that step is dropped, an update of the sum must not reach its operand.
graph: |
  y = x + 0.0
  y += u
  return y
cases:
  - name: vector
    inputs:
      x: [1, -2, 0.5]
      u: [4, 3, -7]
