op: choices_twice
description: Two choices from the same chances are made apart.
graph: |
  p = sigmoid(x)
  return bernoulli(p) - bernoulli(p), multinomial(x, samples=127) - multinomial(x, samples=127)
cases:
  - name: matrix
    inputs: {x: {uniform: [-2, 2], shape: [65, 127]}}
