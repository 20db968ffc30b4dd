op: monotone_reduced
description: A maximum moves inside a function that rises, and becomes a minimum inside one that falls.
graph: |
  return max(exp(x * -0.5), axis=1, keepdims=True) - min(-x, axis=1, keepdims=True)
cases:
  - name: square
    inputs:
      x: {uniform: [-3, 3], shape: [5, 5]}
probes: [near-misses]
