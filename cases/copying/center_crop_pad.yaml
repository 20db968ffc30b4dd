op: center_crop_pad
x-usual: &usual
  attrs: {shape: [4, 5], axes: [-2, 0]}
  inputs: {x: {shape: [2, 7, n]}}

cases:
  - name: table
    description: One row is gained, at the end. Of three columns lost, two are at the end.
    attrs: {shape: [3, 2]}
    inputs: {x: [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]]}
    expected: [[2, 3], [7, 8], [0, 0]]
  - {name: last-axis, attrs: {shape: [76], axes: [-1]}, inputs: {x: {normal: [0, 1], shape: [3, 79]}}}
  - {name: of-nothing, dtypes: [float16, bfloat16, float32, float64], attrs: {shape: [2, 2]}, inputs: {x: {values: [], shape: [0, 4]}}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {n: 6601}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: ordinary, tier: full}
