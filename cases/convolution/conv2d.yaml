op: conv2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [[[[-3, 7, 6, -6], [5, 5, -6, 6], [7, -3, -7, -5]]]]
      weight: [[[[2, -5, -6], [-1, -7, -7]]], [[[-1, -6, -5], [2, -2, 0]]]]
      bias: [7, 0]
    expected: [[[[-68, 22], [91, 98]], [[-69, 9], [15, 9]]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 3, 4, 6]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [2, 3, 2, 3]}

  - name: constant-doubles
    description: Known weights may be packed ahead of time, also where they are wider than float32.
    dtypes: [float64]
    checks: [forward]
    inputs:
      x: {uniform: [-2, 2], shape: [1, 2, 4, 5]}
      weight: {uniform: [-1, 1], shape: [3, 2, 2, 2], constant: true}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2]}
    raises: true

  - name: no-window-fits
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 5]}

x-usual: &usual
  attrs: {padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 5, n]}
    weight: {shape: [4, 3, 3, 3]}
    bias: {shape: [4]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: convolution}
  - {<<: *forward, name: pointwise, attrs: {stride: 2},
     inputs: {x: {shape: [2, 17, 5, 6]}, weight: {shape: [15, 17, 1, 1]}, bias: {shape: [15]}}}
  # Channels and widths on both sides of a tile
  - {<<: *forward, name: tiles-15x17, attrs: {padding: same},
     inputs: {x: {shape: [1, 15, 3, 16]}, weight: {shape: [17, 15, 3, 3]}}}
  - {<<: *forward, name: tiles-16x128, attrs: {padding: same},
     inputs: {x: {shape: [1, 16, 3, 15]}, weight: {shape: [128, 16, 3, 3]}}}
  - {<<: *forward, name: tiles-129x15, attrs: {padding: same},
     inputs: {x: {shape: [1, 129, 3, 17]}, weight: {shape: [15, 129, 3, 3]}}}
  - {<<: *forward, tier: full, name: tiles-127x129, attrs: {padding: same},
     inputs: {x: {shape: [1, 127, 3, 3]}, weight: {shape: [129, 127, 3, 3]}}}
  - {<<: *both, name: resnet-stem, tier: full, attrs: {stride: 2, padding: 3},
     inputs: {x: {shape: [1, 3, 224, 224]}, weight: {shape: [64, 3, 7, 7]}}}
  - {<<: *both, name: resnet-block, tier: full, attrs: {padding: 1},
     inputs: {x: {shape: [1, 64, 56, 56]}, weight: {shape: [64, 64, 3, 3]}}}
  - {<<: *both, name: vit-patches, tier: full, attrs: {stride: 16},
     inputs: {x: {shape: [1, 3, 224, 224]}, weight: {shape: [192, 3, 16, 16]}, bias: {shape: [192]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, padding: 1},
     inputs: {x: {shape: [3, 5, 19]}, weight: {shape: [4, 3, 3, 2]}, bias: {shape: [4]}}}
  - {<<: [*both, *usual], name: spread, attrs: {input_dilation: [2, 3], padding: [[-1, 2], [3, -2]], stride: 2}}
