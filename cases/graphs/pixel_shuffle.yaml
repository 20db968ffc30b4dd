op: pixel_shuffle
description: A reshape, a transpose and a reshape are recognised as depth_to_space.
graph: |
  return reshape(transpose(reshape(x, shape=[1, 2, 2, 2, 3, 3]), axes=[0, 1, 4, 2, 5, 3]), shape=[1, 2, 6, 6])
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 8, 3, 3]}
probes: [near-misses]
