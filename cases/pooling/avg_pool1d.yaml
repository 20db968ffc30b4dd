op: avg_pool1d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {kernel_size: 2, stride: 1}
    inputs:
      x: [[[-3, 7, 6, -6, 5], [5, -6, 6, 7, -3]]]
    expected: [[[2, 6.5, 0, -0.5], [-0.5, 0, 6.5, 2]]]

  - name: no-window-fits
    tier: full
    attrs: {kernel_size: 5, stride: 1}
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2]}

  - name: dilated-overhang
    description: Of the last window's taps one lies in the padding, which counts, and one beyond it, which does not.
    attrs: {kernel_size: 3, stride: 3, padding: 1, dilation: 2, ceil_mode: true, count_include_pad: true}
    inputs: {x: [[[3, 6, 9, 12, 15, 18, 21]]]}
    expected: [[[6, 15, 9]]]

x-usual: &usual
  attrs: {kernel_size: 3, stride: 2, padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, n]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: pooling}
  - {<<: *both, name: unbatched, attrs: {batched: false, kernel_size: 3, stride: 2}, inputs: {x: {shape: [3, 19]}}}
  - {<<: *both, name: dilated, attrs: {kernel_size: 2, stride: 1, dilation: 2}, inputs: &image {x: {shape: [2, 3, 14]}}}
  - {<<: *forward, name: dilated-padded, attrs: {kernel_size: 3, stride: 2, padding: 1, dilation: 2},
     vary: {ceil_mode: [true], count_include_pad: [false, true]}, inputs: *image}
