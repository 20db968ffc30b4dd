op: qlinear_matmul
cases:
  - name: table
    dtypes: [int8]
    description: The sums are 10, 6, -10 and 12600, and a quarter of the first three is a tie.
    inputs: &table
      x: [[3, 101]]
      x_scale: {values: 0.5, dtype: float32}
      x_zero_point: {values: 1, dtype: int8}
      y: [[5, 3, -5, 0], [0, 0, 0, 126]]
      y_scale: {values: 2, dtype: float32}
      y_zero_point: {values: 0, dtype: int8}
      scale: {values: 4, dtype: float32}
      zero_point: {values: 3, dtype: int8}
    expected: [[5, 5, 1, 127]]

  - name: no-ties
    tier: smoke
    dtypes: [int8]
    inputs: {<<: *table, scale: {values: 3, dtype: float32}}
    expected: [[6, 5, 0, 127]]

probes:
  - use: [ordinary, integer-limits]
    dtypes: [int8]
    sizes: &sizes {columns: 19}
    inputs: &signed
      x: &x {shape: [rows, n], range: [-128, 255]}
      x_scale: &scale {shape: [], dtype: float32, range: [0.02, 0.04]}
      x_zero_point: &low {shape: [], dtype: int8, range: [5, 20]}
      y: &y {shape: [n, columns], range: [-128, 255]}
      y_scale: *scale
      y_zero_point: *low
      scale: {<<: *scale, range: [0.7, 0.9]}
      zero_point: *low
  - use: [ordinary, integer-limits]
    dtypes: [uint8]
    sizes: *sizes
    inputs: &unsigned {<<: *signed, x_zero_point: &middle {shape: [], dtype: uint8, range: [120, 140]}, y_zero_point: *middle, zero_point: *middle}
  - {use: ordinary, name: by-signed, dtypes: [uint8], sizes: *sizes, inputs: {<<: *unsigned, y: {<<: *y, dtype: int8}, y_zero_point: *low}}
  - {use: ordinary, name: ties, dtypes: [uint8], sizes: {columns: 79, n: 2}, inputs: {<<: *unsigned, x: {<<: *x, range: [110, 150]}, y: {<<: *y, range: [110, 150]}, x_scale: &half {<<: *scale, range: [0.5, 0.5]}, y_scale: *half, scale: {<<: *scale, range: [1, 1]}}}
  - {use: ordinary, name: per-column, dtypes: [int8], sizes: *sizes, inputs: {<<: *signed, y_scale: {<<: *scale, shape: [columns]}, y_zero_point: {<<: *low, shape: [columns]}}}
  - {use: ordinary, name: per-column, dtypes: [uint8], sizes: *sizes, inputs: {<<: *unsigned, y_scale: {<<: *scale, shape: [columns]}, y_zero_point: {<<: *middle, shape: [columns]}}}
  - {use: ordinary, dtypes: [int8], vary: {rows: [1, 33], n: [16, 300], columns: [3, 129]}, inputs: *signed}
  - {use: ordinary, name: long, dtypes: [int8], sizes: {rows: 2, n: 4099, columns: 5}, inputs: {<<: *signed, scale: {<<: *scale, range: [30, 40]}}}
  - {use: ordinary, name: batched, dtypes: [int8], sizes: *sizes, inputs: {<<: *signed, x: {<<: *x, shape: [2, 5, n]}}}
