op: channel_shuffle
description: A reshape, a transpose and a reshape are recognised as a shuffle of channels.
graph: |
  return reshape(transpose(reshape(x, shape=[2, 2, 3, 3, 4]), axes=[0, 2, 1, 3, 4]), shape=[2, 6, 3, 4])
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [2, 6, 3, 4]}
probes: [near-misses]
