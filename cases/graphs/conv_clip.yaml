op: conv_clip
description: The bounds of a clip become parameters of the kernel before it.
graph: |
  return clip(conv1d(x, w, b, dilation=2), 0, 6)
cases:
  - name: signal
    inputs:
      x: {uniform: [-6, 6], shape: [2, 3, 19]}
      w: {normal: [0, 0.5], shape: [5, 3, 3], constant: true}
      b: {normal: [1, 1], shape: [5], constant: true}
probes: [near-misses]
