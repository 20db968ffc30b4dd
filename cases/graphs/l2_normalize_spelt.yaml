op: l2_normalize_spelt
description: Division by a norm that is kept away from zero. Some rows are below the floor.
graph: |
  return x / sqrt(maximum(sum(pow(x, 2), axis=1, keepdims=True), 0.0005))
cases:
  - name: small
    inputs:
      x: {normal: [0, 0.01], shape: [7, 5]}
probes: [near-misses]
