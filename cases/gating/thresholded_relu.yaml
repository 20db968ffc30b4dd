op: thresholded_relu
x-usual: &usual
  attrs: {alpha: 0.75}
  inputs: {x: {points: [0.75]}}

cases:
  - name: table
    inputs: {x: [-2, 0.5, 1, 3]}
    expected: [0, 0, 0, 3]
  - {name: negative-threshold, attrs: {alpha: -1}, inputs: {x: [-2, -1, -0.5, 3]}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: []}}

probes:
  - {<<: *usual, use: [special-points, nan, infinities], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: nan, dtypes: [float16, bfloat16], checks: forward}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: special-points, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: [float32, float64], checks: forward, sizes: {n: 66001}}
  - {<<: *usual, use: dense, dtypes: [float16, bfloat16], checks: grad}
  - use: [dense, small, large, nan, infinities]
    name: below-zero
    dtypes: [float16, bfloat16, float32]
    checks: forward
    attrs: {alpha: -0.5}
  - {<<: *usual, use: all, name: all, tier: full}
