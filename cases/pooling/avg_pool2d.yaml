op: avg_pool2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {kernel_size: 2, stride: [1, 2]}
    inputs:
      x: [[[[-3, 7, 6, -6, 5], [5, -6, 6, 7, -3], [-7, -5, 3, 0, 3]]]]
    expected: [[[[0.75, 3.25], [-3.25, 4]]]]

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
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}

probes:
  - {<<: *usual, use: pooling}
  - {<<: *both, name: resnet-head, tier: full, attrs: {kernel_size: 7}, inputs: {x: {shape: [8, 2048, 7, 7]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, kernel_size: 3, stride: 2}, inputs: {x: {shape: [3, 5, 19]}}}
  - {<<: *both, name: dilated, attrs: {kernel_size: 2, stride: 1, dilation: [2, 3]}, inputs: &image {x: {shape: [2, 3, 8, 11]}}}
  - {<<: *forward, name: dilated-padded, attrs: {kernel_size: 3, stride: 2, padding: 1, dilation: [2, 3]},
     vary: {ceil_mode: [false, true], count_include_pad: [false, true]}, inputs: *image}
