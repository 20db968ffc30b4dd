op: conv1d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [[[-3, 7, 6, -6, 5], [5, -6, 6, 7, -3]]]
      weight: [[[2, -5, -6], [-1, -7, -7]], [[-1, -6, -5], [2, -2, 0]]]
      bias: [7, 0]
    expected: [[[-75, -58, -15], [-47, -37, 3]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 3, 9]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [2, 3, 3]}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2]}
    raises: true

  - name: no-window-fits
    tier: full
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 5]}

  - name: spread-and-cropped
    attrs: {input_dilation: 2, padding: [[-1, 1]]}
    inputs: {x: [[[1, 2, 3]]], weight: [[[10, 1]]]}
    expected: [[[2, 20, 3, 30]]]

x-usual: &usual
  attrs: {padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, n]}
    weight: {shape: [4, 3, 3]}
    bias: {shape: [4]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: convolution}
  - {<<: *forward, name: same, attrs: {padding: same},
     inputs: {x: {shape: [2, 3, 14]}, weight: {shape: [2, 3, 4]}, bias: {shape: [2]}}}
  - {<<: *both, name: whisper-stem, tier: full, attrs: {padding: 1},
     inputs: {x: {shape: [1, 80, 3000]}, weight: {shape: [384, 80, 3]}, bias: {shape: [384]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, padding: 1},
     inputs: {x: {shape: [3, 19]}, weight: {shape: [4, 3, 3]}, bias: {shape: [4]}}}
  - {<<: [*both, *usual], name: spread, attrs: {input_dilation: 3, padding: [[-2, 1]], stride: 2}}
