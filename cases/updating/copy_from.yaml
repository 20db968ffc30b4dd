op: copy_from
x-usual: &usual
  inputs: {x: {shape: [2, rows, n]}, source: {shape: [rows, n]}}

cases:
  - name: table
    inputs: {x: &small [[1, 2, 3], [4, 5, 6]], source: [7, 8, 9]}
    expected: [[7, 8, 9], [7, 8, 9]]
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: {values: [], shape: [0, 3]}, source: [7, 8, 9]}}
  - {name: source-too-large, raises: true, inputs: {x: [1, 2, 3], source: *small}}
  - {name: of-a-view, inputs: {x: *small, source: {values: [[7, 8, 9], [10, 11, 12]], layout: transposed}}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: nan, dtypes: float32}
  - {<<: *usual, use: ordinary, tier: full}
