op: scaled_matmul
cases:
  - name: table
    tier: smoke
    dtypes: [float8_e4m3fn, float8_e5m2]
    inputs:
      x: [[1, -2, 0.5, 448], [3, 0, 6, -1]]
      y: [[2, 1], [0.25, -4], [8, 0], [1, 448]]
      x_scale: {values: 0.5, dtype: float32}
      y_scale: {values: 3, dtype: float32}
    expected: [[680.25, 301069.5], [79.5, -667.5]]

# The check's dtype is that of x and y.
probes:
  - use: [ordinary, every-value]
    sizes: &sizes {rows: 16, n: 96, columns: 32}
    inputs: &whole
      x: {shape: [rows, n]}
      y: {shape: [n, columns]}
      x_scale: &scale {shape: [], dtype: float32, range: [0.01, 0.04]}
      y_scale: *scale
  - {use: ordinary, name: bfloat16, dtypes: &usual [float8_e4m3fn], attrs: {to: bfloat16}, sizes: *sizes, inputs: {<<: *whole, x: {shape: [rows, n], range: [-1, 4]}, y: {shape: [n, columns], range: [-1, 4]}}}
  - {use: ordinary, name: mixed, dtypes: *usual, sizes: *sizes, inputs: {<<: *whole, y: {shape: [n, columns], dtype: float8_e5m2}}}
  - {use: ordinary, dtypes: *usual, vary: {rows: [1, 37], n: [15, 4112], columns: [5, 48]}, inputs: *whole}
  - use: ordinary
    name: per-row
    sizes: *sizes
    inputs: {<<: *whole, x_scale: {<<: *scale, shape: [rows, 1]}, y_scale: {<<: *scale, shape: [1, columns]}}
  - use: ordinary
    name: mx
    dtypes: [float8_e4m3fn, float8_e5m2, float4_e2m1]
    sizes: *sizes
    inputs:
      <<: *whole
      x_scale: &powers {shape: [rows, 3], dtype: float8_e8m0, range: [0.001, 4]}
      y_scale: {<<: *powers, shape: [3, columns]}
