op: gated_mlp
description: Two products of one input, of which one gates the other through a spelt-out silu.
graph: |
  g = x @ gate
  return (g * sigmoid(g) * (x @ up)) @ down
cases:
  - name: sequence
    checks: [forward, grad]
    inputs:
      x: {normal: [0, 1], shape: [2, 3, 8]}
      gate: {normal: [0, 0.35], shape: [8, 12], constant: true}
      up: {normal: [0, 0.35], shape: [8, 12], constant: true}
      down: {normal: [0, 0.3], shape: [12, 8], constant: true}
probes: [near-misses]
