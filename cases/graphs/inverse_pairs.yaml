op: inverse_pairs
description: Functions that undo each other only for some signs, and powers that merge only for some.
graph: |
  return sqrt(x * x), pow(pow(x, 2), 0.5), pow(pow(x, 2), 1.5), abs(-x), log(exp(x) * exp(y))
cases:
  - name: both-signs
    inputs:
      x: {uniform: [-3, 3], shape: [3, 7]}
      y: {uniform: [4, 5], shape: [3, 7]}
