op: max_pool2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {kernel_size: 2, stride: [1, 2]}
    inputs:
      x: [[[[-3, 7, 6, -6, 5], [5, -6, 6, 7, -3], [-7, -5, 3, 0, 3]]]]
    expected: [[[[7, 7], [5, 7]]]]

  - name: all-nan
    attrs: {kernel_size: 2}
    inputs:
      x: [[[[.nan, .nan, 1, 2], [.nan, .nan, 4, 3]]]]
    expected: [[[[.nan, 4]]]]

  - name: no-window-fits
    attrs: {kernel_size: 5, stride: 1}
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2]}

x-usual: &usual
  attrs: {kernel_size: 3, stride: 2, padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 5, n]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: pooling}
  - {<<: *both, name: resnet-stem, tier: full, attrs: {kernel_size: 3, stride: 2, padding: 1},
     inputs: {x: {shape: [1, 64, 112, 112]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, kernel_size: 3, stride: 2}, inputs: {x: {shape: [3, 5, 19]}}}
