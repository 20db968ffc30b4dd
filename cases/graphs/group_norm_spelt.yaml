op: group_norm_spelt
description: Group norm as instance norm between reshapes, with silu after it.
graph: |
  y = instance_norm(reshape(x, shape=[2, 2, -1]), ones, zeros, eps=0.001)
  return silu(reshape(y, shape=[2, 6, 3, 4]) * scale + shift)
cases:
  - name: small
    inputs:
      x: {normal: [0.01, 0.05], shape: [2, 6, 3, 4]}
      ones: {values: [1, 1], constant: true}
      zeros: {values: [0, 0], constant: true}
      scale: {uniform: [0.5, 2], shape: [6, 1, 1], constant: true}
      shift: {normal: [0, 0.5], shape: [6, 1, 1], constant: true}
probes: [near-misses]
