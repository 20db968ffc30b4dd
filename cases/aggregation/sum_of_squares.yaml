op: sum_of_squares
x-usual: &usual {attrs: {axis: -1}}

cases:
  - name: table
    attrs: {axis: 1, keepdims: true}
    inputs: {x: [[1, -2, 7], [4, 5, -6]]}
    expected: [[54], [77]]
  - {name: past-float64, dtypes: int64, inputs: {x: [94906267, -2]}, expected: 9007199515875293}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 0}, inputs: {x: {values: [], shape: [0, 3]}}}
  - {name: invalid-axis, raises: true, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 2}, inputs: {x: [[1, 2]]}}
  - name: curvature
    dtypes: [float16, bfloat16, float32, float64]
    checks: gradgrad
    attrs: {axis: 1}
    inputs: {x: [[1, 0, 2], [3, 0.5, -1]]}

probes:
  - {<<: *usual, use: [small, large, nan], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: [layouts, long], dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - use: ordinary
    dtypes: [float32, float64]
    checks: forward
    attrs: {axis: -2, keepdims: true}
    inputs: {x: {shape: [3, 22001]}}
  - {<<: *usual, use: large-integers}
  - {<<: *usual, use: all, name: all, tier: full}
