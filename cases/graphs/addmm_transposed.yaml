op: addmm_transposed
description: Transposes before and after a general product become its flags.
graph: |
  return transpose(addmm(transpose(x), w, b, alpha=0.5, beta=2.0))
cases:
  - name: square
    inputs:
      x: {uniform: [-2, 2], shape: [6, 6]}
      w: {normal: [0, 0.5], shape: [6, 6], constant: true}
      b: {normal: [0, 1], shape: [6], constant: true}
probes: [near-misses]
