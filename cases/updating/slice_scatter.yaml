op: slice_scatter
x-usual: &usual
  attrs: {axis: -2, start: -7, stop: -1, step: 2}
  inputs: {x: {shape: [rows, 7, n]}, update: {shape: [rows, 3, n]}}

cases:
  - name: table
    attrs: {axis: 1, step: 2}
    inputs: {x: &small [[1, 2, 3], [4, 5, 6]], update: [[7, 8], [9, 10]]}
    expected: [[7, 2, 8], [9, 5, 10]]
  - name: of-nothing
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {start: 1, stop: 1}
    inputs: {x: *small, update: {values: [], shape: [0, 3]}}
  - {name: update-too-long, raises: true, attrs: {stop: 1}, inputs: {x: *small, update: *small}}
  - name: invalid-axis
    raises: true
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {axis: 2}
    inputs: {x: *small, update: *small}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {rows: 2, n: 4715}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: nan, dtypes: float32}
  - {<<: *usual, use: ordinary, tier: full}
