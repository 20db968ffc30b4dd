op: depthwise_conv2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [[[[-3, 7, 6], [-6, 5, 5]], [[-6, 6, 7], [-3, -7, -5]]]]
      weight: [[[[2, -5], [-6, -1]], [[-7, -7], [-1, -6]]], [[[-5, 2], [-2, 0]], [[8, 5], [8, 0]]]]
      bias: [7, 0, -1, 4]
    expected: [[[[-3, -44]], [[-52, -126]], [[47, -3]], [[-38, 31]]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 2, 4, 6]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [2, 1, 2, 3]}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2]}
    raises: true

  - name: no-window-fits
    tier: full
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 5]}

x-usual: &usual
  attrs: {padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 5, n]}
    weight: {shape: [3, 2, 3, 3]}
    bias: {shape: [6]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: convolution}
  - {<<: *forward, name: dilated, dtypes: [float64], attrs: {dilation: [2, 3]},
     inputs: {x: {shape: [2, 3, 8, 11]}, weight: {shape: [3, 2, 3, 2]}, bias: {shape: [6]}}}
  # Channels and widths on both sides of a tile
  - {<<: *forward, name: tiles-15x1, attrs: {padding: same},
     inputs: {x: {shape: [1, 15, 3, 17]}, weight: {shape: [15, 1, 3, 3]}}}
  - {<<: *forward, name: tiles-129x1, attrs: {padding: same},
     inputs: {x: {shape: [1, 129, 3, 6]}, weight: {shape: [129, 1, 3, 3]}}}
  - {<<: *forward, tier: full, name: tiles-16x1, attrs: {padding: same},
     inputs: {x: {shape: [1, 16, 3, 15]}, weight: {shape: [16, 1, 3, 3]}}}
  - {<<: *forward, tier: full, name: tiles-17x2, attrs: {padding: same},
     inputs: {x: {shape: [1, 17, 3, 16]}, weight: {shape: [17, 2, 3, 3]}}}
  - {<<: *both, name: mobilenet, tier: full, attrs: {stride: 2, padding: same},
     inputs: {x: {shape: [1, 96, 112, 112]}, weight: {shape: [96, 1, 3, 3]}}}
