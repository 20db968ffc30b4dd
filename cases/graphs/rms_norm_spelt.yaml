op: rms_norm_spelt
description: RMS norm as exporters write it. The inputs are so small that eps matters.
graph: |
  return scale * (x / sqrt(mean(pow(x, 2), axis=-1, keepdims=True) + 1e-6))
cases:
  - name: small
    inputs: &inputs
      x: {normal: [0, 0.002], shape: [5, 19]}
      scale: {uniform: [0.5, 2], shape: [19], constant: true}
  - name: one-column
    inputs:
      <<: *inputs
      x: {normal: [0, 0.002], shape: [5, 1]}
probes: [near-misses]
