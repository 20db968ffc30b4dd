op: unique_broadcast
description: A result whose length depends on the data is broadcast if that length turns out to be 1.
graph: |
  labels, places = unique(keys)
  return x * labels
cases:
  - name: one-label
    checks: [forward]
    inputs:
      keys: [2, 2, 2]
      x: [1, 4, 5]
    expected: [2, 8, 10]
