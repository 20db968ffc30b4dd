op: hard_sigmoid_spelt
description: Hard sigmoid from relu and a minimum.
graph: |
  return minimum(relu(x + 3), 6) * 0.16666666666666666
cases:
  - name: line
    inputs:
      x: {linspace: [-5, 5], shape: [3, 37]}
probes: [near-misses]
