op: standardize
x-usual: &usual
  attrs: {axis: -1, eps: &eps 9.999999717180685e-10}  # 1e-9, as ONNX holds it

cases:
  - name: table
    dtypes: [float16, float32, float64]
    attrs: {axis: 1, eps: 1}
    inputs: {x: [[1, 7], [4, 2]]}
    expected: [[-0.75, 0.75], [0.5, -0.5]]
  - {name: per-channel, attrs: {axis: [0, 2, 3]}, inputs: {x: {normal: [1, 2], shape: [2, 3, 5, 7]}}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 1}, inputs: {x: {values: [], shape: [0, 3]}}}
  - name: curvature
    dtypes: [float16, bfloat16, float32, float64]
    checks: gradgrad
    attrs: {axis: 1}
    inputs: {x: [[1, 0, 2], [3, 0.5, -1]]}
  - {name: invalid-axis, raises: true, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 2}, inputs: {x: [[1, 2]]}}

probes:
  - {<<: *usual, use: [small, large-mean, nan], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: [layouts, degenerate-rows], dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: degenerate-rows, dtypes: [float32, float64], checks: grad}
  - use: ordinary
    dtypes: [float32, float64]
    checks: forward
    attrs: {axis: -2, eps: *eps}
    inputs: {x: {shape: [15, 4401]}}
  - {<<: *usual, use: ties, dtypes: float32, checks: grad}
  - {<<: *usual, use: [large, large-mean], dtypes: [float16, bfloat16], checks: forward}
  - {<<: *usual, use: all, name: all, tier: full}
