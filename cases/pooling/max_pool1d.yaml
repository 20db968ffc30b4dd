op: max_pool1d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {kernel_size: 2, stride: 1}
    inputs:
      x: [[[-3, 7, 6, -6, 5], [5, -6, 6, 7, -3]]]
    expected: [[[7, 7, 6, 5], [5, 6, 7, 7]]]

  - name: dilated-past-the-input
    description: The padding grows with the dilation, so only the middle of each window meets the input.
    dtypes: [float32]
    attrs: {kernel_size: 3, stride: 1, padding: same, dilation: 3}
    inputs:
      x: [[[5, -2]]]
    expected: [[[5, -2]]]

  - name: dilated-once
    description: There is one window, and the padding centres it.
    dtypes: [float32]
    attrs: {kernel_size: 3, padding: same, dilation: 2}
    inputs:
      x: [[[5]]]
    expected: [[[5]]]

  - name: no-window-fits
    tier: full
    attrs: {kernel_size: 5, stride: 1}
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2]}

x-usual: &usual
  attrs: {kernel_size: 3, stride: 2, padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, n]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: pooling}
  - {<<: *both, name: unbatched, attrs: {batched: false, kernel_size: 3, stride: 2}, inputs: {x: {shape: [3, 19]}}}
