op: softmax_spelt
description: Softmax from its maximum, exponentials and sum.
graph: |
  e = exp(x - max(x, axis=-1, keepdims=True))
  return e / sum(e, axis=-1, keepdims=True)
cases:
  - name: rows
    checks: [forward, grad]
    inputs:
      x: {uniform: [-4, 4], shape: [5, 19]}
probes: [near-misses]
