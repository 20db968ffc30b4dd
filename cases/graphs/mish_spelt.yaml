op: mish_spelt
description: Softplus is recognised first, and then mish.
graph: |
  return x * tanh(log(exp(x) + 1))
cases:
  - name: line
    inputs:
      x: {linspace: [-3, 5], shape: [3, 37]}
probes: [near-misses]
