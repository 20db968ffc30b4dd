op: update_after_read
description: A value that was read before an update keeps its old contents.
graph: |
  y = x * 2
  old = y[1:3]
  y[:2] = u
  y *= x
  return y, old + u
cases:
  - name: matrix
    checks: [forward, grad]
    inputs:
      x: {uniform: [-2, 2], shape: [4, 5]}
      u: {uniform: [-2, 2], shape: [2, 5]}
probes: [near-misses]
