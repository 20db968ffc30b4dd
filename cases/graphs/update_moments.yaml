op: update_moments
description: A step of Adam, which updates three tensors that depend on each other.
graph: |
  m *= 0.9
  m += g * 0.1
  v *= 0.999
  v += g * g * 0.001
  p -= 0.01 * m / (sqrt(v) + 1e-4)
  return p, m, v
cases:
  - name: small
    inputs:
      p: {normal: [0, 0.02], shape: [3, 19]}
      g: {normal: [0, 0.001], shape: [3, 19]}
      m: {normal: [0, 0.001], shape: [3, 19]}
      v: {uniform: [1e-7, 1e-6], shape: [3, 19]}
probes: [near-misses]
