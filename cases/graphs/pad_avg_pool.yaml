op: pad_avg_pool
description: Zeros that were padded count in an average, and the pool's own padding does not.
graph: |
  return avg_pool2d(pad(x, widths=[[0, 0], [0, 0], [1, 0], [0, 1]]), kernel_size=3, stride=2, padding=1)
cases:
  - name: image
    inputs:
      x: {uniform: [1, 3], shape: [1, 3, 6, 7]}
probes: [near-misses]
