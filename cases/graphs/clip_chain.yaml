op: clip_chain
description: Relu, a clip and a minimum merge into one pair of bounds.
graph: |
  return minimum(clip(relu(x), -1, 2.5), 2)
cases:
  - name: line
    inputs:
      x: {linspace: [-3, 4], shape: [3, 37]}
  - name: double
    description: The bounds that merge are 64 bits wide.
    dtypes: [float64]
    inputs:
      x: [-2, -0.5, 1.25, 2.25, 3]
probes: [near-misses]
