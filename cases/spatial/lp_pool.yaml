op: lp_pool
cases:
  - name: table
    attrs: {kernel_size: 2}
    inputs: {x: [[[3, -4, 5, 12, 100]]]}
    expected: [[[5, 13]]]

probes:
  - {use: [ordinary, empty], attrs: &usual {kernel_size: [2, 3]}, sizes: &sizes {rows: 2, n: 19}, inputs: &images {x: {shape: [rows, 3, 6, n]}}}
  - {use: hard-values, checks: [forward], attrs: *usual, sizes: *sizes, inputs: *images}
  - {use: hard-values, checks: [grad], attrs: *usual, sizes: *sizes, inputs: *images}
  - {use: [layouts, mixed-forms], checks: [forward], attrs: {kernel_size: 3}, inputs: {x: {shape: [1, 2, 33006]}}}
  - use: ordinary
    name: overhanging
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {<<: *usual, p: 4, stride: 2, ceil_mode: true}
    inputs: {x: {shape: [1, 2, 5, 8]}}
  - use: ordinary
    name: volume
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {kernel_size: 2, p: 3, stride: [1, 2, 3], padding: [[0, 1], 1, 0], dilation: [1, 2, 1]}
    inputs: {x: {shape: [1, 2, 3, 5, 9]}}
