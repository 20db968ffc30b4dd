op: conv3d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [[[[[-3, 7, 6], [-6, 5, 5]], [[-6, 6, 7], [-3, -7, -5]]]]]
      weight: [[[[[2, -5], [-6, -1]], [[-7, -7], [-1, -6]]]]]
      bias: [7]
    expected: [[[[[42, -98]]]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 2, 3, 3, 4]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [2, 2, 2, 2, 2]}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4, 4, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2, 2]}
    raises: true

  - name: no-window-fits
    tier: full
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2, 2]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2, 5]}

x-usual: &usual
  attrs: {padding: 1}
  sizes: {rows: 2, n: 11}
  inputs:
    x: {shape: [rows, 3, 3, 4, n]}
    weight: {shape: [4, 3, 3, 3, 3]}
    bias: {shape: [4]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: convolution}
  - {<<: *both, name: video-stem, tier: full, attrs: {stride: [1, 2, 2], padding: [1, 3, 3]},
     inputs: {x: {shape: [1, 3, 4, 56, 56]}, weight: {shape: [64, 3, 3, 7, 7]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, padding: 1},
     inputs: {x: {shape: [3, 3, 4, 11]}, weight: {shape: [4, 3, 2, 3, 2]}, bias: {shape: [4]}}}
  - {<<: [*both, *usual], name: spread, attrs: {input_dilation: [1, 2, 3], padding: [[0, -1], [-1, 2], [-2, -3]], stride: 2}}
