op: unique_selected
description: The length of a result that depends on the data is its true one, and not the most that it could be.
graph: |
  labels, places = unique(keys)
  return where(mask, x / labels, y)
cases:
  - name: repeated-keys
    checks: [forward, grad]
    inputs:
      keys: [2, 2]
      mask: [true]
      x: [3]
      y: [5]
