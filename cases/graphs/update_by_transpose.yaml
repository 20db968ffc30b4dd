op: update_by_transpose
description: An update by a transpose or a reduction of the same tensor reads elements that it also writes.
graph: |
  x += transpose(x)
  x -= mean(x, axis=0, keepdims=True)
  return x
cases:
  - name: square
    inputs:
      x: {uniform: [-2, 2], shape: [19, 19]}
probes: [near-misses]
