op: conv2d_int8
cases:
  - name: table
    tier: smoke
    dtypes: [int8, uint8]
    inputs:
      x: [[[[127, 0, 3], [100, 5, 127]]]]
      weight: [[[[127, 1], [100, 2]]]]
    expected: [[[[26139, 757]]]]

  - name: table-padded
    description: The padding stands for the zero point, so it adds nothing.
    dtypes: [uint8]
    attrs: {padding: [0, 1]}
    inputs:
      x: [[[[255, 0]]]]
      weight: [[[[3, 250]]]]
      x_zero_point: {values: 10, dtype: uint8}
      weight_zero_point: {values: 128, dtype: uint8}
    expected: [[[[29890, -31845, 1250]]]]

probes:
  - use: [ordinary, integer-limits]
    dtypes: [int8]
    attrs: {padding: 1}
    sizes: &sizes {rows: 2, n: 19, depth: 6}
    inputs: &signed
      x: &x {shape: [rows, 6, 9, n], range: [-128, 255]}
      weight: &weight {shape: [10, depth, 3, 2], range: [-128, 255]}
  - {use: [ordinary, integer-limits], dtypes: [uint8], attrs: {padding: 1}, sizes: *sizes, inputs: *signed}
  - {use: [ordinary, integer-limits], name: by-signed, dtypes: [uint8], sizes: *sizes, inputs: {x: *x, weight: {<<: *weight, dtype: int8}}}
  - {use: ordinary, name: placed, attrs: {stride: [2, 3], dilation: [1, 2], padding: [[0, 1], [2, 0]], groups: 2}, sizes: {<<: *sizes, depth: 3}, inputs: *signed}
  - {use: ordinary, name: same, dtypes: [int8], attrs: {stride: 2, padding: same}, sizes: *sizes, inputs: *signed}
  - {use: ordinary, name: long, inputs: {x: {<<: *x, shape: [1, 1, 1, 65615]}, weight: {<<: *weight, shape: [1, 1, 1, 3]}}}
  - use: ordinary
    name: zero-points
    dtypes: [int8]
    attrs: {padding: 1}
    sizes: *sizes
    inputs: &shifted
      <<: *signed
      x_zero_point: {shape: [], dtype: int8, range: [5, 100]}
      weight_zero_point: {shape: [], dtype: int8, range: [-100, -5]}
  - {use: ordinary, name: zero-points, dtypes: [uint8], attrs: {padding: 1}, sizes: *sizes, inputs: {<<: *signed, x_zero_point: &middle {shape: [], dtype: uint8, range: [129, 200]}, weight_zero_point: *middle}}
  - {use: ordinary, name: per-filter, dtypes: [int8], sizes: *sizes, inputs: {<<: *shifted, weight_zero_point: {shape: [10], dtype: int8, range: [-100, -5]}}}
