op: swish_by_exp
description: Swish as a quotient.
graph: |
  return x / (1 + exp(-x))
cases:
  - name: line
    inputs:
      x: {linspace: [-4, 4], shape: [3, 37]}
probes: [near-misses]
