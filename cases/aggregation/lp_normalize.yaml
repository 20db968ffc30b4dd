op: lp_normalize
x-usual: &usual {attrs: {axis: -1}}

cases:
  - name: table
    dtypes: [float16, bfloat16, float32, float64]
    inputs: {x: [[3, -4], [0, 0], [0, 2]]}
    expected: [[0.6, -0.8], [0, 0], [0, 1]]
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 1}, inputs: {x: {values: [], shape: [0, 3]}}}
  - {name: invalid-axis, raises: true, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 2}, inputs: {x: [[1, 2]]}}
  - name: curvature
    dtypes: [float16, bfloat16, float32, float64]
    checks: gradgrad
    attrs: {axis: 1}
    inputs: {x: [[1, 0, 2], [3, 0.5, -1]]}

probes:
  - {<<: *usual, use: [small, large, nan], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: degenerate-rows, dtypes: [float32, float64], checks: grad}
  - use: ordinary
    dtypes: [float32, float64]
    checks: forward
    attrs: {axis: -2, p: 1}
    inputs: {x: {shape: [3, 22001]}}
  - {<<: *usual, use: ties, dtypes: float32, checks: grad}
  - {<<: *usual, use: all, name: all, tier: full}
