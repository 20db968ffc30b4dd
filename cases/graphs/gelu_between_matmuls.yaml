op: gelu_between_matmuls
description: The tanh form of gelu inside a layer. Some fusions pass over a result that is returned.
graph: |
  h = x @ w1 + b
  return 0.5 * h * (1 + tanh(0.7978845608028654 * (h + 0.044715 * pow(h, 3)))) @ w2
cases:
  - name: sequence
    inputs:
      x: {normal: [0, 1], shape: [2, 3, 8]}
      w1: {normal: [0, 0.5], shape: [8, 12], constant: true}
      b: {normal: [0, 0.5], shape: [12], constant: true}
      w2: {normal: [0, 0.3], shape: [12, 8], constant: true}
