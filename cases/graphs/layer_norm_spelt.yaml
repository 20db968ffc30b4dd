op: layer_norm_spelt
description: Layer norm as exporters write it. The inputs are so small that eps matters.
graph: |
  d = x - mean(x, axis=-1, keepdims=True)
  return d / sqrt(mean(pow(d, 2), axis=-1, keepdims=True) + 1e-5) * scale + shift
cases:
  - name: small
    checks: [forward, grad]
    inputs: &inputs
      x: {normal: [0.002, 0.005], shape: [2, 3, 19]}
      scale: {uniform: [0.5, 2], shape: [19], constant: true}
      shift: {normal: [0, 0.5], shape: [19], constant: true}
  - name: any-sequence
    sizes: {t: [3, 1, 8]}
    inputs:
      <<: *inputs
      x: {normal: [0.5, 1], shape: [2, t, 19]}
  - name: half
    dtypes: [float16]
    inputs:
      <<: *inputs
      x: {normal: [0.5, 1], shape: [2, 3, 19]}
probes: [{use: near-misses, tier: standard}]  # all of them: every optimiser has this pattern
