op: reciprocal_forms
description: A product with a reciprocal becomes a quotient, and a quotient by a root a product with rsqrt.
graph: |
  return 1 / y * x, x / sqrt(y), x / pow(y, 1.5), x / (y / 3)
cases:
  - name: positive
    inputs:
      x: {uniform: [-2, 2], shape: [3, 7]}
      y: {uniform: [0.25, 4], shape: [3, 7]}
probes: [near-misses]
