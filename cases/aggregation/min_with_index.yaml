op: min_with_index
x-usual: &usual {attrs: {axis: -1}}

cases:
  - name: table
    inputs: {x: [[1, -2, 7], [4, 5, -6]]}
    expected: {outputs: [[-2, -6], [1, 2]]}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 1}, inputs: {x: {values: [], shape: [0, 3]}}}
  - {name: invalid-axis, raises: true, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 2}, inputs: {x: [[1, 2]]}}
  - {name: bytes, dtypes: uint8, inputs: {x: {uniform: [1, 200], shape: [7, 79]}}}

probes:
  - {<<: *usual, use: [small, large, nan], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: [layouts, ties], dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - use: ordinary
    dtypes: [float32, float64]
    checks: forward
    attrs: {axis: -2, keepdims: true}
    inputs: {x: {shape: [3, 22001]}}
  - {<<: *usual, use: large-integers}
  - {<<: *usual, use: all, name: all, tier: full}
