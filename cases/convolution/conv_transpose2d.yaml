op: conv_transpose2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {stride: 2}
    inputs:
      x: [[[[-3, 7], [6, -6]]]]
      weight: [[[[2, -5, -6], [-1, -7, -7]]]]
      bias: [7]
    expected: [[[[1, 22, 39, -28, -35], [10, 28, 21, -42, -42], [19, -23, -41, 37, 43], [1, -35, -29, 49, 49]]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 3, 3, 4]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [3, 2, 2, 3]}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2]}
    raises: true

x-usual: &usual
  attrs: {stride: 2}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 5, n]}
    weight: {shape: [3, 4, 3, 3]}
    bias: {shape: [4]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: convolution}
  - {<<: *forward, name: pointwise, tier: full, attrs: {stride: 2},
     inputs: {x: {shape: [2, 17, 5, 6]}, weight: {shape: [17, 15, 1, 1]}, bias: {shape: [15]}}}
  - {<<: *both, name: dcgan, tier: full, attrs: {stride: 2, padding: 1},
     inputs: {x: {shape: [1, 256, 16, 16]}, weight: {shape: [256, 128, 4, 4]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, stride: 2},
     inputs: {x: {shape: [3, 5, 19]}, weight: {shape: [3, 4, 3, 2]}, bias: {shape: [4]}}}
