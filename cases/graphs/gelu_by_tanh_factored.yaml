op: gelu_by_tanh_factored
description: The tanh form of gelu, with the cube factored.
graph: |
  return 0.5 * x * (1 + tanh(x * 0.7978845608028654 * (1 + 0.044715 * x * x)))
cases:
  - name: line
    inputs:
      x: {linspace: [-4, 4], shape: [3, 37]}
probes: [near-misses]
