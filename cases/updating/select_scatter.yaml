op: select_scatter
x-usual: &usual
  attrs: {axis: -2, index: -2}
  inputs: {x: {shape: [rows, 5, n]}, update: {shape: [rows, n]}}

cases:
  - name: table
    attrs: {axis: 1, index: -1}
    inputs: {x: &small [[1, 2, 3], [4, 5, 6]], update: [7, 8]}
    expected: [[1, 2, 7], [4, 5, 8]]
  - name: empty
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {index: 1}
    inputs: {x: {values: [], shape: [2, 0]}, update: {values: [], shape: [0]}}
  - name: invalid-axis
    dtypes: [float16, bfloat16, float32, float64]
    raises: true
    attrs: {axis: 2, index: 0}
    inputs: {x: *small, update: [7, 8, 9]}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {rows: 2, n: 6601}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: nan, dtypes: float32}
  - {<<: *usual, use: ordinary, tier: full}
