op: pad_max_pool
description: A pool pads with minus infinity, so zeros around negative values cannot become its padding.
graph: |
  return max_pool2d(pad(x, widths=[[0, 0], [0, 0], [1, 1], [1, 1]]), kernel_size=3, stride=2)
cases:
  - name: mostly-negative
    inputs:
      x: {uniform: [-4, 0.5], shape: [1, 3, 9, 9]}
probes: [near-misses]
