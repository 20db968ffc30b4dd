op: standardise
description: Mean and variance normalisation over an image, with eps outside the root.
graph: |
  d = x - mean(x, axis=[2, 3], keepdims=True)
  return d / (sqrt(mean(pow(d, 2), axis=[2, 3], keepdims=True)) + 0.001)
cases:
  - name: small
    inputs:
      x: {normal: [0.01, 0.02], shape: [2, 3, 4, 5]}
probes: [near-misses]
