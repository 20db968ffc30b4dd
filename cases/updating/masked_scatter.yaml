op: masked_scatter
x-usual: &usual
  inputs: {x: {shape: [rows, n]}, mask: {shape: [rows, n]}, source: {shape: [n, rows]}}

cases:
  - name: table
    description: The mask is broadcast, and the last element of the source is spare.
    inputs: {x: &small [[1, 2, 3], [4, 5, 6]], mask: [true, false, true], source: [7, 8, 9, 10, 11]}
    expected: [[7, 2, 8], [9, 5, 10]]
  - name: of-nothing
    dtypes: [float16, bfloat16, float32, float64]
    inputs: {x: *small, mask: [false, false, false], source: {values: [], shape: [0]}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: ordinary, tier: full}
