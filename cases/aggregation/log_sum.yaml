op: log_sum
x-usual: &usual
  attrs: {axis: -1}
  inputs: {x: {range: [0.25, 4], domain: [0, .inf]}}

cases:
  - name: table
    dtypes: [float16, bfloat16, float32]
    attrs: {axis: 1, keepdims: true}
    inputs: {x: [[1, -2, 7], [0.25, 0.125, 0.125]]}
    expected: [[1.791759469228055], [-0.6931471805599453]]
  - {name: not-positive, dtypes: [float32, float64], attrs: {axis: 0}, inputs: {x: [[1, 2, 3, 4], [-1, -3, 5, .nan]]}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 1}, inputs: {x: {values: [], shape: [0, 3]}}}
  - {name: invalid-axis, raises: true, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 2}, inputs: {x: [[1, 2]]}}
  - name: curvature
    dtypes: [float16, bfloat16, float32, float64]
    checks: gradgrad
    attrs: {axis: 1}
    inputs: {x: [[1, 0, 2], [3, 0.5, -1]]}

probes:
  - {<<: *usual, use: [small, large], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: [layouts, several-axes], dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: degenerate-rows, dtypes: [float32, float64], checks: grad}
  - use: ordinary
    dtypes: [float32, float64]
    checks: forward
    attrs: {axis: -2, keepdims: true}
    inputs: {x: {shape: [3, 22001], range: [0.25, 4]}}
  - {<<: *usual, use: ties, dtypes: float32, checks: grad}
  - {<<: *usual, use: nan, dtypes: float32}
  - {<<: *usual, use: all, name: all, tier: full}
