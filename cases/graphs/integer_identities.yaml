op: integer_identities
description: Quotients of integers by constants become shifts and products, which must round negative values rightly.
graph: |
  return floor_divide(x, 8), trunc_divide(x, 4), remainder(x, 16), floor_divide(x * 3, 6), floor_divide(x, -7)
cases:
  - name: both-signs
    dtypes: [int32]
    inputs:
      x: {uniform: [-1000, 1000], shape: [3, 37]}
