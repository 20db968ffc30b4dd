op: hard_swish_spelt
description: Hard swish from a clip.
graph: |
  return x * clip(x + 3, 0, 6) / 6
cases:
  - name: line
    inputs:
      x: {linspace: [-5, 5], shape: [3, 37]}
probes: [near-misses]
