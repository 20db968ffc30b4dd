op: unique_beside_gradient
description: A result whose size depends on the data does not stand in the way of another result's gradient.
graph: |
  labels, places = unique(keys)
  return x * x, places
cases:
  - name: repeated-keys
    checks: [forward, grad]
    inputs:
      keys: {values: [7, 3, 7], dtype: int64}
      x: [1, -2, 3]
