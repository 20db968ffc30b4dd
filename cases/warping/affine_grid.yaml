op: affine_grid
cases:
  - name: table
    attrs: {size: [2, 2]}
    inputs: {theta: [[[1, 2, 3], [-4, 0.5, 0]]]}
    expected: [[[[1.5, 1.75], [2.5, -2.25]], [[3.5, 2.25], [4.5, -1.75]]]]

probes:
  - {use: [ordinary, empty], checks: [forward, grad], attrs: &image {size: [5, 19]}, inputs: &planar {theta: {shape: [rows, 2, 3]}}}
  - {use: hard-values, checks: [forward], attrs: *image, inputs: *planar}
  - {use: hard-values, checks: [grad], attrs: *image, inputs: *planar}
  - {use: [layouts, mixed-forms], checks: [forward], attrs: {size: [1, 2]}, sizes: {rows: 11003}, inputs: *planar}
  - {use: ordinary, name: volume, dtypes: [float32, float64], checks: [forward], attrs: {size: [3, 4, 7], align_corners: true}, inputs: {theta: {shape: [2, 3, 4]}}}
  # A running sum of steps drifts along a wide image.
  - {use: ordinary, name: wide, dtypes: [float32], checks: [forward], attrs: {size: [1, 4099]}, sizes: {rows: 1}, inputs: *planar}
