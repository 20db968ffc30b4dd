op: gelu_by_sigmoid
description: The sigmoid form of gelu, which is swish with a factor.
graph: |
  return x * sigmoid(x * 1.702)
cases:
  - name: line
    inputs:
      x: {linspace: [-3, 3], shape: [3, 37]}
probes: [near-misses]
