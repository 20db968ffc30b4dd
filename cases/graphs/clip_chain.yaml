op: clip_chain
description: Relu, a clip and a minimum merge into one pair of bounds.
graph: |
  return minimum(clip(relu(x), -1, 2.5), 2)
cases:
  - name: line
    inputs:
      x: {linspace: [-3, 4], shape: [3, 37]}
probes: [near-misses]
