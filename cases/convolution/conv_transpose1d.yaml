op: conv_transpose1d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {stride: 2}
    inputs:
      x: [[[-3, 7, 6], [-6, 5, 5]]]
      weight: [[[2, -5, -6]], [[-1, -7, -7]]]
      bias: [7]
    expected: [[[7, 64, 76, -63, -63, -58, -64]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 3, 6]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [3, 2, 3]}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2]}
    raises: true

x-usual: &usual
  attrs: {stride: 2}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, n]}
    weight: {shape: [3, 4, 3]}
    bias: {shape: [4]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: convolution}
  - {<<: *both, name: vocoder, tier: full, attrs: {stride: 8, padding: 4},
     inputs: {x: {shape: [1, 256, 64]}, weight: {shape: [256, 128, 16]}, bias: {shape: [128]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, stride: 2},
     inputs: {x: {shape: [3, 19]}, weight: {shape: [3, 4, 3]}, bias: {shape: [4]}}}
