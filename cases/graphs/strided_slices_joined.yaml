op: strided_slices_joined
description: Four interleaved slices side by side are space_to_depth, in one order or another.
graph: |
  return concat([x[:, :, ::2, ::2], x[:, :, 1::2, ::2], x[:, :, ::2, 1::2], x[:, :, 1::2, 1::2]], axis=1)
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 3, 4, 6]}
probes: [near-misses]
