op: rotary_spelt
description: Rotary position embedding from slices, a negation and a concatenation.
graph: |
  return x * cosines + concat([-x[..., 4:], x[..., :4]], axis=-1) * sines
cases:
  - name: heads
    inputs:
      x: {normal: [0, 1], shape: [1, 2, 5, 8]}
      cosines: {uniform: [-1, 1], shape: [1, 1, 5, 8], constant: true}
      sines: {uniform: [-1, 1], shape: [1, 1, 5, 8], constant: true}
  - name: uneven-parts
    description: The cut is not in the middle, so this only looks like a rotation.
    inputs:
      x: {normal: [0, 1], shape: [1, 2, 5, 12]}
      cosines: {uniform: [-1, 1], shape: [1, 1, 5, 12], constant: true}
      sines: {uniform: [-1, 1], shape: [1, 1, 5, 12], constant: true}
probes: [near-misses]
