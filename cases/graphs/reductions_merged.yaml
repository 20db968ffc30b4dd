op: reductions_merged
description: Two reductions in a row become one, whose axes are counted before either is dropped.
graph: |
  return sum(sum(x * scale, axis=1), axis=1) + mean(mean(x, axis=0), axis=-1)
cases:
  - name: cube
    inputs:
      x: {uniform: [-1, 3], shape: [4, 4, 4]}
      scale: {uniform: [0.5, 2], shape: [4], constant: true}
probes: [near-misses]
