op: flatten_2d
x-usual: &usual
  attrs: {axis: -2}
  inputs: {x: {shape: [rows, 2, 3, n]}}

cases:
  - name: table
    inputs: {x: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}
    expected: [[1, 2, 3, 4], [5, 6, 7, 8]]
  - {name: one-row, tier: full, attrs: {axis: 0}, inputs: {x: {normal: [0, 1], shape: [2, 3]}}}
  - {name: one-column, attrs: {axis: 2}, inputs: {x: &small [[1, 2, 3], [4, 5, 6]]}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: {values: [], shape: [0, 2, 3]}}}
  - {name: invalid-axis, dtypes: [float16, bfloat16, float32, float64], raises: true, attrs: {axis: 3}, inputs: {x: *small}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {rows: 2, n: 5501}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: ordinary, tier: full}
