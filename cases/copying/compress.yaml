op: compress
x-usual: &usual
  attrs: {axis: -2}
  inputs: {x: {shape: [rows, 7, n]}, condition: {shape: [7]}}

cases:
  - name: table
    description: With no axis x is flattened, and what the condition does not reach is dropped.
    dtypes: [float16, bfloat16, float32, float64]
    inputs: {x: &small [[1, 2, 3], [4, 5, 6]], condition: [true, false, false, true, true]}
    expected: [1, 4, 5]
  - {name: none, attrs: {axis: 1}, inputs: {x: *small, condition: [false, false, false]}}
  - name: empty
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {axis: 1}
    inputs: {x: {values: [], shape: [0, 2]}, condition: [false, true]}
  - name: invalid-axis
    raises: true
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {axis: 2}
    inputs: {x: *small, condition: [true]}
  - name: constant-condition
    attrs: {axis: 1}
    inputs:
      x: {normal: [0, 1], shape: [7, 19, 79]}
      condition: {tile: [true, false, true], shape: [19], constant: true}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64], sizes: {rows: 3, n: 4715}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: ordinary, tier: full}
