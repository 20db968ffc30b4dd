op: avg_pool3d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {kernel_size: 2, stride: [1, 1, 2]}
    inputs:
      x: [[[[[-3, 7, 6, -6, 5], [5, -6, 6, 7, -3]], [[-7, -5, 3, 0, 3], [-5, -7, -3, 7, 6]]]]]
    expected: [[[[[-2.625, 2.5]]]]]

  - name: no-window-fits
    tier: full
    attrs: {kernel_size: 5, stride: 1}
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2, 2]}

x-usual: &usual
  attrs: {kernel_size: 3, stride: 2, padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 3, 5, n]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: pooling}
  - {<<: *both, name: unbatched, attrs: {batched: false, kernel_size: 3, stride: 2}, inputs: {x: {shape: [3, 3, 5, 19]}}}
  - {<<: *both, name: dilated, attrs: {kernel_size: 2, stride: 1, dilation: [2, 1, 3]}, inputs: &image {x: {shape: [2, 3, 6, 7, 11]}}}
  - {<<: *forward, name: dilated-padded, attrs: {kernel_size: 3, stride: 2, padding: 1, dilation: [2, 1, 3]},
     vary: {ceil_mode: [true], count_include_pad: [false, true]}, inputs: *image}
