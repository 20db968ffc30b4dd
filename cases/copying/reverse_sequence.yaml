op: reverse_sequence
x-usual: &usual
  attrs: {batch_axis: 1, time_axis: 0}
  inputs: {x: {shape: [5, rows, n]}, lengths: {shape: [rows], range: [2, 5]}}

cases:
  - name: table
    inputs: {x: &small [[1, 2, 3, 4], [5, 6, 7, 8]], lengths: [3, 4]}
    expected: [[3, 2, 1, 4], [8, 7, 6, 5]]
  - {name: length-of-zero, inputs: {x: *small, lengths: [0, 2]}}
  - name: inner-axes
    attrs: {batch_axis: -1, time_axis: 1}
    inputs: {x: {normal: [0, 1], shape: [2, 5, 3]}, lengths: [5, 2, 4]}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: {values: [], shape: [2, 3, 0]}, lengths: [1, 3]}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {rows: 2, n: 6601}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: nan, dtypes: float32}
  - {<<: *usual, use: ordinary, tier: full}
