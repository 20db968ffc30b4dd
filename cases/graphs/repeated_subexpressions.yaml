op: repeated_subexpressions
description: Equal steps are computed once; those that differ in an attribute or an order are not equal.
graph: |
  a = softmax(x - y, axis=0)
  return a * softmax(x - y, axis=0) + softmax(x - y, axis=1) + softmax(y - x, axis=0)
cases:
  - name: square
    inputs:
      x: {uniform: [-2, 2], shape: [5, 5]}
      y: {uniform: [-2, 2], shape: [5, 5]}
probes: [near-misses]
