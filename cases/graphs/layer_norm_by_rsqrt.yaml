op: layer_norm_by_rsqrt
description: Layer norm as Keras writes it, with the mean folded into the shift.
graph: |
  m = mean(x, axis=-1, keepdims=True)
  k = rsqrt(mean(squared_difference(x, m), axis=-1, keepdims=True) + 0.001) * scale
  return x * k + (shift - m * k)
cases:
  - name: small
    inputs:
      x: {normal: [0.01, 0.05], shape: [5, 19]}
      scale: {uniform: [0.5, 2], shape: [19], constant: true}
      shift: {normal: [0, 0.5], shape: [19], constant: true}
probes: [near-misses]
