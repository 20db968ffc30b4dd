op: gelu_by_tanh
description: The tanh form of gelu, with a cube.
graph: |
  return 0.5 * x * (1 + tanh(0.7978845608028654 * (x + 0.044715 * pow(x, 3))))
cases:
  - name: line
    dtypes: [float32, float16]
    inputs:
      x: {linspace: [-4, 4], shape: [3, 37]}
probes: [near-misses]
