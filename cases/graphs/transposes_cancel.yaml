op: transposes_cancel
description: Transposes sink through elementwise ops until they cancel, and a constant must turn with them.
graph: |
  return transpose(abs(transpose(x, axes=[1, 2, 0])) * scale - transpose(y, axes=[1, 2, 0]), axes=[2, 0, 1])
cases:
  - name: cubes
    inputs:
      x: {uniform: [-2, 2], shape: [4, 4, 4]}
      y: {uniform: [-2, 2], shape: [4, 4, 4]}
      scale: {uniform: [0.5, 2], shape: [4], constant: true}
probes: [near-misses]
