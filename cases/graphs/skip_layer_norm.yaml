op: skip_layer_norm
description: A bias and a residual sum join the layer norm after them.
graph: |
  return layer_norm(x @ w + b + skip, scale, shift, eps=0.001)
cases:
  - name: small
    inputs: &inputs
      x: {normal: [0, 0.05], shape: [2, 3, 8]}
      w: {normal: [0, 0.35], shape: [8, 8], constant: true}
      b: {normal: [0, 0.05], shape: [8], constant: true}
      skip: {normal: [0, 0.05], shape: [2, 3, 8]}
      scale: {uniform: [0.5, 2], shape: [8], constant: true}
      shift: {normal: [0, 0.5], shape: [8], constant: true}
  - name: any-sequence
    sizes: {n: [2, 3], t: [3, 1]}
    inputs:
      <<: *inputs
      x: {normal: [0, 0.05], shape: [n, t, 8]}
      skip: {normal: [0, 0.05], shape: [n, t, 8]}
probes: [near-misses]
