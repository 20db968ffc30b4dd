op: dropout_twice
description: Each use has a mask of its own, which all its readers share, the backward pass among them.
graph: |
  a = dropout(x, p=0.25)
  b = dropout(x, p=0.25)
  return tanh(a) * b + x, sum(a, axis=0)
cases:
  - name: matrix
    checks: [forward, grad]
    inputs: {x: {uniform: [-2, 2], shape: [65, 127]}}
