op: qlinear_conv2d
cases:
  - name: table
    dtypes: [int8]
    description: With the bias the sums are 6, 10 and -90, and a quarter of each is a tie.
    attrs: {padding: [0, 1]}
    inputs: &table
      x: [[[[3, -47]]]]
      x_scale: {values: 0.5, dtype: float32}
      x_zero_point: {values: 1, dtype: int8}
      weight: [[[[2, 0]]]]
      weight_scale: {values: 2, dtype: float32}
      weight_zero_point: {values: 0, dtype: int8}
      scale: {values: 4, dtype: float32}
      zero_point: {values: 3, dtype: int8}
      bias: {values: [6], dtype: int32}
    expected: [[[[5, 5, -19]]]]

  - name: no-ties
    tier: smoke
    dtypes: [int8]
    attrs: {padding: [0, 1]}
    inputs: {<<: *table, scale: {values: 3, dtype: float32}}
    expected: [[[[5, 6, -27]]]]

probes:
  - use: [ordinary, integer-limits]
    dtypes: [int8]
    attrs: &padded {padding: 1}
    sizes: &sizes {rows: 2, n: 19, channels: 6, depth: 6, filters: 10}
    inputs: &signed
      x: &x {shape: [rows, channels, 9, n], range: [-128, 255]}
      x_scale: &scale {shape: [], dtype: float32, range: [0.02, 0.04]}
      x_zero_point: &low {shape: [], dtype: int8, range: [5, 20]}
      weight: &weight {shape: [filters, depth, 3, 3], range: [-128, 255]}
      weight_scale: *scale
      weight_zero_point: *low
      scale: {<<: *scale, range: [0.6, 0.8]}
      zero_point: *low
      bias: {shape: [filters], dtype: int32, range: [-30000, 30000]}
  - use: [ordinary, integer-limits]
    dtypes: [uint8]
    attrs: *padded
    sizes: *sizes
    inputs: &unsigned {<<: *signed, x_zero_point: &middle {shape: [], dtype: uint8, range: [120, 140]}, weight_zero_point: *middle, zero_point: *middle}
  # Symmetric weights with a scale for each filter, as quantisers write them, have kernels of their own.
  - use: [ordinary, constants]
    name: per-filter
    tier: standard
    dtypes: [int8]
    attrs: *padded
    sizes: {<<: *sizes, channels: 16, depth: 16, filters: 16}
    inputs: &symmetric {<<: *signed, weight_scale: {<<: *scale, shape: [filters]}, weight_zero_point: {shape: [filters], dtype: int8, range: [0, 0]}}
  - {use: [ordinary, constants], name: depthwise, tier: standard, dtypes: [int8], attrs: {<<: *padded, groups: 16}, sizes: {<<: *sizes, channels: 16, depth: 1, filters: 16}, inputs: *symmetric}
  - {use: ordinary, name: per-filter, dtypes: [uint8], sizes: *sizes, inputs: {<<: *symmetric, weight: {<<: *weight, dtype: int8}, x_zero_point: *middle, zero_point: *middle}}
  - {use: ordinary, name: placed, dtypes: [int8], attrs: &placed {stride: [2, 3], dilation: [1, 2], padding: [[0, 1], [2, 0]], groups: 2}, sizes: {<<: *sizes, depth: 3}, inputs: *signed}
  - {use: ordinary, name: placed, dtypes: [uint8], attrs: *placed, sizes: {<<: *sizes, depth: 3}, inputs: *unsigned}
